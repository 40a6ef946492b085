import type { JsonObject } from '../../../generated/types.ts';
import type { Examples } from '../contract/hooks.ts';

export const project = '/home/user/project';
export const sessionId = '5f0c2a1e-7b3d-4c68-9a41-2e8d6b0f3c57';
export const turnId = 'b81e4d92-03af-4e75-8c16-7a59f2d0e4b3';
export const prompt = 'Summarise the latest changes.';
export const answer = 'The latest change updates the README.';

/** Gives each example the `shared` fields, and those that `extra` holds under its name. */
export function withFields(examples: Examples, shared: JsonObject, extra: Examples = {}): Examples {
  return Object.fromEntries(
    Object.entries(examples).map(([name, fields]) => [name, { ...shared, ...fields, ...extra[name] }]),
  );
}

/** One example for each value of a field, named after the value. */
export function eachOf(field: string, values: readonly string[], shared: JsonObject = {}): Examples {
  return Object.fromEntries(values.map((value) => [value, { ...shared, [field]: value }]));
}

/** A first stop, and the one that follows when a hook has blocked it. */
export function stops(shared: JsonObject): Examples {
  return withFields(
    { default: { stop_hook_active: false }, reentry: { stop_hook_active: true } },
    { ...shared, last_assistant_message: answer },
  );
}
