import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Host, JsonObject, Verdict } from '../../../generated/types.ts';
import { entryOf } from '../../base/json.ts';
import type { ProcessOptions } from '../../base/processes/runner.ts';
import type { ProcessResult } from '../../base/processes/types.ts';
import { allHookRules, hookRulesOf, judgeHooks } from '../../hosts/hooks.ts';
import { wireOf } from '../../hosts/wire/index.ts';
import { optionValue } from '../layout/user-options.ts';
import type { Hook } from './hooks.ts';

export interface Command {
  readonly command: string;
  readonly args: readonly string[];
}

export interface HookPlaces {
  readonly root: string;
  readonly project: string;
  readonly data: string;
  readonly session: string;
  readonly envFile: string;
}

/** Any host's variables. They must not leak in from a terminal that a host started. */
const unset = Object.fromEntries(
  allHookRules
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
  { host, nativeEvent }: Hook,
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

export function timeoutSecondsOf(hook: Hook): number {
  return hookRulesOf(hook.host).timeoutSeconds(hook);
}

/** The program and arguments that the host would start, given its variables and the shell that it uses. */
export function commandOf(
  hook: Hook,
  variables: Readonly<Record<string, string>>,
  shell?: string,
  hostEnv: NodeJS.ProcessEnv = process.env,
): Command {
  const { usesUserShell, substitutesInCommand } = hookRulesOf(hook.host);
  const optionPrefix = wireOf(hook.host).savedOptions?.prefix;
  const { command = '', args } = hook;
  const substitute = (text: string): string =>
    text.replace(
      /\$\{([^{}$]+)\}/g,
      (written, name: string) =>
        entryOf(variables, name) ?? optionValue(name, optionPrefix, hostEnv) ?? written,
    );
  if (args) return { command: substitute(command), args: args.map(substitute) };
  if (hook.shell === 'powershell') return { command: 'pwsh', args: ['-NoProfile', '-Command', command] };
  return {
    command: shell || (usesUserShell && hostEnv.SHELL) || '/bin/sh',
    args: ['-c', substitutesInCommand ? substitute(command) : command],
  };
}

/** Only bash can make a pipe without staying on as the parent, which hides the signal that ends a hook. */
const pipesInBash = 'exec < <(exec cat 2>&-) > >(exec cat 2>&-) 2> >(exec cat >&2); exec "$@"';

/** The pipeline runs in the background, so that the shell exits with the hook though a child holds the output. */
const pipesInSh = `exec 4<&0 5>&1
hook() { cat <&4 2>&- | "$@" 3>&- 4<&- 5>&- 6>&-; echo $? >&3; }
exit $({ { { hook "$@" 2>&1 >&6 | cat >&2; } 6>&1 | cat >&5; } 3>&1 & } | head -n 1)`;

/** The command with real pipes. Node gives a child sockets, on which `/dev/stdin` cannot be opened. */
export function onPipes(
  { command, args }: Command,
  folders = ['/bin', ...(process.env.PATH?.split(delimiter).filter(isAbsolute) ?? [])],
): Command {
  const bash = folders.map((folder) => join(folder, 'bash')).find(existsSync);
  return bash
    ? { command: bash, args: ['--norc', '-c', pipesInBash, 'bash', command, ...args] }
    : { command: '/bin/sh', args: ['-c', pipesInSh, 'sh', command, ...args] };
}

/** The process that the host would start for a handler, if `hostEnv` were its environment. */
export function launchOf(
  hook: Hook,
  places: Partial<HookPlaces>,
  hostEnv: NodeJS.ProcessEnv,
  envelope: JsonObject,
): Omit<ProcessOptions, 'cwd'> & { stdin: string } {
  const { streams, stdinEnding } = hookRulesOf(hook.host);
  const variables = variablesOf(hook, places);
  const env = { ...hostEnv, ...unset, ...variables, ...withoutPythonCaches };
  const start = commandOf(hook, variables, undefined, hostEnv);
  const stdin = JSON.stringify(envelope) + stdinEnding;
  return { env, stdin, ...(streams === 'pipes' ? onPipes(start) : start) };
}

export type Ending = Pick<ProcessResult, 'exitCode' | 'stdout' | 'stderr'> & Partial<ProcessResult>;

/** What the host does once the hooks that it started for one envelope have ended so. */
export function mergedVerdictOf(
  host: Host,
  runs: readonly { hook: Hook; ended: Ending }[],
  envelope?: JsonObject,
): Verdict {
  const told = runs.map(({ hook, ended }) => ({ ...hook, ...ended, timedOut: ended.ending === 'timeout' }));
  return judgeHooks(host, told, envelope);
}

/** What the host does once the hook has ended so, if no other hook answers. */
export function verdictOf(hook: Hook, ended: Ending, envelope?: JsonObject): Verdict {
  return mergedVerdictOf(hook.host, [{ hook, ended }], envelope);
}
