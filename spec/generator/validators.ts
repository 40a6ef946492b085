import { _, Ajv2020, type Options } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';
import formats from 'ajv-formats';
import { type Document, type Schema, schemasReached } from './document.ts';
import { banner, type Output } from './output.ts';
import { withTaggedUnions } from './tagged-unions.ts';

/** Ajv reaches its helpers with `require` even in an ES module, so each gets a stand-in. */
const helpers = [
  {
    use: 'require("ajv/dist/runtime/ucs2length").default',
    name: 'codePoints',
    definition: 'function codePoints(text) { let count = 0; for (const _ of text) count++; return count; }',
  },
  {
    use: 'require("ajv/dist/runtime/equal").default',
    name: 'isDeepStrictEqual',
    definition: "import { isDeepStrictEqual } from 'node:util';",
  },
  {
    use: 'FORMATS',
    name: 'fullFormats',
    definition: "import { fullFormats } from 'ajv-formats/dist/formats.js';",
  },
];

const annotations = new Set(['description', 'examples']);

/** Ajv copies schemas into its output, where prose would only add weight. */
export function withoutProse(schema: Schema): Schema {
  const isProse = (key: string, value: unknown): boolean =>
    annotations.has(key) && (typeof value === 'string' || Array.isArray(value));
  return JSON.parse(JSON.stringify(schema, (key, value) => (isProse(key, value) ? undefined : value)));
}

/**
 * A module that exports one validator for each of `schemas`. Each proves the type `proven`, in which `$1` is its
 * name. `imported` is the name in generated/types.ts that this type needs.
 */
export function validatorModule(
  document: Document,
  schemas: Record<string, Schema>,
  options: Options,
  proven: string,
  imported?: string,
): string {
  const ajv = new Ajv2020({
    ...options,
    strict: false,
    strictNumbers: true,
    // The linter has checked the schemas.
    validateSchema: false,
    // The server parses its validators at each start, so their size is time.
    inlineRefs: false,
    code: { source: true, esm: true, lines: true, formats: _`FORMATS` },
  });
  formats.default(ajv);
  const root = { components: { schemas: schemasReached(document, schemas) }, $defs: schemas };
  // Ajv would otherwise track what it has evaluated in every function, whether or not a schema asks.
  ajv.opts.unevaluated = JSON.stringify(root).includes('"unevaluated');
  ajv.addSchema(withoutProse(withTaggedUnions(document, root)), 'spec');
  const names = Object.fromEntries(Object.keys(schemas).map((name) => [name, `spec#/$defs/${name}`]));
  let code = standalone
    .default(ajv, names)
    .replace(/^export const (\w+) =/gm, `export const $1: Validator<${proven}> =`)
    .replace(/,schemaPath: ?"[^"]*"/g, '');
  for (const { use, name, definition } of helpers) {
    if (code.includes(use)) code = `${definition}\n${code.replaceAll(use, name)}`;
  }
  const types = imported ? `import type { ${imported} } from '../types.ts';\n` : '';
  return `${banner}// @ts-nocheck\n${types}import type { Validator } from '../validator.ts';\n${code}\n`;
}

function schemaValidator(document: Document, name: string, options: Options): [string, string] {
  const file = name.replace(/(?<=.)[A-Z]/g, '-$&').toLowerCase();
  const schemas = { [`validate${name}`]: { $ref: `#/components/schemas/${name}` } };
  return [`generated/validators/${file}.ts`, validatorModule(document, schemas, options, name, name)];
}

export function validators(document: Document): Output {
  return {
    'generated/validator.ts': `${banner}import type { ErrorObject } from 'ajv';

export type ValidationError = Omit<ErrorObject, 'schemaPath'>;

/** A type guard. After it returns false, \`errors\` says why. */
export interface Validator<Value> {
  (data: unknown): data is Value;
  errors?: ValidationError[] | null;
}
`,
    ...Object.fromEntries(
      Object.entries(document.components.schemas).flatMap(([name, { 'x-validator': mode }]) =>
        mode ? [schemaValidator(document, name, { allErrors: mode === 'all-errors' })] : [],
      ),
    ),
  };
}

/** `x-must-be` says in words what the `pattern` beside it allows, so that no error shows an expression. */
export function patternMeanings(document: Document): Output {
  const meanings: Record<string, string> = {};
  JSON.stringify(document.components.schemas, (_key, value) => {
    if (value?.['x-must-be']) meanings[value.pattern] = value['x-must-be'];
    return value;
  });
  const table = JSON.stringify(meanings, null, 2);
  return {
    'generated/patterns.ts': `${banner}export const patternMeanings: Readonly<Record<string, string>> = ${table};\n`,
  };
}
