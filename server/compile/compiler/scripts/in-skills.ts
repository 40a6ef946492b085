import { posix } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { locateOffset } from '../../../base/diagnostics/location.ts';
import { looseText } from '../../../base/files/text.ts';
import type { PartContext } from '../part.ts';

export interface SkillFolder {
  readonly name: string;
  readonly folder: string;
  /** Every file of the project that is in it. */
  readonly sources: readonly string[];
}

const typeScript = /(?<!\.d)\.m?ts$/;

/** A path from the skill's folder, alone or after what stands for that folder, such as `<skill-dir>`. */
function mentionOf({ name: skill, sources }: SkillFolder, path: string): string {
  const folder = String.raw`(?:[}>]"?|\$\w+"?|(?<![\w./-])\.|(?:\bskills|\.\.)/${skill})[/\\]`;
  const stem = posix.parse(path).name;
  // After `cd scripts` the name alone will do, unless another file has it too.
  const isAlone = sources.filter((source) => posix.parse(source).name === stem).length === 1;
  const ends = [path, ...(isAlone ? [posix.basename(path)] : [])].map((each) =>
    escapeRegExp(each).replaceAll('/', String.raw`[/\\]`),
  );
  return String.raw`(?:(?<![\w./\\-])|${folder})(?:${ends.join('|')})(?![\w-]|\.\w)`;
}

const pagesOf = ({ tree }: PartContext, { sources }: SkillFolder): { path: string; text: string }[] =>
  sources
    .filter((source) => /\.md$/i.test(source))
    .map((path) => ({ path, text: looseText(tree.asRead(path).content) }));

/**
 * The TypeScript files that a skill's Markdown names with `.mjs`, each with that path in the artifact.
 * The name tells a script from an example or a template, which need not compile.
 */
export function skillScripts(
  context: PartContext,
  skill: SkillFolder,
  all: readonly SkillFolder[],
): Map<string, string> {
  const { problems } = context;
  const { name, folder, sources } = skill;
  const scripts = new Map<string, string>();
  const candidates = sources.filter((source) => typeScript.test(source));
  if (candidates.length === 0) return scripts;
  const pages = pagesOf(context, skill);
  const everyPage = all.flatMap((each) => pagesOf(context, each));
  for (const source of candidates) {
    const written = posix.relative(folder, source);
    const compiled = written.replace(typeScript, '.mjs');
    if (sources.includes(posix.join(folder, compiled))) continue;
    const named = new RegExp(mentionOf(skill, compiled));
    const isNamed =
      pages.some(({ text }) => named.test(text)) ||
      everyPage.some(({ text }) => text.includes(`/${name}/${compiled}`));
    if (isNamed) scripts.set(source, `skills/${name}/${compiled}`);
    const runByNode = new RegExp(String.raw`\bnode +[^\s\x60]{0,200}?${mentionOf(skill, written)}`);
    for (const { path, text } of pages) {
      const offset = text.search(runByNode);
      if (offset === -1) continue;
      const recovery = `Write ${compiled}. The build then compiles ${written} to that file, with its imports.`;
      const detail = { ...locateOffset(path, text, offset), recovery };
      problems.add(diagnostic('AB4708', `Node 20 cannot run ${written}, which is TypeScript.`, detail));
    }
  }
  return scripts;
}
