import type { JsonObject } from '../../../client/browser.ts';
import { atPointer, isObject, listOf, member, objectOf, sameJson } from '../../ui/json.ts';
import { exampleOf, type Limit, limitsOf } from './limits.ts';

/** Both schemas at once. Where a keyword cannot be joined, the second wins. */
function merge(first: JsonObject, second: JsonObject): JsonObject {
  const merged = { ...first, ...second };
  if (isObject(first.properties) && isObject(second.properties)) {
    const joined = Object.entries(second.properties).map(([name, schema]) => {
      const earlier = member(first.properties, name);
      return [name, earlier === undefined ? schema : { allOf: [earlier, schema] }];
    });
    merged.properties = { ...first.properties, ...Object.fromEntries(joined) };
  }
  if (first.required && second.required)
    merged.required = [...listOf(first.required), ...listOf(second.required)];
  if (Array.isArray(first.enum) && Array.isArray(second.enum))
    merged.enum = first.enum.filter((option) => listOf(second.enum).some((other) => sameJson(option, other)));
  return merged;
}

function referent(reference: string, root: JsonObject): unknown {
  if (reference !== '#' && !reference.startsWith('#/')) {
    return Object.values({ ...objectOf(root.definitions), ...objectOf(root.$defs) }).find(
      (schema) => isObject(schema) && (schema.$id === reference || `#${schema.$anchor}` === reference),
    );
  }
  const pointer = reference.slice(1);
  try {
    return atPointer(root, pointer) ?? atPointer(root, decodeURIComponent(pointer));
  } catch {
    return undefined;
  }
}

/** Folds `$ref` and `allOf` into one schema. A reference that leads nowhere, or back to itself, allows anything. */
function resolve(schema: unknown, root: JsonObject, followed = new Set<string>()): JsonObject {
  const { $ref, allOf, ...own } = objectOf(schema);
  const parts = [...listOf(allOf)];
  if (typeof $ref === 'string' && !followed.has($ref)) {
    followed.add($ref);
    parts.unshift(referent($ref, root));
  }
  return [...parts.map((part) => resolve(part, root, followed)), own].reduce(merge);
}

/** Children are read on demand, because a schema may contain itself. */
interface Property {
  name: string;
  required: boolean;
  shape: () => Shape;
}

type Control =
  | { kind: 'string' | 'number' | 'integer' | 'json' }
  | { kind: 'choice'; options: unknown[]; titles?: (string | undefined)[] }
  | { kind: 'object'; properties: Property[]; extra: (() => Shape) | undefined }
  | { kind: 'array'; item: (index: number) => Shape; tupleLength: number; minItems: number; maxItems: number }
  | { kind: 'union'; variants: Shape[] };

/** What the form needs to know of one JSON Schema. Judging a value is left to the route's own schema. */
export type Shape = Control & {
  nullable: boolean;
  title?: string;
  description?: string;
  default?: unknown;
  /** The type and its limits, in a few words. */
  hint: string;
  limits?: Limit[];
  example?: string;
};

export type ShapeOf<Kind extends Shape['kind']> = Shape & { kind: Kind };

export const anyShape: Shape = { kind: 'json', nullable: false, hint: 'JSON' };

/** A union may list itself. Past these limits, a value is edited as JSON. */
const unionDepthLimit = 4;
const variantLimit = 2000;
const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const numberOf = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

function objectControl(schema: JsonObject, root: JsonObject): Control {
  const required = new Set(listOf(schema.required).filter((name) => typeof name === 'string'));
  // A plugin's patterns are never run here, since one can stall the page.
  const patterned = Object.values(objectOf(schema.patternProperties));
  const additional =
    schema.additionalProperties ?? (patterned.length === 0 && schema.properties === undefined);
  const extra =
    patterned.length > 0 ? { anyOf: additional ? [...patterned, additional] : patterned } : additional;
  // A record over an enum lists its keys outside `properties`.
  const keys = listOf(resolve(schema.propertyNames, root).enum).filter((name) => typeof name === 'string');
  const names = new Set([...Object.keys(objectOf(schema.properties)), ...keys, ...required]);
  const properties = [...names].map((name) => {
    let shape: Shape | undefined;
    return {
      name,
      required: required.has(name),
      shape: () => (shape ??= shapeOf(member(schema.properties, name) ?? extra, root)),
    };
  });
  return {
    kind: 'object',
    properties,
    extra: extra && keys.length === 0 ? () => shapeOf(extra, root) : undefined,
  };
}

function arrayControl(schema: JsonObject, root: JsonObject): Control {
  const tuple = listOf(schema.prefixItems ?? schema.items);
  const rest = Array.isArray(schema.items) ? schema.additionalItems : schema.items;
  return {
    kind: 'array',
    item: (index) => shapeOf(tuple[index] ?? rest, root),
    tupleLength: tuple.length,
    minItems: numberOf(schema.minItems) ?? tuple.length,
    maxItems: numberOf(schema.maxItems) ?? (tuple.length > 0 && !rest ? tuple.length : Infinity),
  };
}

function controlOf(schema: JsonObject, root: JsonObject): Control {
  if ('const' in schema) return { kind: 'choice', options: [schema.const] };
  if (Array.isArray(schema.enum))
    return { kind: 'choice', options: schema.enum, titles: listOf(schema.enumNames).map(textOf) };
  const type =
    schema.type ??
    (isObject(schema.properties ?? schema.additionalProperties)
      ? 'object'
      : (schema.items ?? schema.prefixItems) && 'array');
  if (type === 'string' || type === 'number' || type === 'integer') return { kind: type };
  if (type === 'boolean') return { kind: 'choice', options: [true, false] };
  if (type === 'null') return { kind: 'choice', options: [null] };
  if (type === 'object') return objectControl(schema, root);
  return type === 'array' ? arrayControl(schema, root) : { kind: 'json' };
}

function hintOf(schema: JsonObject, control: Control): string {
  if (control.kind === 'json') return anyShape.hint;
  if (control.kind === 'choice') return schema.type === 'boolean' ? 'boolean' : 'enum';
  const limits = limitsOf(schema, control.kind).map(({ words }) => words);
  return [textOf(schema.format) ?? control.kind, ...limits].join(' ');
}

function alternativesOf(schema: JsonObject, root: JsonObject): JsonObject[] {
  const { anyOf, oneOf, title, description, default: _default, ...shared } = schema;
  const listed = listOf(anyOf ?? oneOf).map((variant) => merge(shared, resolve(variant, root)));
  if (listed.length > 0 || schema.enum) return listed;
  return listOf(schema.type).map((type) => ({ ...shared, type }));
}

/** Null becomes a switch, and alternatives that are all constants become one list. */
function unite(alternatives: Shape[]): Shape {
  const flat = alternatives.flatMap((shape) => (shape.kind === 'union' ? shape.variants : [shape]));
  const variants = flat.filter(
    (shape) => shape.kind !== 'choice' || shape.options.some((option) => option !== null),
  );
  const nullable = variants.length < flat.length || alternatives.some((shape) => shape.nullable);
  if (variants.length <= 1) return { ...(variants[0] ?? anyShape), nullable };
  if (variants.every((shape) => shape.kind === 'choice')) {
    const options = variants.flatMap((shape) => shape.options);
    const titles = variants.flatMap(({ options: own, title, titles: named }) =>
      own.map((_, index) => named?.[index] ?? (own.length === 1 ? title : undefined)),
    );
    return { kind: 'choice', options, titles, nullable, hint: 'enum' };
  }
  return {
    kind: 'union',
    variants,
    nullable,
    hint: [...new Set(variants.map((shape) => shape.hint))].join(' | '),
  };
}

export function shapeOf(
  source: unknown,
  root: JsonObject,
  unionDepth = 0,
  budget: { left: number } = { left: variantLimit },
): Shape {
  if (--budget.left < 0 || unionDepth > unionDepthLimit) return anyShape;
  const schema = resolve(source, root);
  const alternatives = alternativesOf(schema, root).map((variant) =>
    shapeOf(variant, root, unionDepth + 1, budget),
  );
  const control = controlOf(schema, root);
  const shape: Shape =
    alternatives.length > 0
      ? unite(alternatives)
      : {
          ...control,
          nullable: false,
          hint: hintOf(schema, control),
          limits: limitsOf(schema, control.kind),
          example: exampleOf(schema),
        };
  return {
    ...shape,
    nullable: shape.nullable || schema.nullable === true,
    title: textOf(schema.title) ?? shape.title,
    description: textOf(schema.description) ?? shape.description,
    default: 'default' in schema ? schema.default : shape.default,
  };
}
