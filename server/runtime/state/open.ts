import { isObject } from '../../base/json.ts';
import { RequestError } from '../errors.ts';
import { loadDefault } from '../request/load-module.ts';
import type { PluginOptions } from '../worker-contract.ts';
import type { StateConfig, StateDefinition, StateHandle } from './define.ts';
import { dispatch, snapshotOf } from './dispatch.ts';
import { fileStore } from './file-store.ts';
import { memoryStore, type Store, sharedFolder, stateFolder } from './store.ts';

/** A store, and the end of the line of this process's calls to it. They take effect in the order made. */
interface Line {
  readonly store: Store;
  last: Promise<unknown>;
}

/** The lines that outlive a request, by lifetime and folder. */
const shared = new Map<string, Line>();

function isDefinition(value: unknown): value is StateDefinition {
  return isObject(value) && value.kind === 'state';
}

function lineFor(options: PluginOptions, { id, lifetime }: StateConfig): Line {
  const last = Promise.resolve();
  if (lifetime === 'request') return { store: memoryStore(), last };
  const folder = stateFolder(options.plugin.name, id);
  const name = `${lifetime} ${folder}`;
  const line = shared.get(name) ?? {
    store: lifetime === 'process' ? memoryStore() : fileStore(folder, sharedFolder(id)),
    last,
  };
  shared.set(name, line);
  return line;
}

/** The plugin's state, for one request. */
export async function openState(options: PluginOptions, signal: AbortSignal): Promise<StateHandle> {
  const definition = options.state && (await loadDefault(options.root, options.state));
  if (!isDefinition(definition)) {
    throw new RequestError(
      'AB4520',
      'The plugin has no state. Default-export defineState() from src/state.ts.',
    );
  }
  const { config } = definition;
  const line = lineFor(options, config);

  function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = line.last.then(work);
    line.last = done.catch(() => {});
    return done;
  }

  return {
    read: () => inTurn(() => snapshotOf(config, line.store.head(), 'read')),
    dispatch: (name, payload, given) =>
      inTurn(() => dispatch(config, line.store, { name, payload, options: given, signal })),
  };
}
