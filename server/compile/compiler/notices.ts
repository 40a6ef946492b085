import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { looseText } from '../../base/files/text.ts';

export const noticesName = 'THIRD_PARTY_NOTICES.txt';

const packageFolder = /^[^\0]*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/.][^\\/]*(?=[\\/])/;
const legalFile = /^(third[-_]?party[-_]?)?((un)?licen[cs]e|copying|notice)(?!.*\.([cm]?[jt]s|json|map)$)/i;

function readText(file: string): string {
  return looseText(readFileSync(file)).trim();
}

/** Its licence and notice files, or else what its README says under that heading. */
function legalTexts(folder: string): string[] {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const read = (pattern: RegExp): string[] =>
    files.flatMap(({ name }) => (pattern.test(name) ? readText(join(folder, name)) : [])).sort();
  const texts = read(legalFile);
  if (texts.length > 0) return texts;
  const [readme = ''] = read(/^readme(\.|$)/i);
  const section = /^(#+ *licen[cs]e|licen[cs]e.*\n[-=]{3})[\s\S]*/im.exec(readme)?.[0];
  return [section?.split(/\n#+ /)[0]?.trim() ?? 'The package holds no licence text.'];
}

/** A package's name, version and licence, with the terms that it ships. */
export function noticeOf(folder: string): string {
  const manifest = join(folder, 'package.json');
  const {
    name = basename(folder),
    version,
    license,
  }: Record<string, unknown> = existsSync(manifest) ? JSON.parse(readText(manifest)) : {};
  const title = [name, version, typeof license === 'string' && `(${license})`].filter(Boolean).join(' ');
  return [title, ...legalTexts(folder)].join('\n\n');
}

/** One notice for each installed package that holds any of these files. */
export function noticesOf(files: Iterable<string>): string[] {
  const folders = new Set([...files].flatMap((file) => packageFolder.exec(file)?.[0] ?? []));
  return [...folders].map(noticeOf).sort();
}

/**
 * For our own build. The MCP SDK has other packages copied into its files, without their licences.
 * A comment names each, and the installed package of that name has the text.
 */
export function withCopiedPackages(files: readonly string[]): string[] {
  const copied = files.flatMap((file) => {
    const top = /^[^\0]*?[\\/]node_modules(?=[\\/]@modelcontextprotocol[\\/])/.exec(file)?.[0];
    if (!top) return [];
    const regions = readText(file).matchAll(/^\/\/#region \S*\/node_modules\/(\S+)/gm);
    return [...regions].map(([, path = '']) => join(top, path));
  });
  return [...files, ...copied];
}

export function noticesText(notices: readonly string[]): string {
  const sections = ['The files beside this one hold code of these packages.', ...new Set(notices.toSorted())];
  return `${sections.join(`\n\n${'='.repeat(80)}\n`)}\n`;
}
