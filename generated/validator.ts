// Generated from spec/ by `npm run generate`. Do not edit.
import type { ErrorObject } from 'ajv';

export type ValidationError = Omit<ErrorObject, 'schemaPath'>;

/** A type guard. After it returns false, `errors` says why. */
export interface Validator<Value> {
  (data: unknown): data is Value;
  errors?: ValidationError[] | null;
}
