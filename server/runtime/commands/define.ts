import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { AgentContext } from '../request/context.ts';
import type { Handler, InputOf, ResultOf, Route, ToolConfig } from '../route.ts';

type Written<Schema> = Schema extends StandardSchemaV1
  ? StandardSchemaV1.InferInput<Schema>
  : Record<never, never>;

export interface CommandConfig<Input = StandardSchemaV1, Result = StandardSchemaV1>
  extends Omit<ToolConfig<Input, Result>, 'title' | 'annotations' | 'visibility'> {
  /** Other names for the command's last word. */
  readonly aliases?: readonly string[];
  /** The keys that are given by position, in order. An array may come last, and takes the rest. */
  readonly positionals?: readonly NoInfer<keyof Written<Input> & string>[];
}

/** The default export of `src/cli/<word>/…/<word>.ts(x)`. */
export function defineCommand<
  Input extends StandardSchemaV1 | undefined = undefined,
  Result extends StandardSchemaV1 | undefined = undefined,
  const Returned extends ResultOf<Result> = ResultOf<Result>,
>(
  config: CommandConfig<Input, Result>,
  handler: Handler<InputOf<Input>, Returned, AgentContext>,
): Route<'cli', CommandConfig<Input, Result>, Handler<InputOf<Input>, ResultOf<Result>, AgentContext>> {
  return { kind: 'cli', config, handler };
}

interface FlagConfig<Value, MayRelax> {
  /** In place of the key in kebab case. */
  readonly name?: string;
  /** Other names. One letter takes one dash. */
  readonly aliases?: readonly string[];
  readonly description?: string;
  /** The value when the command line gives none. */
  readonly default?: Value;
  /** Leaves the key to `mapInput`. Name the key in `defineCliProjection`'s second type argument too. */
  readonly required?: MayRelax extends true ? false : never;
}

interface ProjectionBase {
  /** The command's words. The default is the tool's name. */
  readonly command?: readonly [string, ...string[]];
  /** Other names for the last word. */
  readonly aliases?: readonly string[];
  readonly description?: string;
  /** Exit with the result's `exitCode`. */
  readonly exitCode?: 'result';
  /** Whether it runs only with `--yes`. It does unless the tool has `readOnlyHint`. */
  readonly confirm?: boolean;
}

interface FlagProjection<Input, Relaxed extends keyof Input> extends ProjectionBase {
  readonly input?: never;
  readonly positionals?: readonly (keyof Input & string)[];
  readonly flags?: {
    readonly [Key in keyof Input]?: FlagConfig<Input[Key], Key extends Relaxed ? true : false>;
  };
  /** Runs after the flags' defaults, and before the tool's schema. */
  readonly mapInput?: (input: Omit<Input, Relaxed> & Partial<Pick<Input, Relaxed>>) => Input | Promise<Input>;
}

interface JsonProjection extends ProjectionBase {
  /** Take the whole input from `--input`, and make no flags. */
  readonly input: 'json';
  readonly positionals?: never;
  readonly flags?: never;
  readonly mapInput?: never;
}

export type CliProjectionConfig<Input = Record<string, unknown>, Relaxed extends keyof Input = keyof Input> =
  FlagProjection<Input, Relaxed> | JsonProjection;

type ToolInput<Tool> = Tool extends { readonly config: { readonly inputSchema?: infer Schema } }
  ? Written<NonNullable<Schema>>
  : Record<string, unknown>;

/**
 * The default export of `src/mcp/<server>/tools/<name>.cli.ts`.
 * `Tool` is `typeof` the tool, and `Relaxed` the keys that have `required: false`.
 */
export function defineCliProjection<
  Tool = unknown,
  Relaxed extends keyof ToolInput<Tool> = unknown extends Tool ? keyof ToolInput<Tool> : never,
>(
  config: NoInfer<CliProjectionConfig<ToolInput<Tool>, Relaxed>>,
): { readonly kind: 'cli-projection'; readonly config: CliProjectionConfig<ToolInput<Tool>, Relaxed> } {
  return { kind: 'cli-projection', config };
}

/** What the default export of `src/scripts/<name>.ts(x)` is given. */
export interface ScriptProps {
  readonly argv: readonly string[];
  /** Aborts on SIGINT and SIGTERM, and when the reader of stdout has gone. */
  readonly signal: AbortSignal;
}
