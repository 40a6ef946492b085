// Plugins and the client carry this file, so it throws nothing and does not load the catalog of codes.
import type { ValidationError, Validator } from '../../../generated/validator.ts';
import { type Fields, isObject } from '../json.ts';

interface FormatDefinition<Value> {
  /** The newest version, which this release writes. A document that names none is of version 1. */
  readonly version: number;
  /** Only for formats that were released with another name than `version`. */
  readonly field?: string;
  readonly validate: Validator<Value>;
  /**
   * Each step by the version that it starts from. It gets a document that nothing has validated.
   * A version with no step is also valid as the next one, and is read as it was written.
   */
  readonly upgrades?: Readonly<Record<number, (document: Fields) => Fields>>;
}

/** One of the three is present. */
export interface Opened<Value> {
  readonly value?: Value;
  /** Names both versions, as the end of a sentence about the file. */
  readonly newer?: string;
  readonly errors?: readonly ValidationError[];
}

export interface Format<Value> {
  readonly version: number;
  readonly field: string;
  /** Upgrades a parsed document to the newest version, and validates it. */
  open(document: unknown): Opened<Value>;
}

/** A kind of document that one release stores and another may read. Each has a sample in test/formats. */
export function defineFormat<Value>(definition: FormatDefinition<Value>): Format<Value> {
  const { version, field = 'version', validate, upgrades = {} } = definition;

  function upgrade(document: Fields, from: number): Fields {
    if (from === version) return document;
    const step = upgrades[from];
    return upgrade(step ? { ...step(document), [field]: from + 1 } : document, from + 1);
  }

  function open(document: unknown): Opened<Value> {
    const written: unknown = isObject(document) ? (document[field] ?? 1) : undefined;
    const isNumbered = typeof written === 'number' && Number.isInteger(written) && written >= 1;
    if (isNumbered && written > version)
      return { newer: `has ${field} ${written}, and this release reads ${field} ${version}` };
    const value = isNumbered && isObject(document) ? upgrade(document, written) : document;
    return validate(value) ? { value } : { errors: validate.errors ?? [] };
  }

  return { version, field, open };
}
