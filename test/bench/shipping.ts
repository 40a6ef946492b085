import { join } from 'node:path';
import { cliPath } from '../support/cli.ts';
import { repositoryRoot, scratchFolder } from '../support/project.ts';
import { measure, timedScript } from './measure.ts';
import { pluginFiles } from './validate.ts';

const commands = (count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `commands/step-${n}.md`,
      `---\ndescription: Step ${n}.\n---\nDo $ARGUMENTS.\n`,
    ]),
  );

export async function* shipping() {
  const folder = scratchFolder();
  try {
    const cwd = join(repositoryRoot, 'examples/ticket-tracker');
    yield await measure({ name: '`build` of the ticket tracker, with libsql and an App', runs: 9 }, (run) =>
      timedScript([cliPath, 'build', '--output', folder.path(`artifact-${run}`)], /^Built/, { cwd }),
    );
    for (const count of [0, 300]) {
      const files = Object.entries({ ...pluginFiles('notes'), ...commands(count) });
      const name = `\`port\` to Codex of a plain plugin${count ? ` with ${count} more commands` : ''}`;
      yield await measure({ name, runs: 9 }, (run) => {
        const copy = `plugin-${count}-${run}`;
        folder.write(Object.fromEntries(files.map(([path, text]) => [`${copy}/${path}`, text])));
        const args = [cliPath, 'port', '--to', 'codex', '--yes', '--allow-lost-guards', '--json'];
        return timedScript(args, /"written": ?true/, { cwd: folder.path(copy), maxBuffer: 2 ** 26 });
      });
    }
  } finally {
    folder.remove();
  }
}
