import type { HookTrust } from '../../../generated/types.ts';
import { type Fields, fields } from '../../mcp/frames.ts';
import type { ProcessOptions } from '../../processes/runner.ts';
import { listOf } from '../stream-fields.ts';
import { withAppServer } from './piped-server.ts';

const patienceMs = 15_000;

/** The hooks of one plugin in an answer to `hooks/list`. */
export function hooksIn(listing: unknown, pluginId: string): Fields[] {
  return listOf(fields(listing).data)
    .flatMap(({ hooks }) => listOf(hooks))
    .filter(({ key }) => String(key).startsWith(`${pluginId}:`));
}

function trustIn(listing: unknown, pluginId: string): HookTrust | undefined {
  const states = hooksIn(listing, pluginId).map(({ trustStatus }) => trustStatus);
  if (states.length === 0) return undefined;
  if (states.includes('modified')) return 'modified';
  if (states.includes('untrusted')) return 'untrusted';
  return states.every((state) => state === 'trusted' || state === 'managed') ? 'trusted' : 'unknown';
}

/** Asks the app server's `hooks/list`. Trust is the user's to give, so nothing else is sent. */
export function readCodexHookTrust(codex: ProcessOptions, pluginId: string): Promise<HookTrust | undefined> {
  return withAppServer(codex, AbortSignal.timeout(patienceMs), async (call) =>
    trustIn(await call('hooks/list', { cwds: [codex.cwd] }), pluginId),
  );
}
