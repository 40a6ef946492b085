import type { StateCommit } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import { RequestError } from '../errors.ts';
import type { AgentContext } from '../request/context.ts';
import { loadDefault } from '../request/load-module.ts';
import type { PluginOptions } from '../worker-contract.ts';
import type { DispatchOptions, StateConfig, StateDefinition, StateHandle, StateSnapshot } from './define.ts';
import { fileStore } from './file-store.ts';
import { withSeed } from './seed.ts';
import { digest, memoryStore, type Store, sharedFolder, stateFolder, workspaceFolder } from './store.ts';
import { budgets, checkEvent, checkState, stateOf } from './values.ts';
import { isNoProject, workspaceOf } from './workspace.ts';

const { setTimeout: delay } = process.getBuiltinModule('node:timers/promises');

type Dispatched = StateSnapshot & { readonly replayed: boolean };

interface Dispatch {
  readonly name: string;
  readonly payload: unknown;
  /** Builds do not check types, so these may be missing. */
  readonly options: Partial<DispatchOptions> | undefined;
  readonly signal: AbortSignal;
  /** Is shown the state that the event is tried on. */
  see?(snapshot: StateSnapshot): unknown;
}

async function snapshotOf(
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

/** Applies an event to the newest state, and starts over whenever another process commits first. */
export async function dispatch(
  config: StateConfig,
  store: Store,
  { name, payload, options, signal, see }: Dispatch,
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
    see?.(current);
    // A key that is newer than the head means that the head has moved on since it was read.
    if (earlier && earlier.revision <= current.revision) {
      if (earlier.event === event.digest) return { ...current, replayed: true };
      const message = `This idempotency key belongs to a different event, at revision ${earlier.revision}. Use a new key.`;
      throw new RequestError('AB4522', message);
    }
    if (expectedRevision !== undefined && current.revision !== expectedRevision) {
      const message = `The state is at revision ${current.revision}, not ${expectedRevision}. Read it again, and retry.`;
      throw new RequestError('AB4523', message);
    }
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

/** A store, and the last of this process's calls to it. They take effect in the order made. */
interface Queue {
  readonly store: Store;
  last: Promise<unknown>;
}

/** The queues that outlive a request, by lifetime and folder. */
const shared = new Map<string, Queue>();

function isDefinition(value: unknown): value is StateDefinition {
  return isObject(value) && value.kind === 'state';
}

type Facts = Pick<AgentContext, 'invocation' | 'workspace'>;

function workspaceFor(id: string, { invocation, workspace }: Facts): string {
  function refuse(reason: string): never {
    const message = `The state "${id}" is kept for each workspace, and this request has none. ${reason}`;
    throw new RequestError('AB4529', message);
  }
  if (workspace.state === 'unavailable') refuse(workspace.reason);
  const { root } = workspace.value;
  // A client that names no project may start every project's server in the same folder.
  if (invocation.surface === 'mcp' && workspace.source === 'cwd' && isNoProject(root))
    refuse(`The client started the server in ${root}, and named no project.`);
  return workspaceOf(root);
}

function queueFor(options: PluginOptions, { id, lifetime }: StateConfig, facts: Facts): Queue {
  const last = Promise.resolve();
  if (lifetime === 'request') return { store: memoryStore(), last };
  const root = process.env.AGENT_BUNDLE_STATE_ROOT;
  const folder = stateFolder(options.plugin.name, id, root);
  const workspace = lifetime === 'workspace' ? workspaceFor(id, facts) : undefined;

  function openStore(): Store {
    if (lifetime === 'process') return memoryStore();
    if (workspace === undefined) return fileStore(folder, sharedFolder(id, root));
    const store = fileStore(workspaceFolder(folder, workspace));
    return { ...store, commit: (previous, next) => store.commit(previous, { ...next, workspace }) };
  }

  const name = JSON.stringify([lifetime, folder, workspace]);
  const queue = shared.get(name) ?? { store: openStore(), last };
  shared.set(name, queue);
  return queue;
}

/** The plugin's state, for one request. `onSeen` gets each revision before the route's code can change its copy. */
export async function openState(
  options: PluginOptions,
  context: Facts & Pick<AgentContext, 'signal'>,
  onSeen?: (snapshot: StateSnapshot) => void,
): Promise<StateHandle> {
  const definition = options.state && (await loadDefault(options.root, options.state));
  if (!isDefinition(definition)) {
    throw new RequestError(
      'AB4520',
      'The plugin has no state. Default-export defineState() from src/state.ts.',
    );
  }
  const config = await withSeed(definition.config);
  const queue = queueFor(options, config, context);
  const { signal } = context;
  let lastSeen: number | undefined;

  function see<Snapshot extends StateSnapshot>(snapshot: Snapshot): Snapshot {
    const { revision, state } = snapshot;
    if (revision !== lastSeen) onSeen?.({ revision, state });
    lastSeen = revision;
    return snapshot;
  }

  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = queue.last.then(work);
    queue.last = done.catch(() => {});
    return done;
  }

  return {
    read: () => inTurn(() => snapshotOf(config, queue.store.head(), 'read').then(see)),
    dispatch: (name, payload, given) =>
      inTurn(() => dispatch(config, queue.store, { name, payload, options: given, signal, see }).then(see)),
  };
}
