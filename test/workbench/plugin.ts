import { toolSource } from '../support/project.ts';

export const echoPath = 'src/mcp/notes/tools/echo.tsx';

export const echo = (greeting: string) =>
  toolSource(`async ({ text }) => {
  console.log('printed by echo');
  return <Agent.Result value={{ size: text.length }}><Agent.Text>{'${greeting} ' + text}</Agent.Text></Agent.Result>;
}`);

/** Streams a fallback, and settles once the file that its input names exists. */
const gated = `import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
async function Late({ path }) {
  while (!existsSync(path)) await setTimeout(20);
  return <Agent.Text>Settled</Agent.Text>;
}
${toolSource(`async ({ text }, { progress }) => {
  await progress.report({ completed: 1, total: 2, message: 'Reported' });
  return <Agent.Result><Agent.Text>Shell</Agent.Text><Suspense fallback={<Agent.Text>Fallback</Agent.Text>}><Late path={text} /></Suspense></Agent.Result>;
}`)}`;

const plan = `import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';

const step = z.object({ name: z.string().min(2), get next() { return step.optional(); } });

export default defineTool({
  description: 'Plans a piece of work.',
  inputSchema: z.object({
    title: z.string().min(3).describe('What the work is called.'),
    priority: z.enum(['low', 'high']).default('low'),
    hours: z.number().min(0).optional(),
    owner: z.string().nullable().optional(),
    steps: z.array(step).optional(),
    target: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('file'), path: z.string() }),
      z.object({ kind: z.literal('url'), href: z.string() }),
    ]).optional(),
    labels: z.record(z.string(), z.boolean()).optional(),
  }),
}, async (input) => <Agent.Result><Agent.Json value={input} /></Agent.Result>);
`;

export const plugin = {
  [echoPath]: echo('Hello'),
  'src/mcp/notes/tools/gated.tsx': gated,
  'src/mcp/notes/tools/plan.tsx': plan,
  'src/mcp/notes/tools/markdown.tsx': toolSource(
    'async ({ text }) => <Agent.Result><Agent.Markdown>{text}</Agent.Markdown></Agent.Result>',
  ),
  'src/mcp/notes/tools/throws.tsx': toolSource("async () => { throw new Error('The disk is full'); }"),
  'src/mcp/notes/tools/refuses.tsx': toolSource(
    'async () => <Agent.Result><Agent.Error code="no-notes">There are none.</Agent.Error></Agent.Result>',
  ),
  'src/skills/review/SKILL.md':
    '---\nname: review\ndescription: Reviews the notes. Use when asked for a review.\n---\n\nRead each note.\n',
};
