import { basename } from 'node:path';

/** The name that a folder gives to a new plugin or skill. */
export function pluginName(root: string): string {
  const plain = basename(root).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().slice(0, 64);
  return plain.match(/[a-z0-9]+/g)?.join('-') ?? 'plugin';
}
