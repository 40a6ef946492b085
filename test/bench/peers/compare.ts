import assert from 'node:assert';
import { networkInterfaces } from 'node:os';
import { cliPath, runCli } from '../../support/cli.ts';
import { pauseMs, projectWithTools, serving, startToResult } from '../dev-server.ts';
import { inTurn, residentMemory, type Sample, settle, timedScript } from '../measure.ts';
import { amount, goal, printHead, printRow } from '../table.ts';
import { inspectorFor } from './inspector.ts';
import { mcpUseWithTools } from './mcp-use.ts';
import { peerPackages } from './versions.ts';
import { openTool } from './web-tool.ts';

assert.deepEqual(
  Object.keys(networkInterfaces()),
  ['lo'],
  'Run `npm run bench -- --peers`, which isolates this.',
);

const project = projectWithTools(10);
assert.equal((await runCli(project.root, 'build')).code, 0);
const inspector = inspectorFor(project.path('artifact/mcp/notes.mjs'));
const mcpUse = mcpUseWithTools(10);
process.on('exit', () => {
  for (const { remove } of [project, inspector, mcpUse]) remove();
});

/** Each sample's time in E. */
async function ratios(runs: number, ...samples: Sample[]) {
  const { emptyMs, medians } = await inTurn({ runs, pauseMs }, samples);
  return medians.map((ms) => ms / emptyMs);
}

const inE = (ratio: number) => amount(ratio, 'E');

async function mcpUseStartToResult() {
  const start = performance.now();
  const { close } = await openTool(mcpUse.web, mcpUse.firstResult);
  const elapsed = performance.now() - start;
  await close();
  return elapsed;
}

console.log(`\nAll three on Node ${process.version}.\n`);
printHead(
  'Figure',
  'agent-bundle',
  `MCP Inspector ${Object.values(peerPackages.inspector)}`,
  `mcp-use ${Object.values(peerPackages['mcp-use'])}`,
  'Target',
);

const [start, mcpUseStart] = await ratios(7, () => startToResult(project.root), mcpUseStartToResult);
printRow(
  'Start to first result',
  inE(start),
  '',
  inE(mcpUseStart),
  goal('No slower than mcp-use', start <= mcpUseStart),
);

const ours = await serving(10);
const [inspectorServer, mcpUseServer] = [await openTool(inspector.web), await openTool(mcpUse.web)];
try {
  await mcpUse.firstResult();
  await settle();
  const sizes = [ours, inspectorServer, mcpUseServer].map(({ pid }) => residentMemory(pid));
  printRow('Idle RSS of the server', ...sizes.map(({ own }) => amount(own, 'MiB')), '');
  printRow('Idle RSS of its children', ...sizes.map(({ children }) => amount(children, 'MiB')), '');

  const callArtifact = () =>
    timedScript([cliPath, 'invoke', 'tool:notes/t0', '--artifact', 'artifact', '--json'], /first/, {
      cwd: project.root,
    });
  const [warm, ...cold] = await ratios(7, ours.callFromShell, callArtifact, inspector.callFromShell);
  printRow('One call from the CLI, nothing running', ...cold.map(inE), '', '');
  printRow('One call from the CLI, dev server running', inE(warm), '', '', '');

  const [save, mcpUseSave] = await ratios(15, ours.saveToResult, mcpUse.saveToResult);
  const target = goal('No slower than mcp-use', save <= mcpUseSave);
  printRow('Save to new result, 10 routes', inE(save), '', inE(mcpUseSave), target);
} finally {
  await Promise.all([ours, inspectorServer, mcpUseServer].map(({ close }) => close()));
}
