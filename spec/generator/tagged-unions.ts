import { type Document, resolveSchema, type Schema } from './document.ts';

/** The values that a branch allows for `tag`, or none when the branch does not both require and fix it. */
function tagValues(document: Document, branch: Schema, tag: string): unknown[] {
  const { type, required, properties, allOf = [] } = resolveSchema(document, branch);
  const property = properties?.[tag];
  if (type !== 'object' || !property || !required?.includes(tag)) {
    return allOf.flatMap((part) => tagValues(document, part, tag));
  }
  const fixed = resolveSchema(document, property);
  return 'const' in fixed ? [fixed.const] : (fixed.enum ?? []);
}

function selectByTag(document: Document, schema: Schema): Schema {
  const { oneOf, ...rest } = schema;
  if (!Array.isArray(oneOf)) return schema;
  for (const tag of ['kind', 'type', 'state', 'status', 'operation']) {
    const values = oneOf.map((branch) => tagValues(document, branch, tag));
    const all = values.flat();
    if (values.some(({ length }) => length === 0) || new Set(all).size < all.length) continue;
    const tagIs = (allowed?: unknown[]): Schema => ({
      type: 'object',
      required: [tag],
      properties: { [tag]: { enum: allowed } },
    });
    // biome-ignore lint/suspicious/noThenProperty: `then` is the JSON Schema keyword.
    const branches = oneOf.map((branch, index) => ({ if: tagIs(values[index]), then: branch }));
    return { ...rest, allOf: [...(rest.allOf ?? []), tagIs(all), ...branches] };
  }
  return schema;
}

/**
 * Rewrites each `oneOf` whose branches differ in a tag to `if`/`then`. It accepts the same values,
 * but checks one branch only, so its errors are about the branch that was meant.
 */
export function withTaggedUnions(document: Document, schema: Schema): Schema {
  return JSON.parse(JSON.stringify(schema), (_key, value) =>
    value?.oneOf ? selectByTag(document, value) : value,
  );
}
