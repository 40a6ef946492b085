import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type RolldownOptions } from 'rolldown';
import {
  noticeOf,
  noticesName,
  noticesOf,
  noticesText,
  withCopiedPackages,
} from './server/compile/compiler/notices.ts';
import { allInstalls } from './server/hosts/index.ts';

const here = fileURLToPath(new URL('.', import.meta.url));
const entries = join(here, 'server/runtime/entries');

/** Flight's `typeof FormData` would load undici, and it requires `crypto` without using it: a third of a rendered hook's time. */
const lightFlight: Plugin = {
  name: 'light-flight',
  transform: {
    filter: { id: /react-server-dom-parcel-server\.node\.production\.js$/ },
    handler(code) {
      const unused = 'require("crypto");';
      if (!code.includes(unused)) this.error('Flight has changed: review this patch.');
      return code.replace(unused, 'var FormData, Blob, ReadableStream;');
    },
  },
};

/**
 * To `import` a built-in module loads all its lazy parts, which slows a hook. It also fixes the exports of
 * `node:fs` before the wrapper has diverted them.
 */
const lightBuiltins: Plugin = {
  name: 'light-builtins',
  transform: {
    filter: { id: /runtime[\\/]events[\\/][^\\/]+\.ts$/ },
    handler: (code) =>
      code.replace(/^import (\{[^}]+\}) from ('node:[\w/]+');/gm, 'const $1 = process.getBuiltinModule($2);'),
  },
};

/** The modules of the files that have a build of their own. */
const builtApart = new Map<string, string[]>();

/**
 * What a hook without a view needs, as one CommonJS file: Node starts that without its loader of ES modules. It is made from
 * the finished chunks, so that it imports the same ones for providers, state and views.
 */
const commonJsHook: Plugin = {
  name: 'commonjs-hook',
  async generateBundle(_options, bundle) {
    const entry = `export { serveHook } from './hook.mjs'; export * from './routes.mjs'; export * from './runtime.mjs';`;
    const moduleIds: string[] = [];
    const chunks: Plugin = {
      name: 'chunks',
      resolveId: (id, _importer, { kind }) =>
        kind === 'dynamic-import' ? { id, external: true } : basename(id),
      load(id) {
        const chunk = bundle[id];
        if (chunk?.type !== 'chunk') return entry;
        moduleIds.push(...chunk.moduleIds);
        return chunk.code;
      },
    };
    const { output } = await build({
      input: 'entry.mjs',
      platform: 'node',
      makeAbsoluteExternalsRelative: false,
      plugins: [chunks],
      output: { format: 'cjs', strict: true, minify: true },
      write: false,
    });
    builtApart.set('hook.cjs', moduleIds);
    this.emitFile({ type: 'asset', fileName: 'hook.cjs', source: output[0].code });
  },
};

/** Tells the compiler which files each file needs, so that a plugin ships only what it reaches. */
const importIndex: Plugin = {
  name: 'import-index',
  generateBundle(_options, bundle) {
    const index: Record<string, string[]> = {};
    for (const name of Object.keys(bundle).sort()) {
      const file = bundle[name];
      if (file?.type !== 'chunk') continue;
      const imported = new Set([...file.imports, ...file.dynamicImports]);
      index[name] = [...imported].filter((other) => other in bundle).sort();
    }
    this.emitFile({ type: 'asset', fileName: 'index.json', source: `${JSON.stringify(index, null, 2)}\n` });
  },
};

/** Built apart from the entries, since it must run even when the chunks beside it are damaged. */
const installer: Plugin = {
  name: 'installer',
  async generateBundle() {
    const [copied, ...others] = allInstalls.filter(({ method }) => method === 'copy');
    if (!copied || others.length > 0) return this.error('install.mjs serves exactly one host.');
    const entry = `import { install } from './server/hosts/${copied.host}/install.ts';
import { runInstaller } from './server/ship/installs/standalone.ts';
await runInstaller(install);`;
    const input = join(here, 'install.ts');
    const { output } = await build({
      input,
      plugins: [
        {
          name: 'entry',
          resolveId: (id) => (id === input ? id : null),
          load: (id) => (id === input ? entry : null),
        },
      ],
      platform: 'node',
      transform: { target: 'node20.19' },
      output: { minify: true },
      write: false,
    });
    builtApart.set('install.mjs', output[0].moduleIds);
    const heading = "// agent-bundle's installer for this plugin. See INSTALL.md, or run it with --help.\n";
    this.emitFile({ type: 'asset', fileName: 'install.mjs', source: heading + output[0].code });
  },
};

/** `agent-bundle/app` is the one part that runs in a browser. The compiler puts it inside each App. */
const appClient: Plugin = {
  name: 'app-client',
  async generateBundle() {
    const { output } = await build({
      input: join(here, 'client/app/index.ts'),
      platform: 'browser',
      transform: { target: 'es2022' },
      write: false,
    });
    builtApart.set('app.mjs', output[0].moduleIds);
    this.emitFile({ type: 'asset', fileName: 'app.mjs', source: output[0].code });
  },
};

/** The notices of the whole folder, and each file's for the compiler. In a plugin, we too are a third party. */
const notices: Plugin = {
  name: 'notices',
  generateBundle(_options, bundle) {
    const modules = new Map(builtApart);
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') modules.set(file.fileName, withCopiedPackages(file.moduleIds));
    const own = noticeOf(here);
    const byFile = Object.fromEntries([...modules].map(([name, ids]) => [name, [own, ...noticesOf(ids)]]));
    const all = noticesOf([...modules.values()].flat());
    this.emitFile({ type: 'asset', fileName: 'notices.json', source: JSON.stringify(byFile) });
    this.emitFile({ type: 'asset', fileName: noticesName, source: noticesText(all) });
  },
};

export const runtimeBuild: RolldownOptions = {
  input: Object.fromEntries(
    readdirSync(entries)
      .sort()
      .map((file) => [basename(file, '.ts'), join(entries, file)]),
  ),
  platform: 'node',
  resolve: {
    conditionNames: ['react-server', 'node', 'default'],
    alias: { '@modelcontextprotocol/server/_shims': join(here, 'server/runtime/mcp/sdk-shims.ts') },
  },
  transform: { target: 'node20.19', define: { 'process.env.NODE_ENV': '"production"' } },
  preserveEntrySignatures: 'allow-extension',
  plugins: [lightFlight, lightBuiltins, commonJsHook, importIndex, installer, appClient, notices],
  output: {
    dir: 'dist/runtime',
    cleanDir: true,
    // A host waits for every hook, and each file that one imports adds to that.
    codeSplitting: {
      groups: [
        { name: 'hook', test: /runtime[\\/]entries[\\/]hook\.ts$|document[\\/]components\.ts$/ },
        { name: 'jsx', test: /runtime[\\/]entries[\\/]jsx-runtime\.ts$/ },
      ],
    },
    minify: true,
    entryFileNames: '[name].mjs',
    chunkFileNames: '[name]-[hash].mjs',
  },
};
