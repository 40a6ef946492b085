// What a development install's two kinds of wrapper share: the launcher of a compiled hook, and `plain-hook.js`.
// A host waits for the second to load, so this imports little.
import { workPath } from '../../base/files/work-directory.ts';
import type { Hook } from '../../plugin/hooks/hooks.ts';
import { endpointFile } from '../../runtime/events/endpoint.ts';

export const withoutEpoch =
  'This development install has no build, so nothing ran. Start `agent-bundle dev` again, or reload the plugins.';

/** Where a wrapper finds the epoch that its host was last given, the server that takes receipts, and the state. */
export function wrapperPaths(
  projectRoot: string,
  host: string,
): Record<'record' | 'endpoint' | 'state', string> {
  return {
    record: workPath(projectRoot, 'dev', `${host}.json`),
    endpoint: workPath(projectRoot, endpointFile),
    state: workPath(projectRoot, 'state'),
  };
}

/** A host may run handlers with the same command only once for an event, so such duplicates keep one wrapped command. */
export function commandKey({ nativeEvent, type, command, args, shell }: Hook): string {
  return JSON.stringify([nativeEvent, type, command, args, shell]);
}
