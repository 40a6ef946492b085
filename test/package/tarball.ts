import { deepStrictEqual, ok } from 'node:assert';
import { readFileSync } from 'node:fs';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';

/** A package that each bundle is known to hold. */
const notices = {
  'dist/THIRD_PARTY_NOTICES.txt': ['fastify', 'commander', 'ajv'],
  'dist/runtime/THIRD_PARTY_NOTICES.txt': ['react', '@modelcontextprotocol/server'],
  'dist/workbench/THIRD_PARTY_NOTICES.txt': ['react-dom', '@xterm/xterm'],
};

export async function lintTarball(path: string) {
  const bytes = new Uint8Array(readFileSync(path));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, strict: true });
  deepStrictEqual(
    messages.filter(({ type }) => type === 'error').map((message) => formatMessage(message, pkg)),
    [],
  );

  const analysis = await checkPackage(createPackageFromTarballData(bytes));
  ok(analysis.types, 'The package has no types.');
  // The package is ESM only, so `require` and the resolution that predates `exports` are left out.
  const problems = analysis.problems.filter((problem) => {
    const mode =
      'resolutionKind' in problem ? problem.resolutionKind : Reflect.get(problem, 'resolutionOption');
    return mode !== 'node10' && mode !== 'node16-cjs';
  });
  deepStrictEqual(problems, []);
  console.log(
    `publint and are-the-types-wrong pass. The tarball is ${(bytes.length / 2 ** 20).toFixed(1)} MiB.`,
  );
}

export function checkNotices(installed: string) {
  for (const [file, names] of Object.entries(notices)) {
    const text = readFileSync(`${installed}/${file}`, 'utf8');
    for (const name of names)
      ok(new RegExp(`^(## )?${name} (- )?\\d`, 'm').test(text), `${file} lacks ${name}.`);
  }
}
