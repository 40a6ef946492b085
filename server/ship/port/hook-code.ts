import { posix } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { looseText } from '../../base/files/text.ts';
import { memoize } from '../../base/source/memo.ts';
import type { Hook } from '../../plugin/hooks/hooks.ts';
import type { PluginFiles } from '../../plugin/layout/types.ts';

/** The text of a hook's command, and of the plugin's files that it may run. */
export interface HookCode {
  readonly text: string;
  /** The same without the command. */
  readonly inFiles: string;
  readonly paths: readonly string[];
}

const codeEnding = /\.(?:[bz]?a?sh|py|[cm]?[jt]s|rb|pl|php|ps1|cmd|jq|awk)$/i;

/** Code imports one of these by the name of its folder. */
const folderEntry = /^(?:index|__init__|__main__)\./;

/** By the name that other code knows it by, each script. */
const scriptsOf = memoize((files: PluginFiles): Map<string, string[]> => {
  const byStem = new Map<string, string[]>();
  for (const [path, { content }] of files) {
    if (!codeEnding.test(path) && content.toString('latin1', 0, 2) !== '#!') continue;
    for (const name of path.split('/').slice(folderEntry.test(posix.basename(path)) ? -2 : -1)) {
      const [stem = ''] = name.match(/[\p{L}\p{N}_-]+/u) ?? [];
      byStem.set(stem, [...(byStem.get(stem) ?? []), path]);
    }
  }
  return byStem;
});

/** A script counts once another names it, which covers the imports of any language. */
export function codeOf(
  { command = '', args = [], prompt = '' }: Pick<Hook, 'command' | 'args' | 'prompt'>,
  files: PluginFiles,
): HookCode {
  const texts = new Map([['', [command, ...args, prompt].join(' ')]]);
  for (const text of texts.values()) {
    for (const word of new Set(text.match(/[\p{L}\p{N}_-]+/gu))) {
      for (const path of scriptsOf(files).get(word) ?? [])
        if (!texts.has(path)) texts.set(path, looseText(files.get(path)?.content ?? Buffer.alloc(0)));
    }
  }
  const [own, ...others] = texts.values();
  const inFiles = others.join('\n');
  return { text: `${own}\n${inFiles}`, inFiles, paths: [...texts.keys()].slice(1) };
}

export const mentions = ({ text }: Pick<HookCode, 'text'>, word: string): boolean =>
  new RegExp(`\\b${escapeRegExp(word)}\\b`, 'i').test(text);

/** Whether it has the name as code has a key or a value, and not as a word of a sentence. */
export function names({ text }: HookCode, name: string): boolean {
  const word = escapeRegExp(name);
  // No sentence has a name such as `file_path`.
  if (name.includes('_')) return new RegExp(`\\b${word}\\b`).test(text);
  return new RegExp(`["'.|(]${word}\\b(?! [a-z]{3})|\\b${word}\\s*[|),}]|= ${word} \\]`).test(text);
}

/** For each place where it may exit with 2, the code that leads there from the exit before. */
export function waysToExitTwo(code: HookCode): string[] {
  const text = code.text.replace(/^[ \t]*(?:#|\/\/).*/gm, '');
  const two = String.raw`(?:[^\n;]*(?:[?:]|\belse))?[\s(="']*2(?![\w.>])`;
  const exits = [...text.matchAll(/(?:exit(?:_?code)?|return)\b([^\n;]*)/gi)];
  return exits.flatMap(({ 1: given = '', index }, nth) => {
    const variable = /^[\s(="${]*([a-z_]\w*)[\s)"}]*$/i.exec(given)?.[1];
    const isTwo =
      new RegExp(`^${two}`).test(given) || (variable && new RegExp(`\\b${variable} *=${two}`).test(text));
    return isTwo ? text.slice(exits[nth - 1]?.index, index) : [];
  });
}

export const showsRefusal = (code: HookCode): boolean =>
  waysToExitTwo(code).length > 0 || /\b(?:deny|block|ask)\b|\bcontinue\W{1,5}false/i.test(code.text);

/** Starts another program, asks a service, or imports a package. */
const handsOver =
  /\b(?:exec|spawn\w*|execFile\w*|execSync|subprocess|npx|pnpx|bunx|uvx|pipx|docker|curl|fetch)\b|(?:\bfrom |\brequire\()["'](?!node:|(?:fs|os|path|readline)\b)[\w@]/;

/** Whether what it does is up to a program that is not in the plugin. */
export const isUnread = (code: HookCode): boolean =>
  !showsRefusal(code) && (code.paths.length === 0 || handsOver.test(code.text));
