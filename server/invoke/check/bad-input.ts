import { isObject } from '../../base/json.ts';

export interface BadInput {
  readonly fault: 'missing' | 'mistyped';
  readonly input: Record<string, unknown>;
}

const valuesByType: readonly [type: string, value: unknown][] = [
  ['object', { wrong: 'type' }],
  ['array', ['wrong type']],
  ['string', 'wrong type'],
];

function mistyped(property: unknown): unknown {
  const allowed = isObject(property) && property.type !== undefined ? [property.type].flat() : undefined;
  return allowed && valuesByType.find(([type]) => !allowed.includes(type))?.[1];
}

/** Inputs that surely break a JSON Schema, whatever else it says. There may be none. */
export function badInputs({ required, properties }: Record<string, unknown>): BadInput[] {
  const wrong = Object.entries(isObject(properties) ? properties : {})
    .map(([key, property]) => [key, mistyped(property)])
    .filter(([, value]) => value !== undefined);
  const inputs: BadInput[] = [];
  if (Array.isArray(required) && required.length > 0) inputs.push({ fault: 'missing', input: {} });
  if (wrong.length > 0) inputs.push({ fault: 'mistyped', input: Object.fromEntries(wrong) });
  return inputs;
}
