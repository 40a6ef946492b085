import type { StandardJSONSchemaV1 } from '@standard-schema/spec';
import type { Task, TaskScope } from '../../../base/processes/types.ts';

interface DescribeInput {
  /** Artifact paths of the modules to load. */
  readonly modules: readonly string[];
}

/** One for each module, in order. */
export type DescribeMessage =
  | { readonly type: 'described'; readonly exported?: unknown }
  | { readonly type: 'threw'; readonly message: string; readonly stack?: string }
  | { readonly type: 'bad-schema'; readonly message: string };

const schemaSides = new Map<string, 'input' | 'output'>([
  ['inputSchema', 'input'],
  ['resultSchema', 'output'],
]);

function givesJsonSchema(schema: unknown): schema is StandardJSONSchemaV1 {
  const standard: unknown = Reflect.get(Object(schema), '~standard');
  return typeof standard === 'object' && standard !== null && 'jsonSchema' in standard;
}

function toJsonSchema(key: string, side: 'input' | 'output', schema: unknown): unknown {
  if (!givesJsonSchema(schema)) {
    throw new Error(
      `${key} must be a Standard Schema that can give JSON Schema, such as zod 4's z.object({...}).`,
    );
  }
  try {
    // 2020-12 is MCP's default dialect, and some clients fail on a schema that names it.
    const { $schema: _dialect, ...derived } = schema['~standard'].jsonSchema[side]({
      target: 'draft-2020-12',
    });
    return derived;
  } catch (error) {
    throw new Error(`${key} has no JSON Schema: ${error instanceof Error ? error.message : error}`);
  }
}

/** A definition as JSON: its schemas become JSON Schemas, and each function becomes `{function: true}`. */
function describe(exported: unknown): DescribeMessage {
  const config: unknown = Reflect.get(Object(exported), 'config');
  const overridden = Reflect.has(Object(config), 'inputJsonSchema');
  function replacer(this: Record<string, unknown>, key: string, value: unknown): unknown {
    const side = this === config && this[key] !== undefined ? schemaSides.get(key) : undefined;
    if (side === 'input' && overridden) return undefined;
    if (side) return toJsonSchema(key, side, this[key]);
    return typeof value === 'function' ? { function: true } : value;
  }
  try {
    return { type: 'described', ...JSON.parse(JSON.stringify({ exported }, replacer)) };
  } catch (error) {
    return { type: 'bad-schema', message: error instanceof Error ? error.message : String(error) };
  }
}

/** Loads modules to read their default exports. This runs in a child, because it runs the author's code. */
async function describeModules({ modules }: DescribeInput, scope: TaskScope<DescribeMessage>): Promise<void> {
  for (const path of modules) {
    try {
      const loaded: { default?: unknown } = await import(scope.url(path));
      scope.send(describe(loaded.default));
    } catch (error) {
      const { message, stack } =
        error instanceof Error ? error : { message: String(error), stack: undefined };
      scope.send({ type: 'threw', message, stack });
    }
  }
}

export const describeTask: Task<DescribeInput, DescribeMessage> = { name: 'describe', run: describeModules };
