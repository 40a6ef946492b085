import type { StateCommit } from '../../../generated/types.ts';
import { RequestError } from '../errors.ts';
import type { DispatchOptions, StateConfig, StateSnapshot } from './define.ts';
import type { Store } from './store.ts';
import { digest } from './store.ts';
import { budgets, checkEvent, checkState, stateOf } from './values.ts';

const { setTimeout: delay } = process.getBuiltinModule('node:timers/promises');

type Dispatched = StateSnapshot & { readonly replayed: boolean };

export interface Dispatch {
  readonly name: string;
  readonly payload: unknown;
  /** Builds do not check types, so these may be missing. */
  readonly options: Partial<DispatchOptions> | undefined;
  readonly signal: AbortSignal;
}

export async function snapshotOf(
  config: StateConfig,
  head: StateCommit | undefined,
  use: 'read' | 'change',
): Promise<StateSnapshot> {
  return { revision: head?.receipt.revision ?? 0, state: await stateOf(config, head, use) };
}

function checkOptions({ idempotencyKey, expectedRevision }: Partial<DispatchOptions> = {}): DispatchOptions {
  if (typeof idempotencyKey !== 'string' || idempotencyKey === '') {
    throw new RequestError('AB4521', 'dispatch() needs an `idempotencyKey`, such as `ctx.invocation.id`.');
  }
  if (expectedRevision !== undefined && !Number.isSafeInteger(expectedRevision)) {
    throw new RequestError('AB4521', '`expectedRevision` must be a revision that read() gave.');
  }
  return { idempotencyKey, expectedRevision };
}

function checkRevision(revision: number, expected = revision): void {
  if (revision !== expected) {
    const message = `The state is at revision ${revision}, not ${expected}. Read it again, and retry.`;
    throw new RequestError('AB4523', message);
  }
}

/** Applies an event to the newest state, and starts over whenever another process commits first. */
export async function dispatch(
  config: StateConfig,
  store: Store,
  { name, payload, options, signal }: Dispatch,
): Promise<Dispatched> {
  const deadline = performance.now() + budgets.commitMs;
  const { idempotencyKey, expectedRevision } = checkOptions(options);
  const key = digest(idempotencyKey);
  const event = await checkEvent(config, name, payload);

  function checkTime(): void {
    signal.throwIfAborted();
    if (performance.now() < deadline) return;
    const message = `"${name}" was not committed within ${budgets.commitMs} ms. Retry with the same key.`;
    throw new RequestError('AB4524', message);
  }

  async function attempt(): Promise<Dispatched | undefined> {
    const head = store.head();
    const earlier = head?.receipt.key === key ? head.receipt : store.findKey(key);
    const current = await snapshotOf(config, head, 'change');
    // A key that is newer than the head means that the head has moved on since it was read.
    if (earlier && earlier.revision <= current.revision) {
      if (earlier.event === event.digest) return { ...current, replayed: true };
      const message = `This idempotency key belongs to a different event, at revision ${earlier.revision}. Use a new key.`;
      throw new RequestError('AB4522', message);
    }
    checkRevision(current.revision, expectedRevision);
    const reduced = config.reduce(current.state, { name, payload: event.payload });
    const { stored, state } = await checkState(config, name, reduced);
    checkTime();
    const revision = current.revision + 1;
    const receipt = { revision, key, event: event.digest };
    const next: StateCommit = {
      format: 1,
      id: config.id,
      version: config.version ?? 1,
      receipt,
      state: stored,
    };
    return store.commit(head, next) ? { revision, state, replayed: false } : undefined;
  }

  for (;;) {
    checkTime();
    const dispatched = await attempt();
    if (dispatched) return dispatched;
    // A random pause keeps writers from colliding in step. It does not grow, or the longest waiter would starve.
    await delay(Math.random() * 15);
  }
}
