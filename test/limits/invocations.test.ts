import { afterAll, beforeAll, describe, expect } from 'vitest';
import { createHistory } from '../../server/invoke/invocations/history.ts';
import { InvocationStore } from '../../server/invoke/invocations/store.ts';
import { openInvocations, tools } from '../invoke/invocations/support.ts';
import { boundary, nested, outcome, sized, stated, times } from './page.ts';

const write = "process.getBuiltinModule('node:fs').writeFileSync";
/** Each writes as many bytes as its input says. The channel's line is a report that is padded. */
const writers = {
  message: `({ text }) => ${write}(3, '\\n' + '{}'.padEnd(Number(text)) + '\\n') ?? ''`,
  stdout: `({ text }) => ${write}(1, 'x'.repeat(Number(text))) ?? ''`,
  stderr: `({ text }) => ${write}(2, 'x'.repeat(Number(text))) ?? ''`,
};
const command = (handler: string) => `import { defineCommand } from 'agent-bundle/routes';
import { z } from 'zod';
export default defineCommand({ description: 'Writes.', inputSchema: z.object({ text: z.string() }) }, ${handler});`;

const printed = stated("A command's stdout in `projection.cli`");
const printer = (bytes: number) =>
  `export default () => void process.stdout.write('!'.padStart(${bytes}, 'x'));`;

describe('of real routes', () => {
  let service: Awaited<ReturnType<typeof openInvocations>>;
  beforeAll(async () => {
    service = await openInvocations({
      ...tools({
        ...writers,
        deep: '({ text }) => Array.from({ length: text - 1 }).reduce((inner) => <Agent.Result>{inner}</Agent.Result>, <Agent.Text>a</Agent.Text>)',
        wide: '({ text }) => <Agent.Result>{Array.from({ length: text - 1 }, () => <Agent.Text>a</Agent.Text>)}</Agent.Result>',
      }),
      'src/mcp/notes/tools/issues.tsx': `import { defineTool } from 'agent-bundle/routes';
import { z } from 'zod';
export default defineTool({ inputSchema: z.object({ names: z.array(z.string()) }) }, () => '');`,
      'src/cli/message.ts': command(writers.message),
      ...Object.fromEntries(
        [printed, printed + 1].map((bytes) => [`src/scripts/print-${bytes}.ts`, printer(bytes)]),
      ),
    });
  });
  afterAll(() => service?.close());
  const run = (name: string, size: number) => service.invoke(name, { text: `${size}` });
  const failure = async (name: string, size: number) =>
    (await run(name, size)).diagnostics
      .filter(({ severity }) => severity === 'error')
      .map(({ code, message }) => `${code} ${message}`);
  const refused = (words: RegExp) => [[], [expect.stringMatching(words)]];

  boundary("A document's nodes", (count) => failure('wide', count), refused(/^AB\d+ .*10000 nodes.*AB4530/));
  boundary(["A document's nodes", 1], (depth) => failure('deep', depth), refused(/^AB\d+ .*64 deep.*AB4530/));

  describe.each(['message', 'cli:message'])('%s', (name) =>
    boundary(
      "A message from a route's process",
      (bytes) => failure(name, bytes),
      refused(/^AB8236 .*32 MiB/),
    ),
  );

  describe.each(['stdout', 'stderr'])('%s', (name) =>
    boundary('Stdout and stderr, each', async (bytes) => (await run(name, bytes)).output.truncated === true, [
      false,
      true,
    ]),
  );

  boundary(
    "A command's stdout in `projection.cli`",
    async (bytes) => (await service.invoke(`script:print-${bytes}`)).projection.cli.text.slice(printed - 1),
    ['!', 'x'],
  );

  boundary(
    "An invocation's input",
    (depth) =>
      service.invoke('wide', { text: '1', more: nested(depth - 1) }).then(
        ({ status }) => status,
        ({ code }) => code,
      ),
    ['succeeded', 'AB8237'],
  );

  boundary(
    'Issues with an input',
    async (count) =>
      count - (await service.invoke('issues', { names: times(count, Number) })).diagnostics.length,
    [0, 1],
  );
});

describe('what is kept', () => {
  function evicted(sizes: number[]) {
    const history = createHistory();
    for (const size of sizes) history.render(sized(size, (message) => ({ type: 'progress', message })));
    return history.retained().retention?.evictedEvents;
  }
  boundary('Render events kept', (count) => evicted(times(count, () => 100)), [undefined, 1]);
  boundary(['Render events kept', 1], (bytes) => evicted([100, bytes - 100]), [undefined, 1]);

  function firstOf(sizes: number[]) {
    const store = new InvocationStore();
    for (const [id, size] of sizes.entries()) {
      store.add({ id }, createHistory());
      store.end(
        { id },
        sized(size, (input) => ({ id, input })),
      );
    }
    return outcome(() => store.get(0));
  }
  boundary('Ended invocations kept', (count) => firstOf(times(count, () => 100)), ['accepted', 'AB8231']);
  boundary(['Ended invocations kept', 1], (bytes) => firstOf([100, bytes - 100]), ['accepted', 'AB8231']);
});
