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

/** A path from the skill's folder, alone or after what stands for that folder, such as a variable or `<skill-dir>`. */
function mentionOf(skill: string, path: string): string {
  const folder = String.raw`(?:[}>]"?|\$\w+"?|(?<![\w./-])\.|\bskills/${skill})/`;
  return String.raw`(?:(?<![\w./-])|${folder})${escapeRegExp(path)}(?![\w-]|\.\w)`;
}

/**
 * The TypeScript files that a skill's Markdown names with `.mjs`, each with that path in the artifact.
 * The name tells a script from an example or a template, which need not compile.
 */
export function skillScripts({ tree, problems }: PartContext, skill: SkillFolder): Map<string, string> {
  const { name, folder, sources } = skill;
  const scripts = new Map<string, string>();
  const candidates = sources.filter((source) => typeScript.test(source));
  if (candidates.length === 0) return scripts;
  const pages = sources
    .filter((source) => /\.md$/i.test(source))
    .map((path) => ({ path, text: looseText(tree.asRead(path).content) }));
  for (const source of candidates) {
    const written = posix.relative(folder, source);
    const compiled = written.replace(typeScript, '.mjs');
    if (sources.includes(posix.join(folder, compiled))) continue;
    const named = new RegExp(mentionOf(name, compiled));
    if (pages.some(({ text }) => named.test(text))) scripts.set(source, `skills/${name}/${compiled}`);
    const runByNode = new RegExp(String.raw`\bnode +[^\s\x60]{0,200}?${mentionOf(name, written)}`);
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
