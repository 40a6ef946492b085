import { isObject, member, sameJson } from './json.ts';
import type { Shape, ShapeOf } from './shape.ts';

/** A schema may require itself, or a million items. The reader adds what lies past these. */
const seedDepthLimit = 4;
const seedItemLimit = 8;

/** What a required field holds before it is touched. Nothing is made up: text and numbers start absent. */
export function seedValue(shape: Shape, depth = 0): unknown {
  if (shape.default !== undefined) return shape.default;
  if (depth > seedDepthLimit) return undefined;
  switch (shape.kind) {
    case 'choice':
      return shape.options.length === 1 ? shape.options[0] : undefined;
    case 'array':
      return Array.from({ length: Math.min(shape.minItems, seedItemLimit) }, (_, index) =>
        blankValue(shape.item(index), depth + 1),
      );
    case 'object': {
      const required = shape.properties.filter((property) => property.required);
      const seeds = required.map(({ name, shape: child }) => [name, seedValue(child(), depth + 1)]);
      return Object.fromEntries(seeds.filter(([, seed]) => seed !== undefined));
    }
    default:
      return undefined;
  }
}

/** A value for a place that cannot be absent, such as a new item of a list. */
export function blankValue(shape: Shape, depth = 0): unknown {
  const seed = seedValue(shape, depth);
  if (seed !== undefined) return seed;
  if (shape.kind === 'union' && shape.variants[0]) return blankValue(shape.variants[0], depth);
  if (shape.kind === 'choice') return shape.options[0] ?? null;
  if (shape.kind === 'number' || shape.kind === 'integer') return 0;
  return shape.kind === 'string' ? '' : null;
}

function constantsOf(shape: Shape): [name: string, value: unknown][] {
  if (shape.kind !== 'object') return [];
  return shape.properties.flatMap(({ name, shape: child }): [string, unknown][] => {
    const property = child();
    return property.kind === 'choice' && property.options.length === 1 ? [[name, property.options[0]]] : [];
  });
}

/** Whether the shape's control can show the value without losing any of it. */
export function canShow(shape: Shape, value: unknown): boolean {
  if (value === undefined || (value === null && shape.nullable)) return true;
  switch (shape.kind) {
    case 'string':
      return typeof value === 'string';
    case 'number':
    case 'integer':
      return typeof value === 'number';
    case 'choice':
      return shape.options.some((option) => sameJson(option, value));
    case 'object':
      return isObject(value);
    case 'array':
      return Array.isArray(value);
    case 'union':
      return shape.variants.some((variant) => canShow(variant, value));
    case 'json':
      return true;
  }
}

function suitability(shape: Shape, value: unknown): number {
  if (!canShow(shape, value)) return -2;
  if (shape.kind !== 'object') return 0;
  if (constantsOf(shape).some(([name, constant]) => !sameJson(member(value, name) ?? constant, constant)))
    return -1;
  return shape.properties.filter(({ name }) => member(value, name) !== undefined).length;
}

/** The variant that suits the value best. In a tie, the one that the reader picked. */
export function variantIndex({ variants }: ShapeOf<'union'>, value: unknown, picked = 0): number {
  const fits = variants.map((variant) => suitability(variant, value));
  const best = Math.max(...fits);
  return fits[picked] === best ? picked : fits.indexOf(best);
}

export function optionLabel(option: unknown): string {
  return typeof option === 'string' && option !== '' ? option : JSON.stringify(option);
}

export function variantLabel(variant: Shape): string {
  if (variant.title) return variant.title;
  if (variant.kind === 'choice') return variant.options.map(optionLabel).join(', ');
  if (variant.kind !== 'object' || variant.properties.length === 0) return variant.hint;
  const [tag] = constantsOf(variant);
  return tag ? optionLabel(tag[1]) : `{ ${variant.properties.map(({ name }) => name).join(', ')} }`;
}
