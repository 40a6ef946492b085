import { lstatSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../../hosts/install-types.ts';
import { isProviderKey, providerKeyShape } from '../../hosts/provider-keys.ts';
import { privateKey } from '../../trace/credentials.ts';

/** A shorter value is likely to be an ordinary word too. */
const shortestSecret = 16;
/** A larger file is not kept. */
const maxFileBytes = 32 * 2 ** 20;

type Mask = (text: string) => string;

export function withoutProviderKeys(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isProviderKey(name)));
}

/** Hides the credentials of `env`, the `others`, and anything shaped like a provider's key, in text or in JSON. */
export function maskFor(env: Environment, others: readonly string[] = []): Mask {
  const named = Object.entries(env).filter(([name]) => isProviderKey(name) || privateKey.test(name));
  const secrets = [...named.map(([, value = '']) => value), ...others]
    .filter(({ length }) => length >= shortestSecret)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .sort((a, b) => b.length - a.length);
  const shape = new RegExp(providerKeyShape, 'g');
  return (text) =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text).replace(shape, '[hidden]');
}

/** Each file under `folder`, with the time of its last change. */
export function listChanges(folder: string, found = new Map<string, number>()): Map<string, number> {
  try {
    for (const name of readdirSync(folder).filter((each) => each !== 'node_modules')) {
      const stats = lstatSync(join(folder, name));
      if (stats.isDirectory()) listChanges(join(folder, name), found);
      else if (stats.isFile() && stats.mode & 0o400 && stats.size <= maxFileBytes)
        found.set(join(folder, name), stats.ctimeMs);
    }
  } catch {
    // What cannot be listed cannot be kept as evidence either.
  }
  return found;
}

/** Masks the files that have changed since `before`. */
export function maskFiles(folder: string, before: ReadonlyMap<string, number>, mask: Mask): void {
  for (const [path, changedAt] of listChanges(folder)) {
    if (before.get(path) === changedAt) continue;
    // Latin-1 gives every byte back as it was.
    const text = readFileSync(path, 'latin1');
    const masked = mask(text);
    if (masked === text) continue;
    // Through a hard link, writing in place would change the user's own file.
    const { mode } = lstatSync(path);
    rmSync(path);
    writeFileSync(path, masked, { encoding: 'latin1', mode });
  }
}
