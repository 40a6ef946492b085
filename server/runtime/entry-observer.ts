import type { Observation } from './worker-contract.ts';

export type EntryObserver = <Message extends Observation | { readonly type: string }>(
  message: Message,
) => void;

/** Holds the invocation's id when an entry runs under the dev server, which then listens on descriptor 3. */
export const observedVariable = 'AGENT_BUNDLE_OBSERVED_INVOCATION';

/** Names a file whose `state` a test wants in place of `initial`. */
export const seedVariable = 'AGENT_BUNDLE_STATE_SEED';

let observed: { readonly invocationId: string | undefined } | undefined;

export function observedInvocationId(): string | undefined {
  if (!observed) {
    observed = { invocationId: process.env[observedVariable] || undefined };
    // The entry's own children have no such descriptor.
    delete process.env[observedVariable];
  }
  return observed.invocationId;
}

/** Reports to whoever started this entry with `runEntry`. Call it before any plugin code loads. */
export function entryObserver(): EntryObserver | undefined {
  if (observedInvocationId() === undefined) return undefined;
  const { writeFileSync } = process.getBuiltinModule('node:fs');
  return (message) => {
    try {
      // Blocking, so that a crash cannot lose it. The first newline ends anything that a plugin left there.
      writeFileSync(3, `\n${JSON.stringify(message)}\n`);
    } catch {
      // An observer that has gone must not change what the entry does.
    }
  };
}
