import { existsSync } from 'node:fs';
import type { NativeHook } from '../../../generated/types.ts';
import { entryOf } from '../../base/json.ts';
import type { ProcessOptions } from '../../base/processes/runner.ts';
import { hookRulesOf } from '../../hosts/hooks.ts';
import { allHosts } from '../../hosts/index.ts';
import { optionValue } from '../layout/user-options.ts';

export interface HookPlaces {
  readonly root: string;
  readonly project: string;
  readonly data: string;
  readonly session: string;
  readonly envFile: string;
}

/** Any host's variables. They must not leak in from a terminal that a host started. */
const unset = Object.fromEntries(
  allHosts
    .map((each) => each.hooks)
    .flatMap(({ variables: { envFile, ...lists } }) => [
      ...Object.values(lists).flat(),
      ...Object.values(envFile),
    ])
    .map((name) => [name, undefined]),
);

/** Python would otherwise leave its caches in a published build. */
export const withoutPythonCaches = { PYTHONDONTWRITEBYTECODE: '1' } as const;

/** The host's variables for the places that are given. */
export function variablesOf(
  { host, nativeEvent }: NativeHook,
  places: Partial<HookPlaces>,
): Record<string, string> {
  const { variables } = hookRulesOf(host);
  const envFile = entryOf(variables.envFile, nativeEvent);
  const named = (['root', 'data', 'project', 'session'] as const).flatMap((place) =>
    variables[place].map((name) => [name, places[place]]),
  );
  return Object.fromEntries(
    [...named, [envFile, places.envFile]].filter(([name, place]) => name && place !== undefined),
  );
}

export function timeoutSecondsOf({ host, nativeEvent, timeoutSeconds }: NativeHook): number {
  const dialect = hookRulesOf(host);
  return timeoutSeconds ?? entryOf(dialect.eventTimeoutSeconds, nativeEvent) ?? dialect.timeoutSeconds;
}

/** The program and arguments that the host would start, given its variables and the shell that it uses. */
export function commandOf(
  hook: NativeHook,
  variables: Readonly<Record<string, string>>,
  shell?: string,
): { command: string; args: string[] } {
  const { usesUserShell, substitutesInCommand, optionPrefix } = hookRulesOf(hook.host);
  const { command = '', args } = hook;
  const substitute = (text: string): string =>
    text.replace(
      /\$\{([^{}$]+)\}/g,
      (written, name: string) =>
        entryOf(variables, name) ?? optionValue(name, optionPrefix, process.env) ?? written,
    );
  if (args) return { command: substitute(command), args: args.map(substitute) };
  if (hook.shell === 'powershell') return { command: 'pwsh', args: ['-NoProfile', '-Command', command] };
  return {
    command: shell || (usesUserShell && process.env.SHELL) || '/bin/sh',
    args: ['-c', substitutesInCommand ? substitute(command) : command],
  };
}

const bash = '/bin/bash';
/**
 * Becomes its arguments, with pipes in place of the sockets that Node gives a child. Only bash can make a pipe
 * without staying on as the parent, which would hide when and how the hook ended.
 */
const onPipes = 'exec < <(exec cat 2>&-) > >(exec cat 2>&-) 2> >(exec cat >&2); exec "$@"';

/** The process that the host would start for a handler, if `added` were in the host's environment. */
export function launchOf(
  hook: NativeHook,
  places: HookPlaces,
  added: Readonly<Record<string, string>>,
): Omit<ProcessOptions, 'cwd'> {
  const variables = variablesOf(hook, places);
  const env = { ...process.env, ...added, ...unset, ...variables, ...withoutPythonCaches };
  const { command, args } = commandOf(hook, variables);
  const start =
    hookRulesOf(hook.host).streams === 'pipes' && existsSync(bash)
      ? { command: bash, args: ['--norc', '-c', onPipes, 'bash', command, ...args] }
      : { command, args };
  return { env, ...start };
}
