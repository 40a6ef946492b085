import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { looseText } from '../../base/files/text.ts';
import { fields } from '../../base/json.ts';
import { sizeText } from '../../base/limits.ts';
import { parseJsonSource } from '../../base/source/json.ts';
import { sourceLimits } from '../../base/source/source-tree.ts';
import { pointerTo } from '../../runtime/request/schemas.ts';
import type { JsonSource } from './types.ts';

export function readJson(path: string, content: Buffer): JsonSource {
  if (content.length > sourceLimits.fileBytes) {
    const recovery = 'Move its data to a file of another name.';
    throw new DiagnosticError('AB5000', `${path} is larger than ${sizeText(sourceLimits.fileBytes)}.`, {
      sourcePath: path,
      recovery,
    });
  }
  const text = looseText(content);
  return { path, text, pointer: '', value: parseJsonSource({ path, content: Buffer.from(text) }, 'AB5000') };
}

/** The value under `key`, if `source` has one. */
export function child(source: JsonSource | undefined, key: string | number): JsonSource | undefined {
  if (typeof source?.value !== 'object' || source.value === null) return undefined;
  const value: unknown = Reflect.get(source.value, key);
  if (value === undefined || value === null) return undefined;
  return { ...source, pointer: source.pointer + pointerTo(String(key)), value };
}

/** An object's members, but for those that are null. */
export function members(source: JsonSource | undefined): [key: string, member: JsonSource][] {
  return Object.keys(fields(source?.value)).flatMap((key) => {
    const member = child(source, key);
    return member ? [[key, member]] : [];
  });
}

/** A list's items. One value counts as a list of one. */
export function items(source: JsonSource | undefined): JsonSource[] {
  if (!Array.isArray(source?.value)) return source ? [source] : [];
  return source.value.flatMap((_item, index) => child(source, index) ?? []);
}

export function textAt(source: JsonSource | undefined, key: string): string | undefined {
  const value = child(source, key)?.value;
  return typeof value === 'string' && value.trim() !== '' ? value : undefined;
}
