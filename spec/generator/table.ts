import { type Document, referenceName, type Schema, schemasReached } from './document.ts';
import { inputSchemas, type Operation } from './operations.ts';
import { banner, type Output } from './output.ts';
import { successesOf } from './types.ts';
import { validatorModule, withoutProse } from './validators.ts';

/** A body is checked as it was sent, so only parameters keep their defaults. */
function withoutDefaults<Holder extends object>(holder: Holder): Holder {
  return JSON.parse(JSON.stringify(holder), function (key, value) {
    return key === 'default' && (this.type || this.$ref || this.enum) ? undefined : value;
  });
}

/** A schema as a type, with each reference replaced by the type of what it names. */
function schemaType(schema: Schema): string {
  return JSON.stringify(withoutProse(schema), (_key, value) =>
    value?.$ref ? `\0${referenceName(value.$ref)}` : value,
  ).replace(/"\\u0000(\w+)"/g, '$1Schema');
}

function contractRow(operation: Operation, input: Record<string, Schema>): string {
  const successes = successesOf(operation).map(({ status, body }) => {
    const type = body ? `types.${body[0]}` : 'void';
    return `${status}: ${operation.stream ? `AsyncIterable<${type}>` : type}`;
  });
  return `  ${operation.id}: { input: ${schemaType(input)}; successes: { ${successes.join('; ')} } };`;
}

function tableRow(operation: Operation, input: Record<string, Schema>): string {
  const { id, summary: _, description: __, endsWith: ___, responses, body, ...settings } = operation;
  const parameters = Object.entries(input).flatMap(([part, { properties = {} }]) =>
    Object.entries(part === 'body' ? {} : properties).map(([name, { type }]) => ({
      name,
      part,
      isText: type === 'string',
    })),
  );
  const row = JSON.stringify({
    ...settings,
    status: responses[0]?.status,
    hasBody: Boolean(body),
    parameters,
  });
  const validators = Object.keys(input).length > 0 ? `, validators: () => import('./requests/${id}.ts')` : '';
  return `  ${id}: ${row.slice(0, -1)}${validators}},`;
}

/** The table of operations, their types, and for each one that takes input a module of validators. */
export function operationTable(spec: Document, operations: Operation[]): Output {
  const document = { ...spec, components: withoutDefaults(spec.components) };
  const rows = operations.map((operation) => {
    const input = inputSchemas({ ...operation, body: operation.body && withoutDefaults(operation.body) });
    return { operation, input, hasInput: Object.keys(input).length > 0 };
  });
  const inputs = rows.map(({ input }) => input);
  const named = Object.entries(schemasReached(document, inputs));
  // A file for each, so that a command loads only its own, and a new operation changes no other's.
  const modules = rows
    .filter(({ hasInput }) => hasInput)
    .map(({ operation, input }) => [
      `generated/requests/${operation.id}.ts`,
      validatorModule(document, input, { useDefaults: true }, 'unknown'),
    ]);
  const { origin: _, ...schemes } = document.components.securitySchemes;
  const credentials = Object.entries(schemes).map(([id, { name }]) => [id, name]);
  return {
    ...Object.fromEntries(modules),
    'generated/security.ts': `${banner}
/** The header or cookie that carries each security scheme's credential. */
export const credentialNames = ${JSON.stringify(Object.fromEntries(credentials))} as const;

export type SecurityScheme = keyof typeof credentialNames;
`,
    'generated/operations.ts': `${banner}import type { JsonSchemaToTsProvider } from '@fastify/type-provider-json-schema-to-ts';
import type * as types from './types.ts';

/** What Fastify's type provider makes of each part's schema. A parameter with a default need not be sent. */
type Provided<Schemas, IsSent extends boolean> = {
  [Part in keyof Schemas]: (JsonSchemaToTsProvider<{
    ValidatorSchemaOptions: { keepDefaultedPropertiesOptional: IsSent };
  }> & { schema: Schemas[Part] })['validator'];
};

export type OperationId = keyof Contracts;
/** The input as a caller gives it. */
export type Input<Id extends OperationId> = Provided<Contracts[Id]['input'], true>;
/** The input as a handler gets it. */
export type ValidInput<Id extends OperationId> = Provided<Contracts[Id]['input'], false>;
/** The body for each status of success. */
export type Successes<Id extends OperationId> = Contracts[Id]['successes'];
export type Result<Id extends OperationId> = Successes<Id>[keyof Successes<Id>];

${named.map(([name, schema]) => `type ${name}Schema = ${schemaType(schema)};`).join('\n')}

interface Contracts {
${rows.map(({ operation, input }) => contractRow(operation, input)).join('\n')}
}

export const operations = {
${rows.map(({ operation, input }) => tableRow(operation, input)).join('\n')}
} as const;
`,
  };
}
