import type { ReactElement } from 'react';
import type { EventFamily, Host, JsonObject } from '../../../generated/types.ts';
import type { configuredFamilies, families } from '../../hosts/contract/families.ts';
import type { Payload, PlainPayload } from '../../hosts/contract/payload.ts';
import type { AgentContext } from '../request/context.ts';

/** An event in the terms that all hosts share. */
export type CanonicalEvent<Family extends EventFamily = EventFamily> = {
  readonly event: Family;
  /** Differs for each event, even where two have the same envelope, as two resumes of a session do. */
  readonly idempotencyKey: string;
  readonly observedAt: string;
  /** Always 1. */
  readonly sequence: number;
  /** Only `source` is known of a run that no host is behind. */
  readonly provenance: {
    readonly source: 'native' | 'canonical';
    readonly host?: Host;
    readonly nativeEvent?: string;
    readonly hostContractRevision?: string;
  };
  readonly payload: Payload;
};

type If<Family extends EventFamily, Power, Value> = Power extends (typeof families)[Family][number]
  ? Value
  : never;

/** The answers that are legal for a family. An illegal field is `never`, as TypeScript lets a callback return extra ones. */
export type EventAnswer<Family extends EventFamily> = {
  readonly additionalContext?: If<Family, 'additionalContext', string>;
} & (
  | {
      readonly outcome: 'continue' | If<Family, 'allow', 'allow'> | If<Family, 'ask', 'ask'>;
      readonly reason?: string;
      readonly updatedInput?: If<Family, 'updatedInput', JsonObject>;
    }
  | If<Family, 'deny', { readonly outcome: 'deny'; readonly reason: string; readonly updatedInput?: never }>
);

/** What a gate's `<name>.view.tsx` is rendered with. */
export interface EventViewProps<Family extends EventFamily = EventFamily, Input = unknown> {
  readonly canonical: CanonicalEvent<Family>;
  /** The host's own envelope. It is empty when no host is behind the run. */
  readonly native: JsonObject;
  readonly signal: AbortSignal;
  readonly renderInput: Input;
}

export interface EventContext<Family extends EventFamily = EventFamily>
  extends AgentContext,
    Pick<EventViewProps<Family>, 'canonical' | 'native'> {
  /** Return this to answer with the view beside the handler, which is not loaded otherwise. */
  render(view: `./${string}.view.js`, input?: unknown): ReactElement;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a handler without a return statement continues.
type Answered<Answer> = Answer | void | Promise<Answer | void>;

export type EventHandler<Family extends EventFamily> = (
  context: EventContext<Family>,
) => Answered<EventAnswer<Family> | ReactElement>;

/** The default export of a module that the config's `hooks` names. */
export type HookHandler<Key extends keyof typeof configuredFamilies> = (
  event: PlainPayload,
  context: Omit<EventContext<(typeof configuredFamilies)[Key]>, 'render'>,
) => Answered<EventAnswer<(typeof configuredFamilies)[Key]>>;
