import type {
  AppChallenge,
  AppCloseReason,
  AppExchange,
  AppHostContext,
  AppOpened,
  AppStreamMessage,
  Diagnostic,
  WebAllowance,
} from '../../../generated/types.ts';
import type { Fields } from '../../base/json.ts';
import type { ProtocolSession } from '../protocol/types.ts';
import type { OpeningCall } from './call.ts';
import type { AppResource } from './resource.ts';

export interface BindingOptions {
  readonly session: ProtocolSession;
  readonly resource: AppResource;
  /** All of the server's tools. */
  readonly tools: readonly Fields[];
  /** The one that `call` is a call of. */
  readonly tool?: Fields;
  readonly call?: OpeningCall;
  readonly host: AppHostContext;
  /** The actions that need no challenge. */
  readonly allow?: WebAllowance;
}

/** One App in one frame, tied to one session. */
export interface Binding {
  readonly id: string;
  readonly ended: AbortSignal;
  describe(): AppOpened;
  isFollowed(): boolean;
  follow(after: number, signal: AbortSignal): AsyncGenerator<AppStreamMessage, void>;
  receive(message: Fields): Promise<AppExchange>;
  setHost(changes: AppHostContext): Promise<AppExchange>;
  challenges(): AppChallenge[];
  decide(challengeId: string, approved: boolean): Promise<AppExchange>;
  cancelCall(): Promise<AppExchange>;
  /** Shows a problem beside the App. */
  report(problem: Diagnostic): void;
  /** Tells the page that the newest build failed or, with no errors, that it no longer does. */
  setBuildErrors(errors: Diagnostic[]): void;
  /** Lets the App tear down first. */
  close(): Promise<AppExchange>;
  end(reason: AppCloseReason): void;
}

/** `begin` starts the call, and runs only once nothing can refuse the binding any more. */
export type Bind = (
  options: Omit<BindingOptions, 'call'>,
  begin: () => OpeningCall | undefined,
) => Promise<Binding>;

/** An App that has a page of its own. */
export interface ExposedApp {
  readonly server: string;
  readonly name: string;
  /** Without it, the server is asked which App has the name. */
  readonly resourceUri?: string;
  readonly tool?: string;
  readonly input?: Fields;
  readonly allow?: WebAllowance;
}
