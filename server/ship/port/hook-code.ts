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

/** By its name without an ending, each script. */
const scriptsOf = memoize((files: PluginFiles): Map<string, string[]> => {
  const byStem = new Map<string, string[]>();
  for (const [path, { content }] of files) {
    if (!codeEnding.test(path) && content.toString('latin1', 0, 2) !== '#!') continue;
    const [stem = ''] = posix.basename(path).match(/[\p{L}\p{N}_-]+/u) ?? [];
    byStem.set(stem, [...(byStem.get(stem) ?? []), path]);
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
export const names = ({ text }: HookCode, name: string): boolean =>
  new RegExp(`["'.|(]${escapeRegExp(name)}\\b(?! [a-z]{3})|\\b${escapeRegExp(name)}\\s*[|),}]`).test(text);

export const exitsWithTwo = ({ text }: HookCode): boolean => /(?:exit\w*|return)\W{1,4}2\b/i.test(text);

const showsRefusal = (code: HookCode): boolean =>
  exitsWithTwo(code) || /\b(?:deny|block|ask)\b|\bcontinue\W{1,5}false/i.test(code.text);

/** Whether what it does is up to a program that is not in the plugin. */
export const isUnread = (code: HookCode): boolean => code.paths.length === 0 && !showsRefusal(code);

export const mayRefuse = (code: HookCode): boolean => code.paths.length === 0 || showsRefusal(code);
