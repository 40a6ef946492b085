import type { HookTrust, Host } from '../../generated/types.ts';
import { readCodexHookTrust } from './codex/hook-trust.ts';
import type { TrustQuestion } from './contract/install.ts';

/** `disabled` when a hook is turned off. Undefined when the host lists no hook of that plugin. */
type HookTrustReader = (question: TrustQuestion) => Promise<HookTrust | 'disabled' | undefined>;

/** The hosts that run a plugin's hooks only after the user has reviewed them. */
export const hookTrustReaders: Readonly<Partial<Record<Host, HookTrustReader>>> = {
  codex: readCodexHookTrust,
};
