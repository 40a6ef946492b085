import type { AppPeer, AppRequestOptions } from './channel.ts';
import type { Fields } from './messages.ts';
import type { ToolMethods } from './tools.ts';

export interface AppClientOptions extends AppPeer {
  readonly appInfo: { readonly name: string; readonly version: string };
  /** How long a request waits for its answer. The default is 15,000, and no limit where a host may ask the user. */
  readonly timeoutMs?: number;
}

/** What the host has said about the App's surroundings. */
export interface AppHostContext extends Fields {
  readonly theme?: 'light' | 'dark';
  readonly displayMode?: 'inline' | 'fullscreen' | 'pip';
  readonly locale?: string;
  readonly timeZone?: string;
}

export interface HostMethods {
  /** Greets the host, once. `call` and `request` do so if need be. */
  connect(): Promise<{
    readonly hostInfo: Fields;
    readonly hostCapabilities: Fields;
    readonly hostContext: AppHostContext;
  }>;
  /** Any other request of MCP Apps, such as `ui/open-link`. */
  request(method: string, params?: object, options?: AppRequestOptions): Promise<Fields>;
  onToolCancelled(listener: (event: { readonly reason?: string }) => void): () => void;
  onHostContext(listener: (context: AppHostContext) => void): () => void;
  /** Rejects what is pending and connects anew. Listeners stay, and so does what `peer` leaves out. */
  rebind(peer?: AppPeer): ReturnType<HostMethods['connect']>;
  /** Rejects what is pending, and ends the client for good. */
  dispose(): void;
}

/** Each `on…` returns a function that ends the listening. A late listener hears what it has missed. */
export type AppClient = HostMethods & ToolMethods;
