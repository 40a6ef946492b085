import type { HookTrust, Host } from '../../generated/types.ts';
import type { ProcessOptions } from '../processes/runner.ts';
import { readCodexHookTrust } from './codex/hook-trust.ts';

/** Undefined when the host lists no hook of that plugin. */
type HookTrustReader = (host: ProcessOptions, pluginId: string) => Promise<HookTrust | undefined>;

/** The hosts that run a plugin's hooks only after the user has reviewed them. */
export const hookTrustReaders: Readonly<Partial<Record<Host, HookTrustReader>>> = {
  codex: readCodexHookTrust,
};
