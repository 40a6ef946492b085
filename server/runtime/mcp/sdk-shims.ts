// The build puts this in place of the SDK's Node shims, which would bundle and start Ajv.

export const process: NodeJS.Process = globalThis.process;

/** The SDK's low-level server validates JSON Schema only in `elicitInput`, which this server does not call. */
export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error('This server checks input with the schemas of its routes, not with JSON Schema.');
  }
}
