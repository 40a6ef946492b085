import assert from 'node:assert';
import { openStage } from '../../server/agents/rehearsal/stage.ts';
import { buildArtifact } from '../../server/compile/epochs/build.ts';
import { labelOf } from '../../server/hosts/wire/index.ts';
import { hasHost, hostsEnv, realHosts } from '../support/hosts/copies.ts';
import { scratchProject } from '../support/project.ts';
import { type Figure, inTurn, median } from './measure.ts';

const rounds = 41;
const figures = {
  wrapped: { name: 'a hook in a wrapper' },
  shared: { name: 'a shared hook', target: 0.1 },
  rendered: { name: 'a rendered shared hook', target: 0.2 },
};
const toolNames = ['unhooked', ...Object.keys(figures)];

const selecting = (tool: string) =>
  `tools: ['claude:mcp__plugin_notes_notes__${tool}', 'codex:mcp__notes__${tool}']`;

/** Four tools that do the same. Three have a guard each, which lets the call go on. */
const files = {
  'agent-bundle.config.ts': `export default { plugin: { name: 'notes' }, hooks: { beforeTool: [
    { handler: 'src/guard.ts', ${selecting('wrapped')} },
    { handler: 'src/guard.ts', ${selecting('shared')}, runtime: 'shared' },
  ] } };`,
  'src/guard.ts': `export default ({ toolName }) => { if (toolName.includes('forbidden')) return { outcome: 'deny', reason: 'No.' }; };`,
  'src/events/tool/before.tsx': `import { events } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
export default events.tool.before({ ${selecting('rendered')}, runtime: 'shared' }, () => <Agent.Result value={{ outcome: 'continue' }} />);`,
  ...Object.fromEntries(
    toolNames.map((name) => [
      `src/mcp/notes/tools/${name}.ts`,
      `import { defineTool } from 'agent-bundle/routes';
export default defineTool({ annotations: { readOnlyHint: true } }, () => 'Done.');`,
    ]),
  ),
};

/** One conversation calls the tools in turn. A step lasts from one request to the model to the next. */
async function* inHost(host, root: string): AsyncGenerator<Figure> {
  const stage = await openStage(host, { env: hostsEnv() });
  try {
    const asked: number[] = [];
    const calls = Array.from({ length: rounds }, (_, round) =>
      // Each round starts with another tool, so that none always follows the slowest.
      toolNames.map((_name, index) => toolNames[(round + index) % toolNames.length]),
    ).flat();
    const steps = [...calls, undefined].map((tool, index) => () => {
      asked.push(performance.now());
      return tool
        ? { id: `call_${index}`, mcp: { plugin: 'notes', server: 'notes', tool } }
        : { say: 'Done.' };
    });
    const { events } = await stage.play({
      plugins: [{ name: 'notes', marketplace: 'notes', marketplaceRoot: root, root }],
      args: host === 'claude' ? ['--allowedTools=mcp__plugin_notes_notes'] : [],
      waitsForServers: true,
      turns: [{ prompt: { text: 'Go.' }, steps }],
    });
    const hooks = events.filter(({ type }) => type === 'hook');
    assert.equal(hooks.filter((hook) => stage.hookEnding(hook) === 'completed').length, 3 * rounds);
    const stepsOf = (tool: string) =>
      calls.flatMap((called, index) => (called === tool ? asked[index + 1] - asked[index] : []));
    const bare = stepsOf('unhooked');
    const { emptyMs } = await inTurn({}, [async () => 0]);
    for (const [tool, { name, target }] of Object.entries(figures)) {
      // Against the same round's, since a step takes longer as the conversation grows.
      const added = median(stepsOf(tool).map((ms, round) => ms - bare[round]));
      const detail = `${added.toFixed(1)} ms on a step of ${median(bare).toFixed(1)} ms; E is ${emptyMs.toFixed(1)} ms`;
      yield {
        name: `Added to a call in ${labelOf(host)} by ${name}`,
        target,
        value: added / emptyMs,
        unit: 'E',
        detail,
      };
    }
  } finally {
    await stage.close();
  }
}

export async function* hooksInHosts() {
  const project = scratchProject(files);
  try {
    const output = project.path('artifact');
    assert.ok((await buildArtifact({ root: project.root, output })).artifact);
    for (const host of realHosts.filter(hasHost)) yield* inHost(host, output);
  } finally {
    project.remove();
  }
}
