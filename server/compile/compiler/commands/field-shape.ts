import type { CliArgument, JsonObject } from '../../../../generated/types.ts';
import { isObject } from '../../../base/json.ts';

export type FieldShape = Pick<CliArgument, 'type' | 'multiple' | 'choices'>;

/** Unions and references nest no deeper in a field that a flag can hold. */
const maxDepth = 4;

/** What a schema allows, one alternative at a time, without `null`. */
function alternatives(schema: unknown, root: JsonObject, depth = 0): JsonObject[] {
  if (!isObject(schema) || depth > maxDepth) return [{}];
  const name = typeof schema.$ref === 'string' ? /^#\/\$defs\/(.+)$/.exec(schema.$ref)?.[1] : undefined;
  const union = name && isObject(root.$defs) ? [root.$defs[name]] : (schema.anyOf ?? schema.oneOf);
  if (Array.isArray(union)) return union.flatMap((each) => alternatives(each, root, depth + 1));
  const literals = 'const' in schema ? [schema.const] : schema.enum;
  if (Array.isArray(literals)) {
    return literals.filter((value) => value !== null).map((value) => ({ type: typeof value, const: value }));
  }
  return [schema.type].flat().flatMap((type) => (type === 'null' ? [] : { ...schema, type }));
}

/** From the one that can spell the most. */
const scalarTypes = ['string', 'number', 'integer', 'boolean'] as const;

function scalarShape(allowed: readonly JsonObject[], multiple: boolean): FieldShape | undefined {
  const type = scalarTypes.find((scalar) => allowed.some((each) => each.type === scalar));
  if (!type || !allowed.every((each) => scalarTypes.some((scalar) => each.type === scalar))) return undefined;
  const isClosed = allowed.every((each) => 'const' in each);
  return { type, multiple, ...(isClosed && { choices: allowed.map((each) => each.const) }) };
}

/** How a command line can give a field. Undefined for one that needs JSON. */
export function fieldShape(schema: unknown, root: JsonObject): FieldShape | undefined {
  const allowed = alternatives(schema, root);
  const [only] = allowed;
  if (allowed.length !== 1 || only?.type !== 'array') return scalarShape(allowed, false);
  return only.prefixItems ? undefined : scalarShape(alternatives(only.items, root), true);
}

export function fitsShape({ type, multiple, choices }: FieldShape, value: unknown): boolean {
  if (Array.isArray(value) !== multiple) return false;
  return [value].flat().every((item) => {
    if (choices) return choices.includes(item);
    return type === 'integer' ? Number.isInteger(item) : typeof item === type;
  });
}
