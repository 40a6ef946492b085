import { existsSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import type { BundleIdentity } from '../../../generated/types.ts';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { decodeText } from '../../base/files/text.ts';
import type { Environment } from '../contract/install.ts';

export function userHome(env: Environment): string {
  return (process.platform === 'win32' ? env.USERPROFILE : env.HOME) || userInfo().homedir;
}

export function marketplaceOf({ name, marketplace }: BundleIdentity): string {
  return marketplace ?? name;
}

export function pluginId(plugin: BundleIdentity): string {
  return `${plugin.name}@${marketplaceOf(plugin)}`;
}

/** What `read` makes of one of a host's own files, or undefined when the host has not written it yet. */
export function readHostFile<Value>(path: string, read: (text: string) => Value): Value | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return read(decodeText(readFileSync(path), path));
  } catch (error) {
    // A parser goes on to quote the file, which may hold a secret.
    const [reason] = errorMessage(error).split(/\n|, \S*"/);
    throw new DiagnosticError('AB7009', `${path} cannot be read: ${reason}`);
  }
}

const anyProvider = /(_API_KEY|_AUTH_TOKEN|_OAUTH_TOKEN)$/i;
const hostProvider =
  /^(ANTHROPIC|CLAUDE|OPENAI|CODEX|AWS|AZURE|GOOGLE)_(\w+_)?(KEY|TOKEN|SECRET|CREDENTIALS|HEADERS)(_|$)/i;

/** Whether a variable can pay for a model. */
export const isProviderKey = (name: string): boolean => anyProvider.test(name) || hostProvider.test(name);
