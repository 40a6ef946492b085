import { build } from 'rolldown';
import type { ParserJob } from '../compile/compiler/modules/parser-process.ts';
import { languageOf, transpileHere } from '../compile/compiler/modules/transpile.ts';

/** Only whether the process survives matters. The real build meets any error again, and reports it. */
async function bundleAlone({ path, text, minify, treeshake }: ParserJob & { kind: 'bundle' }): Promise<void> {
  const moduleType = /\.json$/i.test(path) ? 'json' : languageOf(path);
  await build({
    input: path,
    tsconfig: false,
    treeshake,
    logLevel: 'silent',
    plugins: [
      {
        name: 'agent-bundle:alone',
        resolveId: (id, importer) => ({ id, external: importer !== undefined }),
        load: () => ({ code: text, moduleType }),
      },
    ],
    write: false,
    output: { minify },
  }).catch(() => {});
}

process.on('message', async (job: ParserJob) => {
  process.send?.(job.kind === 'transpile' ? transpileHere(job) : await bundleAlone(job).then(() => null));
});
process.on('disconnect', () => process.exit());
