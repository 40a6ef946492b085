const routes = `import { defineCliProjection, defineCommand, defineTool, events } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';
`;

export const guardPath = 'src/events/tool/before.tsx';

export const guard = (reason: string) => `${routes}
export default events.tool.before({}, async ({ canonical }) => {
  const command = JSON.stringify(canonical.payload.toolInput?.value);
  if (command.includes('--force')) return <Agent.Result value={{ outcome: 'deny', reason: '${reason}' }} />;
  if (command.includes('deploy')) return <Agent.Result value={{ outcome: 'ask', reason: 'It reaches production.' }} />;
  return <Agent.Result value={{ outcome: 'continue' }} />;
});
`;

/** One leaf of each kind that is not an MCP route. */
export const kindsPlugin = {
  'agent-bundle.config.ts': `import { defineConfig } from 'agent-bundle/config';
export default defineConfig({
  plugin: { name: 'notes', description: 'Keeps notes.' },
  hooks: { stop: './src/keep-going.ts' },
  mcp: { servers: { remote: { url: 'http://127.0.0.1:9/mcp' } } },
});
`,
  'src/keep-going.ts': "export default () => ({ outcome: 'deny', reason: 'Run the tests first.' });\n",
  [guardPath]: guard('No force pushes.'),
  'src/providers/branch.ts': "export default () => 'main';\n",
  'src/events/session/start.ts': `import { events } from 'agent-bundle/routes';
export default events.session.start({}, async ({ provider }) => ({
  outcome: 'continue',
  additionalContext: 'The branch is ' + (await provider('branch')),
}));
`,
  'src/mcp/notes/tools/add.tsx': `${routes}
export default defineTool({
  description: 'Adds a note.',
  inputSchema: z.object({ text: z.string(), folder: z.string() }),
}, async ({ text, folder }) => (
  <Agent.Result><Agent.Markdown>{'| Date | Note |\\n|-|-|\\n| 2026-12-25 | ' + text + ' in ' + folder + ' |'}</Agent.Markdown></Agent.Result>
));
`,
  'src/mcp/notes/tools/add.cli.ts': `import { defineCliProjection } from 'agent-bundle/routes';
export default defineCliProjection({
  command: ['note', 'add'],
  positionals: ['text'],
  flags: { folder: { name: 'in', default: 'inbox' } },
  mapInput: (input) => ({ ...input, text: input.text.toUpperCase() }),
});
`,
  'src/cli/count.ts': `import { defineCommand } from 'agent-bundle/routes';
import { z } from 'zod';
export default defineCommand({
  description: 'Counts words.',
  inputSchema: z.object({ words: z.array(z.string()).optional(), atLeast: z.number().optional() }),
  positionals: ['words'],
  exitCode: 'result',
}, ({ words = [], atLeast = 0 }) => ({ words, exitCode: words.length < atLeast ? 3 : 0 }));
`,
  'src/scripts/greet.ts': `export default ({ argv }) => {
  console.log(JSON.stringify(argv));
  console.error('greeted');
  return argv.length;
};
`,
  'src/commands/triage.md': '---\ndescription: Sorts the notes.\n---\n\nSort the notes.\n',
  'src/agents/reviewer.md': '---\nname: reviewer\ndescription: Reviews the notes.\n---\n\nRead each note.\n',
  'src/rules/style.mdc': '---\ndescription: How notes are written.\nalwaysApply: true\n---\n\nBe brief.\n',
  'fixtures/cli/count/two.json': JSON.stringify({ input: { words: ['one', 'two'] } }),
};
