import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { StateLifetime } from '../../../generated/types.ts';
import type { DeepReadonly } from '../deep-readonly.ts';

type EventSchemas = Readonly<Record<string, StandardSchemaV1>>;

type StateEvent<Events extends EventSchemas> = {
  [Name in keyof Events]: {
    readonly name: Name;
    readonly payload: StandardSchemaV1.InferOutput<Events[Name]>;
  };
}[keyof Events];

export interface StateConfig<
  Schema extends StandardSchemaV1 = StandardSchemaV1,
  Events extends EventSchemas = EventSchemas,
  Next = StandardSchemaV1.InferInput<Schema>,
> {
  /** Names the stored state. A new id starts again from `initial`. */
  readonly id: string;
  /** `workspace` is a state on disk for each of the user's projects, and `user` is one for all of them. */
  readonly lifetime: StateLifetime;
  readonly schema: Schema;
  readonly initial: NoInfer<StandardSchemaV1.InferInput<Schema>>;
  /** The schema of each event's payload, by the event's name. */
  readonly events: Events;
  /** Gives the next state. It must be pure, since it runs again when another process commits first. */
  reduce(state: StandardSchemaV1.InferOutput<Schema>, event: StateEvent<Events>): Next;
  /** Starts at 1. Raise it when stored state no longer fits `schema`. */
  readonly version?: number;
  /** By version, from 2: turns the state of the version before into that version's. */
  readonly migrations?: Readonly<Record<number, Migration>>;
}

/** Declared as a method, so that an author may name the type of the old state. */
type Migration = { migrate(previous: unknown): unknown }['migrate'];

export interface StateDefinition<
  Schema extends StandardSchemaV1 = StandardSchemaV1,
  Events extends EventSchemas = EventSchemas,
> {
  readonly kind: 'state';
  readonly config: StateConfig<Schema, Events>;
}

export interface StateSnapshot<State = unknown> {
  /** How many events have been committed. */
  readonly revision: number;
  readonly state: State;
}

export interface DispatchOptions {
  /** An event whose key has been committed before is not applied again. */
  readonly idempotencyKey: string;
  /** Refuses the event, with AB4523, if the state is at any other revision. */
  readonly expectedRevision?: number;
}

export interface StateHandle<
  Schema extends StandardSchemaV1 = StandardSchemaV1,
  Events extends EventSchemas = EventSchemas,
> {
  read(): Promise<StateSnapshot<StandardSchemaV1.InferOutput<Schema>>>;
  dispatch<Name extends keyof Events & string>(
    name: Name,
    payload: StandardSchemaV1.InferInput<Events[Name]>,
    options: DispatchOptions,
  ): Promise<StateSnapshot<StandardSchemaV1.InferOutput<Schema>> & { readonly replayed: boolean }>;
}

/** The definition as the compiler reads it. A schema's insides may be circular, so only its mark is kept. */
function outline<Schema extends StandardSchemaV1, Events extends EventSchemas>(
  config: StateConfig<Schema, Events>,
): unknown {
  const mark = (schema?: StandardSchemaV1): unknown => (schema?.['~standard'] ? { '~standard': true } : {});
  const events = Object.entries(config.events ?? {}).map(([name, schema]) => [name, mark(schema)]);
  const checked = config.schema?.['~standard']?.validate(config.initial);
  return {
    kind: 'state',
    config: { ...config, schema: mark(config.schema), events: config.events && Object.fromEntries(events) },
    initialIssue: checked instanceof Promise ? undefined : checked?.issues?.[0]?.message,
  };
}

/** The default export of `src/state.ts`. */
export function defineState<
  Schema extends StandardSchemaV1,
  Events extends EventSchemas,
  // Without `const`, a literal that the reducer returns would widen and miss its enum.
  const Next extends DeepReadonly<StandardSchemaV1.InferInput<Schema>>,
>(config: StateConfig<Schema, Events, Next>): StateDefinition<Schema, Events> {
  return Object.defineProperty({ kind: 'state', config }, 'toJSON', { value: () => outline(config) });
}
