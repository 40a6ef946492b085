import type {
  InspectorStatus,
  McpAnswer,
  McpCatalog,
  McpLaunchConfig,
  McpOperation,
  McpOperationResponse,
  McpRevision,
  McpSession,
  McpSessionEntry,
  McpSessionList,
  McpSessionMessage,
  McpSessionRequest,
  ReplayGap,
} from '../../../generated/types.ts';
import type { Fields } from '../../base/json.ts';
import type { Frame } from '../../base/jsonrpc/frames.ts';
import type { BoundedLog } from '../../base/trace/bounded-log.ts';
import type { EpochLease } from '../../plugin/artifact/types.ts';

export interface SessionRequestOptions {
  /** Tells the server that the request is cancelled, and rejects. */
  readonly signal?: AbortSignal;
  /** The name by which `cancel` finds it. The default is a new one. */
  readonly requestId?: string;
  readonly correlationId?: string;
  onProgress?(params: Fields): void;
}

/** One server of one epoch. Whatever keeps an answer from coming rejects with AB8019. */
export interface ProtocolSession {
  readonly id: string;
  /** The session's own, released when it closes. */
  readonly lease: Omit<EpochLease, 'release'>;
  readonly log: Pick<BoundedLog<McpSessionEntry, ReplayGap>, 'latest' | 'replay'>;
  /** Aborts when the session closes. */
  readonly closed: AbortSignal;
  describe(): McpSession;
  /** Resolves with the last answer, which may hold an error. The server's questions wait for `answer` meanwhile. */
  request(method: string, params?: Fields, options?: SessionRequestOptions): Promise<Frame>;
  operate(operation: McpOperation, signal?: AbortSignal): Promise<McpOperationResponse>;
  catalog(signal?: AbortSignal): Promise<McpCatalog>;
  config(): McpLaunchConfig;
  follow(after: number, signal: AbortSignal): AsyncGenerator<McpSessionMessage, void>;
  cancel(requestId: string): boolean;
  answer(answer: McpAnswer): Promise<boolean>;
  restart(revision?: McpRevision): Promise<void>;
  /** Keeps the session from making way for a new one, until the result is called. */
  hold(): () => void;
  close(reason?: string): Promise<void>;
}

export interface McpSessions {
  open(request: McpSessionRequest): Promise<ProtocolSession>;
  /** Throws AB8015 when there is none. */
  get(id: string): ProtocolSession;
  list(): McpSessionList;
  readonly inspector: Inspector;
  /** Closes them all. */
  close(): Promise<void>;
}

/** The user's own MCP Inspector. One runs at a time. */
export interface Inspector {
  status(): InspectorStatus;
  /** Ends one that runs for another session. It runs until its session closes, which keeps the epoch for it. */
  launch(session?: ProtocolSession): Promise<InspectorStatus>;
  close(): Promise<void>;
}
