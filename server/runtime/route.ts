import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { ReactElement } from 'react';
import type { JsonObject, ToolAnnotations, ToolExecution } from '../../generated/types.ts';
import type { DeepReadonly } from './deep-readonly.ts';
import type { AgentContext } from './request/context.ts';
import type { McpContext } from './request/mcp-context.ts';

export interface RouteConfig {
  /** A name for people. */
  readonly title?: string;
  /** What the model reads to decide when to use this route. */
  readonly description?: string;
  readonly render?: {
    /** How long a request may take. The default is a minute, the most a day. */
    readonly maxElapsedMs?: number;
  };
}

export interface ToolConfig<Input = StandardSchemaV1, Result = StandardSchemaV1> extends RouteConfig {
  readonly annotations?: ToolAnnotations;
  /** Checks the arguments. Without it the tool takes none. */
  readonly inputSchema?: Input;
  /** Checks the structured result. */
  readonly resultSchema?: Result;
  /** What clients are shown, in place of the JSON Schema derived from `inputSchema`. */
  readonly inputJsonSchema?: JsonObject;
  /** The name of the App, of the same server, that shows the result. */
  readonly app?: string;
  /** Keeps the tool from the model, so that only the server's Apps call it. */
  readonly visibility?: 'app';
  /** On the command line, exit with the result's `exitCode`. */
  readonly exitCode?: 'result';
  /** Lets a client have a task at once, and fetch the result later. */
  readonly execution?: ToolExecution;
}

/** Values of which those that start as the user has typed are offered, or a function that chooses. */
type Completer =
  | readonly string[]
  | ((
      typed: string,
      context: AgentContext & {
        /** The other arguments, as far as the user has given them. */
        readonly arguments: Readonly<Record<string, string | undefined>>;
      },
    ) => readonly string[] | Promise<readonly string[]>);

type Completers<Input> = { readonly [Name in keyof Input]?: Completer };

export interface ResourceConfig<Uri extends string = string> extends RouteConfig {
  /** A URI, or an RFC 6570 template whose variables are the handler's input. */
  readonly uri: Uri;
  readonly mimeType?: string;
  /** Suggestions for the template's variables. */
  readonly complete?: NoInfer<Completers<UriVariables<Uri>>>;
}

export interface PromptConfig<Input = StandardSchemaV1> extends RouteConfig {
  /** Checks the arguments, which MCP sends as strings. */
  readonly inputSchema?: Input;
  /** Suggestions for the arguments. */
  readonly complete?: NoInfer<
    Completers<Input extends StandardSchemaV1 ? StandardSchemaV1.InferInput<Input> : Record<string, never>>
  >;
}

/** JSX, a string, a JSON value, or nothing. */
// biome-ignore lint/suspicious/noConfusingVoidType: a handler without a return statement is valid.
export type RouteResult = ReactElement | string | number | boolean | object | null | void;

export type Handler<Input, Result, Context = McpContext> = (
  input: Input,
  context: Context,
) => Result | Promise<Result>;

export interface Route<Kind, Config, Run> {
  readonly kind: Kind;
  readonly config: Config;
  readonly handler: Run;
}

export type InputOf<Schema> = Schema extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<Schema>
  : Record<never, never>;

export type ResultOf<Schema> = Schema extends StandardSchemaV1
  ? DeepReadonly<StandardSchemaV1.InferInput<Schema>> | ReactElement
  : RouteResult;

type Split<List extends string> = List extends `${infer First},${infer Rest}` ? First | Split<Rest> : List;

type Variables<Spec extends string> = {
  [Each in Spec as Each extends `${infer Name}${'*' | `:${string}`}` ? Name : Each]: Each extends `${string}*`
    ? string[]
    : string;
};

type Expression<Body extends string> = Body extends `${'?' | '&'}${infer List}`
  ? Partial<Variables<Split<List>>>
  : Variables<Split<Body extends `${'+' | '#' | '.' | '/' | ';'}${infer List}` ? List : Body>>;

/** `notes://{id}{?format}` gives `{ id: string; format?: string }`. */
export type UriVariables<Uri extends string> = string extends Uri
  ? Record<string, string | string[] | undefined>
  : Uri extends `${string}{${infer Body}}${infer Rest}`
    ? Expression<Body> & UriVariables<Rest>
    : Record<never, never>;

/** A route as the runtime sees it, whatever its schemas are. */
export type LoadedRoute = Route<string, ToolConfig & Partial<ResourceConfig>, Handler<unknown, unknown>>;
