import { posix } from 'node:path';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { looseText } from '../../base/files/text.ts';
import type { Conversion } from '../../hosts/contract/documents.ts';
import { noFile } from '../../hosts/shared/plugin.ts';
import { isUserOnly, type Loss, listLosses, lossesOf, type Written } from '../../plugin/convert/losses.ts';
import { canNameSkill, skillNameOf, toSkill } from '../../plugin/convert/skill.ts';
import { kinds } from '../../plugin/layout/documents.ts';
import { readLooseMarkdown } from '../../plugin/layout/markdown.ts';
import type { FoundDocument } from '../../plugin/layout/types.ts';
import { leaveOut, type Porting } from './porting.ts';
import { whySecret } from './secrets.ts';

const contentOf = ({ source }: Porting, path: string): Buffer =>
  source.files.get(path)?.content ?? Buffer.alloc(0);

function writtenOf(porting: Porting, { kind, path, description }: FoundDocument): Written {
  const { fields, body } = readLooseMarkdown(contentOf(porting, path));
  const reading = porting.from.documents?.kinds[kind] ?? { keys: [] };
  return { kind, fields: { ...fields, description }, body, reading };
}

function report(
  { to, diagnostics }: Porting,
  { path }: FoundDocument,
  start: string,
  losses: readonly Loss[],
): void {
  if (losses.length === 0) return;
  const at = { sourcePath: path, hosts: [to.id] };
  const guards = losses.filter(({ mayGuard }) => mayGuard);
  const severity = losses.some(({ limitsTools }) => limitsTools) ? 'warning' : 'info';
  diagnostics.push(diagnostic('AB5602', `${start} ${listLosses(losses)}.`, { ...at, severity }));
  if (guards.length > 0)
    diagnostics.push(
      diagnostic('AB5603', `${to.label} is not known to run the ${listLosses(guards)} of a document.`, at),
    );
}

function convert(
  porting: Porting,
  document: FoundDocument,
  conversion: Conversion,
  taken: Set<string>,
): void {
  const { kind, path, name: own } = document;
  const whyNot = path.endsWith('.json')
    ? 'Its text is in the manifest. Move it to a file.'
    : whySecret(porting, path, looseText(contentOf(porting, path)));
  if (whyNot) {
    leaveOut(porting, `The ${kind} ${own}`, whyNot, { sourcePath: path });
    return;
  }
  if (!canNameSkill(own)) {
    const message = `The ${kind} ${own} would become a skill, whose name can hold only a-z, 0-9 and hyphens.`;
    porting.diagnostics.push(diagnostic('AB4214', message, { sourcePath: path }));
    return;
  }
  // To rename one of two would change the plugin for its first host.
  const names = [skillNameOf(own), skillNameOf(own, `-${kind}`)];
  const name = names.find((each) => !taken.has(each));
  if (!name) {
    const message = `This ${kind} would become a skill, and both ${names.join(' and ')} are taken.`;
    porting.diagnostics.push(diagnostic('AB4211', message, { sourcePath: path }));
    return;
  }
  taken.add(name);
  const { files, losses } = toSkill(writtenOf(porting, document), name, conversion);
  for (const [each, text] of files) porting.files.set(each, text);
  const renamed = name === names[0] ? [] : [{ what: 'its name, which another skill has' }];
  report(porting, document, `As the skill ${name}, this ${kind} loses`, [...renamed, ...losses]);
}

/** Keeps the model from calling a skill, and says whether that is so. A file of the author's own is left to them. */
function keepUserOnly({ to, folder, files }: Porting, path: string): boolean {
  const userOnly = to.documents?.conversion?.userOnly;
  if (!userOnly || folder.files.get(path)?.link) return false;
  const policy = posix.join(posix.dirname(path), userOnly.path);
  const own = folder.files.get(policy);
  const text = own ? looseText(own.content) : userOnly.text;
  if (text === userOnly.text) files.set(policy, text);
  return userOnly.sign.test(text);
}

/** A document that both hosts read from one file. */
function share(porting: Porting, document: FoundDocument): void {
  const { to } = porting;
  const { kind, path } = document;
  const written = writtenOf(porting, document);
  const canKeep = isUserOnly(written) && keepUserOnly(porting, path);
  // A host that has agents gives each a context.
  const losses = lossesOf({ ...written, kind: 'skill' }, canKeep);
  const start = to.documents
    ? `In ${to.label}, this ${kind} loses`
    : `For this ${kind}, ${to.label} is not known to keep`;
  report(porting, document, start, losses);
}

export const isConverted = ({ to }: Porting, { kind }: Pick<FoundDocument, 'kind'>): boolean =>
  to.documents?.conversion?.kinds.includes(kind) === true;

/** Makes skills of what the host lacks. Gives the manifest's fields that say where each kind of document is. */
export function portDocuments(porting: Porting): Record<string, string | string[]> {
  const { source, before, to, files } = porting;
  const conversion = to.documents?.conversion;
  const isOurs = (path: string): boolean => path.startsWith(`${conversion?.folder}/`);
  const taken = new Set(
    [...source.documents, ...before.documents]
      .filter(({ kind, path, name }) => kind === 'skill' && !isOurs(path) && canNameSkill(name))
      .map(({ name }) => skillNameOf(name)),
  );
  const read = kinds.filter((kind) => to.layout.documents[kind].file !== noFile);
  for (const document of source.documents) {
    if (conversion && isConverted(porting, document)) convert(porting, document, conversion, taken);
    else if (read.includes(document.kind) && !document.path.endsWith('.json')) share(porting, document);
  }
  const fields = read.flatMap((kind): [string, string | string[]][] => {
    const documents = source.documents.filter((document) => document.kind === kind);
    // An empty list keeps the host from making skills of its own.
    if (isConverted(porting, { kind })) return documents.length > 0 ? [[`${kind}s`, []]] : [];
    const made = kind === 'skill' && conversion && [...files.keys()].some(isOurs) ? [conversion.folder] : [];
    const places = [...new Set([...documents.flatMap(({ place }) => place ?? []), ...made])]
      .filter((place) => place !== '.')
      .map((place) => (source.files.has(place) ? `./${place}` : `./${place}/`));
    const [only, second] = places;
    return only ? [[`${kind}s`, second ? places : only]] : [];
  });
  return Object.fromEntries(fields);
}
