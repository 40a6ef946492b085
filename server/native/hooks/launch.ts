import type { NativeHook } from '../../../generated/types.ts';
import { entryOf, hookDialects } from '../../hosts/hook-dialects.ts';
import type { ProcessOptions } from '../../processes/runner.ts';

export interface HookPlaces {
  readonly root: string;
  readonly project: string;
  readonly data: string;
  readonly session: string;
  readonly envFile: string;
}

/** Any host's variables. They must not leak in from a terminal that a host started. */
const unset = Object.fromEntries(
  Object.values(hookDialects)
    .flatMap(({ variables: { envFile, ...lists } }) => [
      ...Object.values(lists).flat(),
      ...Object.values(envFile),
    ])
    .map((name) => [name, undefined]),
);

function variablesOf({ host, nativeEvent }: NativeHook, places: HookPlaces): Record<string, string> {
  const { variables } = hookDialects[host];
  const envFile = entryOf(variables.envFile, nativeEvent);
  const named = (['root', 'data', 'project', 'session'] as const).flatMap((place) =>
    variables[place].map((name) => [name, places[place]]),
  );
  return { ...Object.fromEntries(named), ...(envFile && { [envFile]: places.envFile }) };
}

export function timeoutSecondsOf({ host, nativeEvent, timeoutSeconds }: NativeHook): number {
  const dialect = hookDialects[host];
  return timeoutSeconds ?? entryOf(dialect.eventTimeoutSeconds, nativeEvent) ?? dialect.timeoutSeconds;
}

/** The process that the host would start for a handler. */
export function launchOf(hook: NativeHook, places: HookPlaces): ProcessOptions {
  const { usesUserShell, substitutesInCommand } = hookDialects[hook.host];
  const { command = '', args } = hook;
  const variables = variablesOf(hook, places);
  const substitute = (text: string): string =>
    text.replace(/\$\{(\w+)\}/g, (written, name: string) => entryOf(variables, name) ?? written);
  // Python would otherwise leave its caches in a published build.
  const env = { ...process.env, ...unset, ...variables, PYTHONDONTWRITEBYTECODE: '1' };
  const start = { cwd: places.project, env };
  if (args) return { ...start, command: substitute(command), args: args.map(substitute) };
  if (hook.shell === 'powershell')
    return { ...start, command: 'pwsh', args: ['-NoProfile', '-Command', command] };
  return {
    ...start,
    command: (usesUserShell && process.env.SHELL) || '/bin/sh',
    args: ['-c', substitutesInCommand ? substitute(command) : command],
  };
}
