import type { StandardSchemaV1 } from '@standard-schema/spec';
import type {
  Handler,
  InputOf,
  PromptConfig,
  ResourceConfig,
  ResultOf,
  Route,
  RouteResult,
  ToolConfig,
  UriVariables,
} from '../route.ts';

export * from '../commands/define.ts';
export * from '../events/define.ts';
export type { PromptConfig, ResourceConfig, RouteResult, ToolConfig } from '../route.ts';

/** The default export of `src/mcp/<server>/tools/<name>.ts(x)`. */
export function defineTool<
  Input extends StandardSchemaV1 | undefined = undefined,
  Result extends StandardSchemaV1 | undefined = undefined,
  // Without `const`, a handler's `{ unit: 'chars' }` would widen to a string and miss its enum.
  const Returned extends ResultOf<Result> = ResultOf<Result>,
>(
  config: ToolConfig<Input, Result>,
  handler: Handler<InputOf<Input>, Returned>,
): Route<'tool', ToolConfig<Input, Result>, Handler<InputOf<Input>, Returned>> {
  return { kind: 'tool', config, handler };
}

/** The default export of `src/mcp/<server>/resources/<name>.ts(x)`. */
export function defineResource<Uri extends string>(
  config: ResourceConfig<Uri>,
  handler: Handler<UriVariables<Uri>, RouteResult>,
): Route<'resource', ResourceConfig<Uri>, Handler<UriVariables<Uri>, RouteResult>> {
  return { kind: 'resource', config, handler };
}

/** The default export of `src/mcp/<server>/prompts/<name>.ts(x)`. */
export function definePrompt<Input extends StandardSchemaV1 | undefined = undefined>(
  config: PromptConfig<Input>,
  handler: Handler<InputOf<Input>, RouteResult>,
): Route<'prompt', PromptConfig<Input>, Handler<InputOf<Input>, RouteResult>> {
  return { kind: 'prompt', config, handler };
}
