import { linkSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { validateEvalFile } from '../../generated/validators/eval-file.ts';
import { commandAgent } from '../../server/evals/agents/command.ts';
import { runShell } from '../../server/evals/agents/shell.ts';
import { keepWorkspace } from '../../server/evals/run/workspace.ts';
import { readYaml } from '../../server/evals/source/yaml.ts';
import { openProject } from '../evals/support.ts';
import { testFolder } from '../support/build.ts';
import { boundary, codesOf, nestedText, outcome } from './page.ts';

const read = (text: string) =>
  readYaml({ path: 'eval.yaml', content: Buffer.from(text) }, validateEvalFile, 'AB8079').diagnostics;

boundary("An eval's YAML file", (length) => codesOf(read('#'.repeat(length))), [[], ['AB8079']]);

test("an eval's YAML has the limit of depth that frontmatter has", () => {
  expect(read(`a: ${nestedText(100_000)}`)).toMatchObject([
    { code: 'AB8079', message: expect.stringContaining('nested more than 64 deep') },
  ]);
});

/** A run that is accepted ends with the test. */
async function start(options) {
  const { evals } = await openProject();
  return outcome(() => evals.start({ kind: 'run', ...options }));
}
boundary('Samples for each case', (samples) => start({ samples, concurrency: 1 }), ['accepted', 'AB8072']);
boundary('Samples at once', (concurrency) => start({ concurrency }), ['accepted', 'AB8072']);

function omitted(path: string, bytes: number) {
  const folder = testFolder();
  folder.write({ [path]: '' });
  truncateSync(folder.path(path), bytes);
  return keepWorkspace({ put: (file) => file }, folder.root).omitted.length;
}
boundary(['A working folder', 2], (depth) => omitted(`${'a/'.repeat(depth - 1)}a`, 0), [0, 1]);
boundary(
  'A working folder',
  (count) => {
    const folder = testFolder();
    folder.write({ 0: '' });
    for (let name = 1; name < count; name++) linkSync(folder.path('0'), folder.path(`${name}`));
    return keepWorkspace({ put: (file) => file }, folder.root).omitted;
  },
  [[], ['.']],
);
boundary('A file in it', (bytes) => omitted('a', bytes), [0, 1]);

function task() {
  const { root } = testFolder();
  return { workspace: root, privateDir: root, variables: {}, timeoutMs: 60_000, prompt: '' };
}
const runAgent = (command: string, prompt = '') =>
  commandAgent.run({ ...task(), prompt, config: { with: { command } } });

boundary(
  'A prompt in `$PROMPT`',
  async (bytes) => (await runAgent('test -n "$PROMPT"', 'x'.repeat(bytes))).observed.exitCode,
  [0, 1],
);
boundary(
  "A command's stdout and stderr, each",
  async (bytes) => (await runShell(`head -c ${bytes} /dev/zero`, task())).truncated,
  [false, true],
);
boundary(
  "`$REPORT_FILE` and a grader's `result.json`",
  async (bytes) => (await runAgent(`printf '%${bytes}s' '{}' > "$REPORT_FILE"`)).diagnostic?.code,
  [undefined, 'AB9007'],
);
