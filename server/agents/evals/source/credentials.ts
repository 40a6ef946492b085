import type { Diagnostic } from '../../../../generated/types.ts';
import { hideCredentials, privateKey } from '../../../base/trace/credentials.ts';
import type { YamlFile } from './yaml.ts';

/** Where settings hold a credential's name or shape. The findings have no frame, which would show it. */
export function findCredentials(value: unknown, at: YamlFile<unknown>['at'], pointer = ''): Diagnostic[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => {
    const inner = `${pointer}/${key}`;
    const isSecret = typeof item === 'string' && (privateKey.test(key) || hideCredentials(item, '') !== item);
    if (!isSecret) return findCredentials(item, at, inner);
    const field = inner.slice(1).replaceAll('/', '.');
    return { ...at(inner, 'AB9001', `\`${field}\` is shaped like a credential.`), frame: undefined };
  });
}
