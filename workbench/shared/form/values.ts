import { isObject, member, sameJson } from '../../ui/json.ts';
import type { Shape, ShapeOf } from './shape.ts';

/** A schema may require itself, or a million items. Seeding stops at these limits, and the user adds the rest. */
const seedDepthLimit = 4;
const seedItemLimit = 8;
const seedLimit = 500;
/** A list or a map with more entries than this is edited as JSON. */
const entryLimit = 200;

/** What a required field holds before it is touched. Nothing is made up: text and numbers start absent. */
export function seedValue(shape: Shape, depth = 0, budget: { left: number } = { left: seedLimit }): unknown {
  if (shape.default !== undefined) return shape.default;
  if (--budget.left < 0 || depth > seedDepthLimit) return undefined;
  switch (shape.kind) {
    case 'choice':
      return shape.options.length === 1 ? shape.options[0] : undefined;
    case 'array':
      return Array.from({ length: Math.min(shape.minItems, seedItemLimit) }, (_, index) =>
        blankValue(shape.item(index), depth + 1, budget),
      );
    case 'object': {
      const required = shape.properties.filter((property) => property.required);
      const seeds = required.map(({ name, shape: child }) => [name, seedValue(child(), depth + 1, budget)]);
      return Object.fromEntries(seeds.filter(([, seed]) => seed !== undefined));
    }
    default:
      return undefined;
  }
}

/** A value for a place that cannot be absent, such as a new item of a list. */
export function blankValue(shape: Shape, depth = 0, budget: { left: number } = { left: seedLimit }): unknown {
  const seed = seedValue({ ...shape, default: shape.default ?? undefined }, depth, budget);
  if (seed !== undefined) return seed;
  if (shape.kind === 'union' && shape.variants[0])
    return variantValue(shape.variants[0], undefined, depth, budget);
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

/** A variant's first value: its tags, which tell it apart even where they have a default, and the fields that carry over. */
export function variantValue(
  variant: Shape,
  from?: unknown,
  depth = 0,
  budget: { left: number } = { left: seedLimit },
): unknown {
  const blank = blankValue(variant, depth, budget);
  if (variant.kind !== 'object' || !isObject(blank)) return blank;
  const carried = variant.properties.flatMap(({ name, shape }) => {
    const value = member(from, name);
    return value !== undefined && canShow(shape(), value) ? [[name, value]] : [];
  });
  return { ...blank, ...Object.fromEntries([...constantsOf(variant), ...carried]) };
}

/** Whether the shape's control can show the value without losing any of it. */
export function canShow(shape: Shape, value: unknown): boolean {
  if (value === undefined || (value === null && shape.nullable)) return true;
  switch (shape.kind) {
    case 'string':
      // A text box turns every carriage return into a line feed.
      return typeof value === 'string' && !value.includes('\r');
    case 'number':
    case 'integer':
      return typeof value === 'number';
    case 'choice':
      return shape.options.some((option) => sameJson(option, value));
    case 'object':
      return isObject(value) && Object.keys(value).length <= entryLimit + shape.properties.length;
    case 'array':
      return Array.isArray(value) && value.length <= entryLimit;
    case 'union':
      return shape.variants.some((variant) => canShow(variant, value));
    case 'json':
      return true;
  }
}

function suitability(shape: Shape, value: unknown): number {
  if (!canShow(shape, value)) return -Infinity;
  if (shape.kind === 'array' && Array.isArray(value))
    return -value.filter((item, index) => !canShow(shape.item(index), item)).length;
  if (shape.kind !== 'object') return 0;
  const given = shape.properties.filter(({ name }) => member(value, name) !== undefined);
  const misfits = given.filter(({ name, shape: child }) => !canShow(child(), member(value, name)));
  // A tag that differs outweighs any number of fields in common.
  const hasWrongTag = misfits.some(({ shape: child }) => child().kind === 'choice');
  return hasWrongTag ? -1 : given.length - misfits.length / 2;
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

/** Text is quoted among options of other types, so that "1" and 1 differ. */
export function optionLabels({ options, titles }: ShapeOf<'choice'>): string[] {
  const isMixed = options.some((option) => typeof option !== 'string');
  return options.map((option, index) => {
    const label = isMixed ? JSON.stringify(option) : optionLabel(option);
    return titles?.[index] ? `${titles[index]} (${label})` : label;
  });
}

export function variantLabel(variant: Shape): string {
  if (variant.title) return variant.title;
  if (variant.kind === 'choice') return optionLabels(variant).join(', ');
  if (variant.kind === 'array' && variant.tupleLength === 0) return `array of ${variant.item(0).hint}`;
  if (variant.kind !== 'object' || variant.properties.length === 0) return variant.hint;
  const [tag] = constantsOf(variant);
  return tag ? optionLabel(tag[1]) : `{ ${variant.properties.map(({ name }) => name).join(', ')} }`;
}
