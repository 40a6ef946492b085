import type { ArtifactFile } from '../../../generated/types.ts';
import { sha256 } from '../../base/files/digest.ts';
import { jsonText } from '../../base/json.ts';

/** A file of an artifact that is not on disk yet. */
export interface EmittedFile {
  readonly path: string;
  readonly content: Buffer;
  readonly sha256: string;
  readonly kind: ArtifactFile['kind'];
  readonly executable?: boolean;
  /** Git ignores it. It is here only because a run may need it. */
  readonly ignored?: boolean;
  /** Makes it a link to this folder, which is too large to copy. */
  readonly linksTo?: string;
  /** The licence notices of the packages that are bundled into it. */
  readonly notices?: readonly string[];
  /** The files from outside the project that are bundled into it and are of no installed package, by absolute path. */
  readonly outsideInputs?: readonly string[];
  /** For a file of a linked package that ships whole, its real path. */
  readonly linkedFrom?: string;
  /** The project files that it derives from. */
  readonly sourceInputs: readonly string[];
}

export function emitText(
  path: string,
  text: string,
  sourceInputs: readonly string[],
  kind: EmittedFile['kind'] = 'generated',
): EmittedFile {
  const content = Buffer.from(text);
  return { path, content, sha256: sha256(content), kind, sourceInputs };
}

export function emitJson(path: string, value: unknown, sourceInputs: readonly string[]): EmittedFile {
  return emitText(path, jsonText(value), sourceInputs);
}

/** A schema's order of properties is the order of a form's fields, so it stays as written. */
const keptAsWritten = new Set(['inputSchema', 'resultSchema']);

/** A JSON value with its keys sorted and without undefined fields. */
export function sortKeys<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  const sorted = Array.isArray(value) ? [] : {};
  const keys = Array.isArray(value) ? Object.keys(value) : Object.keys(value).sort();
  for (const key of keys) {
    const field: unknown = Reflect.get(value, key);
    if (field !== undefined) Reflect.set(sorted, key, keptAsWritten.has(key) ? field : sortKeys(field));
  }
  return Object.setPrototypeOf(sorted, Object.getPrototypeOf(value));
}
