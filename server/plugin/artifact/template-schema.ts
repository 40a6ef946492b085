import type { JsonObject } from '../../../generated/types.ts';

/** An RFC 6570 template's variables as an input. Those of a query may be left out. */
export function templateSchema(uri: string): JsonObject {
  const variables = [...uri.matchAll(/\{([+#./;?&]?)([^{}]+)\}/g)].flatMap(([, operator, list = '']) =>
    list.split(',').map((written) => ({
      name: written.trim().replace(/\*$|:\d+$/, ''),
      optional: operator === '?' || operator === '&',
    })),
  );
  return {
    type: 'object',
    properties: Object.fromEntries(variables.map(({ name }) => [name, { type: 'string' }])),
    required: variables.filter(({ optional }) => !optional).map(({ name }) => name),
  };
}
