import { deepStrictEqual } from 'node:assert';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runProcess } from '../../server/base/processes/runner.ts';
import { repositoryRoot, scratchFolder, scratchProject } from '../support/project.ts';
import { startServerProcess } from '../support/server.ts';
import { notPassed, scenarioCount } from './expected.ts';
import { installSuite } from './install.ts';

interface Check {
  id: string;
  status: 'SUCCESS' | 'FAILURE' | 'WARNING' | 'INFO';
  errorMessage?: string;
}

const suite = installSuite();
const project = scratchProject();
const results = scratchFolder();

/** Runs every server scenario, the pending ones too, and gives each one's checks. */
async function runSuite({ url, token }: { url: string; token: string }, server: string) {
  const folder = results.path(server);
  const { ending, stderr } = await runProcess({
    command: suite.node,
    args: [
      ...['--import', new URL('authorize.mjs', import.meta.url).href, suite.program, 'server'],
      ...['--url', `${url}/mcp/host/${server}`, '--suite', 'all', '--output-dir', folder],
    ],
    cwd: results.root,
    env: { DEV_URL: url, DEV_TOKEN: token },
    timeoutMs: 300_000,
    maxOutputBytes: 8 * 1024 * 1024,
  });
  process.stderr.write(stderr);
  if (ending !== 'exited') throw new Error(`The suite did not finish: ${ending}`);
  return readdirSync(folder).map((name): [string, Check[]] => [
    name.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, ''),
    JSON.parse(readFileSync(join(folder, name, 'checks.json'), 'utf8')),
  ]);
}

/** The suite lets a warning pass. Here a scenario passes only if a check succeeded and none objected. */
function judge(server: string, scenarios: [string, Check[]][]) {
  const found: Record<string, string[]> = {};
  for (const [scenario, checks] of scenarios) {
    const faults = checks.filter(({ status }) => status === 'FAILURE' || status === 'WARNING');
    for (const { id, errorMessage } of faults) console.log(`  ${server}, ${id}: ${errorMessage}`);
    if (faults.length > 0 || !checks.some(({ status }) => status === 'SUCCESS'))
      found[scenario] = faults.map(({ id }) => id);
  }
  console.log(
    `${server}: ${scenarios.length - Object.keys(found).length} of ${scenarios.length} scenarios passed`,
  );
  deepStrictEqual(scenarios.length, scenarioCount, 'Some scenarios gave no result.');
  return found;
}

try {
  cpSync(new URL('plugin', import.meta.url), project.root, { recursive: true });
  const sdk = 'node_modules/@modelcontextprotocol';
  symlinkSync(join(repositoryRoot, sdk), project.path(sdk), 'junction');
  const dev = await startServerProcess(project);
  try {
    deepStrictEqual((await dev.built()).source.diagnostics, []);
    const found: typeof notPassed = {};
    for (const server of Object.keys(notPassed)) found[server] = judge(server, await runSuite(dev, server));
    deepStrictEqual(found, notPassed);
  } finally {
    await dev.close();
  }
} finally {
  project.remove();
  results.remove();
}
