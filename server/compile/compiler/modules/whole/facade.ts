import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { packageFields } from './installed.ts';

function isInModuleScope(folder: string): boolean {
  if (existsSync(join(folder, 'package.json'))) return packageFields(folder).type === 'module';
  return dirname(folder) !== folder && isInModuleScope(dirname(folder));
}

const isEsModule = (file: string): boolean =>
  extname(file) === '.mjs' || (extname(file) === '.js' && isInModuleScope(dirname(file)));

/** `require` takes a path, and `import` a URL. */
export const asUrl = (path: string): string => path.replace(/[%#?]/g, encodeURIComponent);

/**
 * The module through which the project imports a file of a whole package. Node offers only those names of a CommonJS
 * module that it can see in the text. This offers each that is asked for, as bundling the package would.
 */
export function facadeCode(file: string, path: string, names: ReadonlySet<string>): string {
  const url = JSON.stringify(asUrl(path));
  const listed = [...names].filter((name) => name !== '*' && name !== 'default').sort();
  const quoted = listed.map((name) => JSON.stringify(name));
  const rest = names.has('*') && !/\.(json|node)$/.test(file) ? [`export * from ${url};`] : [];
  const lines = isEsModule(file)
    ? [
        `import * as all from ${url};`,
        `export { ${quoted.join(', ')} } from ${url};`,
        names.has('default') ? `export { default } from ${url};` : 'export default all.default;',
      ]
    : [
        `const all = process.getBuiltinModule('node:module').createRequire(import.meta.url)(${JSON.stringify(path)});`,
        "export default all?.__esModule && 'default' in all ? all.default : all;",
        ...quoted.map((name, index) => `const _${index} = all[${name}];\nexport { _${index} as ${name} };`),
      ];
  return `${[...lines, ...rest].join('\n')}\n`;
}
