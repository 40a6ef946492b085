import { configSource } from '../../support/build.ts';
import { type Files, toolSource } from '../../support/project.ts';

/** The handler is on line 5. */
export function commandSource(config: string, handler = '(input) => input') {
  return `import { defineCommand } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';
export default defineCommand({ ${config} },
${handler});
`;
}

/** The config is on line 3. */
export function projectionSource(config: string) {
  return `import { defineCliProjection } from 'agent-bundle/routes';
export default defineCliProjection({
${config} });
`;
}

export const plugin: Files = {
  'agent-bundle.config.ts': configSource(
    `scripts: { hello: { entry: './tools/hello.sh', targets: ['claude'] }, nowhere: { entry: 'tools/hello.sh', targets: ['portable'] } }`,
  ),
  'tools/hello.sh': '\uFEFF#!/bin/sh\r\nif true; then\r\n  echo "hello $1"\r\nfi\r\nexit 4\r\n',
  'src/scripts/absent.py': '#!/no/such/interpreter\n',
  'src/scripts/plain.ts': `export default ({ argv }) => { console.log(argv.join('|')); return argv.length; };`,
  'src/scripts/wrong.ts': `export default () => 'done';`,
  'src/scripts/chatty.ts': `export default async ({ signal }) => {
  while (!signal.aborted) { console.log('more'); await new Promise((resolve) => setTimeout(resolve, 5)); }
};`,
  'src/scripts/report.tsx': `import { Agent } from 'agent-bundle/runtime';
export default ({ argv }) => <Agent.Result value={{ argv }}><Agent.Markdown># Report</Agent.Markdown></Agent.Result>;`,
  'src/cli/db/echo.ts': commandSource(`description: 'Echoes.', aliases: ['e'], positionals: ['name', 'files'],
inputSchema: z.object({
  name: z.string(), files: z.array(z.string()).optional(), maxCount: z.int().max(9).optional().describe('How many'),
  dryRun: z.boolean().optional(), noCache: z.boolean().optional(), mode: z.enum(['a', 'b']).optional(),
  tag: z.array(z.number()).optional(), note: z.string().nullable().optional(), deep: z.object({ a: z.int() }).optional(),
})`),
  'src/cli/exit.ts': commandSource(
    `exitCode: 'result', inputSchema: z.object({ code: z.number() })`,
    `({ code }) => { console.log('noise'); setInterval(() => {}, 1000); return { exitCode: code }; }`,
  ),
  'src/cli/throws.ts': commandSource('', `() => { throw new Error('Broken.'); }`),
  'src/cli/crashes.ts': commandSource(
    '',
    `() => new Promise(() => setTimeout(() => { throw new Error('Late.'); }))`,
  ),
  'src/cli/slow.ts': commandSource('render: { maxElapsedMs: 50 }', '() => new Promise(() => {})'),
  'src/cli/refuses.tsx': commandSource('', `() => <Agent.Error code="no">Not today.</Agent.Error>`),
  'src/cli/large.tsx': commandSource('', `() => <Agent.Text>{'x'.repeat(900_000)}</Agent.Text>`),
  'src/cli/waits.ts': commandSource(
    '',
    `(_, { signal }) => new Promise(() => {
  signal.addEventListener('abort', () => setTimeout(() => console.error('tidied'), 20));
  // A Ctrl-C comes twice when npm passes on what the terminal has sent.
  signal.addEventListener('abort', () => process.kill(process.pid, 'SIGINT'));
  console.error('ready');
})`,
  ),
  'src/cli/counts.tsx': commandSource(
    '',
    `(_, { progress, terminal }) => {
  progress.report({ completed: 1, total: 2, message: 'Half' });
  return <Agent.Result value={terminal.value.isTTY}><Agent.Text>Counted</Agent.Text></Agent.Result>;
}`,
  ),
  'src/mcp/notes/tools/add.tsx': toolSource(
    '({ text }) => <Agent.Result value={{ text }}><Agent.Text>Added {text}</Agent.Text></Agent.Result>',
  ),
  'src/mcp/notes/tools/add.cli.ts': projectionSource(`command: ['note', 'add'],
flags: { text: { name: 'body', aliases: ['b'], default: 'blank' } },
mapInput: async ({ text }) => ({ text: text === 'bad' ? 7 : text.toUpperCase() })`),
  'src/mcp/notes/tools/peek.ts': toolSource(
    '({ text }) => ({ exitCode: text.length })',
    `annotations: { readOnlyHint: true }, exitCode: 'result'`,
  ),
  'src/mcp/notes/tools/peek.cli.ts': projectionSource(`input: 'json'`),
};
