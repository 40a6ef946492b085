import type { AppPeer, AppRequestOptions } from './channel.ts';
import type { AppClientError } from './error.ts';
import type { Fields } from './messages.ts';

export interface AppClientOptions extends AppPeer {
  readonly appInfo: { readonly name: string; readonly version: string };
  /** How long a request waits for its answer. The default is 15,000. */
  readonly timeoutMs?: number;
}

/** What the host has said about the App's surroundings. */
export interface AppHostContext extends Fields {
  readonly theme?: 'light' | 'dark';
  readonly displayMode?: 'inline' | 'fullscreen' | 'pip';
  readonly locale?: string;
  readonly timeZone?: string;
}

export type ToolId = `tool:${string}/${string}`;

/** Each `on…` returns a function that ends the listening. A late listener hears what it has missed. */
export interface AppClient {
  /** Greets the host, once. `call` and `request` do so if need be. */
  connect(): Promise<{
    readonly hostInfo: Fields;
    readonly hostCapabilities: Fields;
    readonly hostContext: AppHostContext;
  }>;
  /** Calls a tool of the App's own server, and resolves with its `structuredContent`. */
  call<Result = unknown>(routeId: ToolId, input?: object, options?: AppRequestOptions): Promise<Result>;
  /** Any other request of MCP Apps, such as `ui/open-link`. */
  request(method: string, params?: object, options?: AppRequestOptions): Promise<Fields>;
  /** The arguments of the call that opened the App. */
  onToolInput<Input = Fields>(routeId: ToolId, listener: (input: Input) => void): () => void;
  /** That call's `structuredContent`, and its whole result. */
  onToolResult<Result = unknown>(
    routeId: ToolId,
    listener: (value: Result, result: Fields) => void,
  ): () => void;
  onToolError(routeId: ToolId, listener: (error: AppClientError) => void): () => void;
  onToolCancelled(listener: (event: { readonly reason?: string }) => void): () => void;
  onHostContext(listener: (context: AppHostContext) => void): () => void;
  /** Rejects what is pending and connects anew. Listeners stay, and so does what `peer` leaves out. */
  rebind(peer?: AppPeer): ReturnType<AppClient['connect']>;
  /** Rejects what is pending, and ends the client for good. */
  dispose(): void;
}
