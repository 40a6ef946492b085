import type { ParamsOption } from 'openapi-fetch';
import type { paths } from '../generated/paths.ts';
import type { StreamMessages } from '../generated/streams.ts';
import type { Refusal } from '../generated/types.ts';

export type StreamPath = keyof StreamMessages;
export type StreamMessage<Path extends StreamPath> = StreamMessages[Path];

type Refused = { error: Refusal; response: Response };

/** A message, or the refusal that ends the stream. */
export type StreamItem<Message, End = Refused> =
  { data: Message; error?: never; response?: never } | (End & { data?: never });

export interface StreamConnection {
  /**
   * `open`: messages flow. `lost`: the client is trying again. `restarted`: the server is a new
   * process, so sequences start again and what was read before belongs to the old one.
   */
  state: 'open' | 'lost' | 'restarted';
}

export interface StreamControls {
  /** Ends the iteration, without an error. */
  signal?: AbortSignal;
  onConnection?: (connection: StreamConnection) => void;
}

type StreamOptions<Path extends StreamPath> = ParamsOption<paths[Path]['get']> & StreamControls;

export type StreamMethod<End = Refused> = <Path extends StreamPath>(
  path: Path,
  ...options: StreamControls extends StreamOptions<Path> ? [StreamOptions<Path>?] : [StreamOptions<Path>]
) => AsyncGenerator<StreamItem<StreamMessage<Path>, End>, void>;

export interface StreamParams {
  path?: Record<string, unknown>;
  query?: { after?: number };
  header?: Record<string, unknown>;
}

/** What all streaming operations have in common. */
export type AnyStream = Record<
  StreamPath,
  {
    get: {
      parameters: StreamParams;
      responses: {
        200: { content: { 'text/event-stream': unknown } };
        400: { content: { 'application/json': Refusal } };
      };
    };
  }
>;
