import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { AppRequestOptions } from './channel.ts';
import type { AppClientError } from './error.ts';
import type { Fields } from './messages.ts';

/**
 * `agent-bundle types` fills this in: `tools` gives each tool's route by its id, and `handwritten` the ids of the
 * servers that have no routes.
 */
// biome-ignore lint/suspicious/noEmptyInterface: a project's generated types add to it.
export interface Register {}

export type ToolId = `tool:${string}/${string}`;

type Json = string | number | boolean | null | undefined | Json[] | { [key: string]: Json };

/** What is left of a value after it has been sent as JSON. */
type Sent<Value> = Value extends Json
  ? Value
  : Value extends { toJSON(): infer Written }
    ? Written
    : { -readonly [Key in keyof Value]: unknown extends Value[Key] ? Value[Key] : Sent<Value[Key]> };

/** Only an object becomes `structuredContent`, and a type does not tell which value JSX renders. */
type Structured<Value> = unknown extends Value
  ? unknown
  : Value extends { readonly type: unknown; readonly props: unknown; readonly key: unknown }
    ? unknown
    : Value extends readonly unknown[]
      ? undefined
      : Value extends object
        ? Sent<Value>
        : undefined;

type SchemaOf<Route, Key extends string> = Route extends { readonly config: infer Config }
  ? Exclude<Config[Key & keyof Config], undefined>
  : never;

type InputOf<Route, Schema = SchemaOf<Route, 'inputSchema'>> = [Schema] extends [never]
  ? Record<string, never>
  : Schema extends StandardSchemaV1
    ? StandardSchemaV1.InferInput<Schema>
    : never;

type ReturnOf<Route> = Route extends { handler(...args: never[]): infer Returned }
  ? Awaited<Returned>
  : unknown;

type ResultOf<Route, Schema = SchemaOf<Route, 'resultSchema'>> = Structured<
  [Schema] extends [never]
    ? ReturnOf<Route>
    : Schema extends StandardSchemaV1
      ? StandardSchemaV1.InferOutput<Schema>
      : unknown
>;

type Routes = Register extends { tools: infer Tools } ? Tools : Record<never, never>;
type RouteId = keyof Routes;

/** What a call of the tool takes: its `inputSchema`, before defaults apply. */
export type ToolInput<Id extends RouteId> = Id extends unknown ? InputOf<Routes[Id]> : never;

/** What a call of the tool gives: its `resultSchema`, or else the value that its handler returns. */
export type ToolResult<Id extends RouteId> = Id extends unknown ? ResultOf<Routes[Id]> : never;

type CallArguments<Input> =
  Record<never, never> extends Input
    ? [input?: Input, options?: AppRequestOptions]
    : [input: Input, options?: AppRequestOptions];

interface RouteMethods {
  /** Calls a tool of the App's own server, and resolves with its `structuredContent`. */
  call<Id extends RouteId>(routeId: Id, ...rest: CallArguments<ToolInput<Id>>): Promise<ToolResult<Id>>;
  /** The arguments of the call that opened the App. */
  onToolInput<Id extends RouteId>(routeId: Id, listener: (input: ToolInput<Id>) => void): () => void;
  /** That call's `structuredContent`, and its whole result. */
  onToolResult<Id extends RouteId>(
    routeId: Id,
    listener: (value: ToolResult<Id>, result: Fields) => void,
  ): () => void;
  onToolError(routeId: RouteId, listener: (error: AppClientError) => void): () => void;
}

/** For tools whose types are the author's word. */
export interface DeclaredMethods<Id = ToolId> {
  /** Calls a tool of the App's own server, and resolves with its `structuredContent`. */
  call<Result = unknown>(routeId: Id, input?: object, options?: AppRequestOptions): Promise<Result>;
  /** The arguments of the call that opened the App. */
  onToolInput<Input = Fields>(routeId: Id, listener: (input: Input) => void): () => void;
  /** That call's `structuredContent`, and its whole result. */
  onToolResult<Result = unknown>(routeId: Id, listener: (value: Result, result: Fields) => void): () => void;
  onToolError(routeId: Id, listener: (error: AppClientError) => void): () => void;
}

export type ToolMethods = Register extends { tools: unknown }
  ? RouteMethods & (Register extends { handwritten: infer Id } ? DeclaredMethods<Id> : unknown)
  : DeclaredMethods;
