import type { JsonObject } from '../../../client/browser.ts';
import { atPointer, isObject, listOf, member, objectOf, sameJson } from '../../ui/json.ts';

/** Both schemas at once. Where a keyword cannot be joined, the second wins. */
export function merge(first: JsonObject, second: JsonObject): JsonObject {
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
export function resolve(schema: unknown, root: JsonObject, followed = new Set<string>()): JsonObject {
  const { $ref, allOf, ...own } = objectOf(schema);
  const parts = [...listOf(allOf)];
  if (typeof $ref === 'string' && !followed.has($ref)) {
    followed.add($ref);
    parts.unshift(referent($ref, root));
  }
  return [...parts.map((part) => resolve(part, root, followed)), own].reduce(merge);
}
