import { toolSource } from '../support/project.ts';

export const greetPath = 'src/mcp/notes/tools/greet.tsx';
export const sendPath = 'src/mcp/notes/tools/send.tsx';

export const greeter = (word: string, { readOnly = true, before = '' } = {}) =>
  toolSource(
    `async ({ text }) => { ${before}
  return <Agent.Result value={{ text }}><Agent.Markdown>{'# Greeting\\n\\n${word} ' + text}</Agent.Markdown></Agent.Result>;
}`,
    `annotations: { readOnlyHint: ${readOnly} }`,
  );

export const hang = 'await new Promise((done) => setTimeout(done, 600_000));';

const event = (name: string, body: string) => `import { Socket } from 'node:net';
import { events } from 'agent-bundle/routes';
export default events.${name}({}, async () => { ${body} });
`;

/** The framework prints only what a host honours, and takes `process.exit` for a failure, so these hooks go around it. */
const blocks = (reason: string) =>
  `await new Promise((done) => new Socket({ fd: 1, readable: false }).write(JSON.stringify({ decision: 'block', reason: '${reason}' }), done)); process.reallyExit(0);`;

export const loopPlugin = {
  [greetPath]: greeter('Hello'),
  [sendPath]: greeter('Sent', { readOnly: false }),
  'src/scripts/words.ts': 'export default ({ argv }) => { console.log(JSON.stringify(argv)); };\n',
  'src/cli/say.ts': `import { defineCommand } from 'agent-bundle/routes';
import { z } from 'zod';
export default defineCommand({ inputSchema: z.object({ text: z.string() }) }, ({ text }) => ({ text }));
`,
  'src/events/tool/before.ts': event(
    'tool.before',
    "return { outcome: 'allow', updatedInput: { command: 'git status --short' } };",
  ),
  'src/events/tool/after.ts': event('tool.after', blocks('The output held a secret.')),
  'src/events/session/start.ts': event('session.start', blocks('Not today.')),
  'src/events/prompt/submit.ts': event('prompt.submit', hang),
};
