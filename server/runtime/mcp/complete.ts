import { InvalidResult } from '../errors.ts';
import type { RequestScope } from '../request/types.ts';
import type { LoadedRoute } from '../route.ts';
import type { Completion, McpCompletionCall } from '../worker-contract.ts';

/** The most that MCP allows in one answer. */
const maxValues = 100;

async function suggest(
  scope: RequestScope,
  { config: { complete = {}, render } }: LoadedRoute,
  { argument: { name, value }, others }: McpCompletionCall,
): Promise<readonly string[]> {
  const source = Object.hasOwn(complete, name) ? complete[name] : undefined;
  if (typeof source !== 'function')
    return source?.filter((each) => each.toLowerCase().startsWith(value.toLowerCase())) ?? [];
  scope.allow(render?.maxElapsedMs);
  const values = await scope.run(() => source(value, Object.assign(scope.context, { arguments: others })));
  await scope.finishState();
  if (Array.isArray(values) && values.every((each) => typeof each === 'string')) return values;
  throw new InvalidResult(`complete.${name} must return a list of strings.`);
}

export async function complete(
  scope: RequestScope,
  route: LoadedRoute,
  call: McpCompletionCall,
): Promise<Completion> {
  const values = await suggest(scope, route, call);
  return { values: values.slice(0, maxValues), total: values.length, hasMore: values.length > maxValues };
}
