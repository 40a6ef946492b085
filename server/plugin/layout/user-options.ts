import { entryOf } from '../../base/json.ts';
import { optionVariable } from '../../hosts/contract/variables.ts';

/** A value that the user gives when installing. The group is its key in the manifest's `userConfig`. */
export const optionReference: RegExp = /\$\{user_config\.([^{}]+)\}/g;

export function optionKeysIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(optionReference), ([, key = '']) => key))];
}

/** The value of `user_config.<key>`: that of its variable, or else its default. */
export function optionValue(
  name: string,
  prefix: string | undefined,
  env: NodeJS.ProcessEnv,
  defaults: Readonly<Record<string, string>> = {},
): string | undefined {
  const [, key] = /^user_config\.(.+)$/.exec(name) ?? [];
  return prefix && key ? (env[optionVariable(prefix, key)] ?? entryOf(defaults, key)) : undefined;
}
