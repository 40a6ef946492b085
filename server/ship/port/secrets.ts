import type { McpServerConfig } from '../../../generated/types.ts';
import { credentialsInServer, scan } from '../../compile/compiler/credentials.ts';
import { isPrivate, type Porting } from './porting.ts';

/** By a build's rules. `settings` are those that the text holds, in which a name alone tells a credential. */
export function holdsCredential(
  { secrets }: Porting,
  text: string,
  settings: McpServerConfig = {},
  path = '',
): boolean {
  const inSettings = credentialsInServer(settings, secrets);
  return inSettings.length > 0 || scan(path, Buffer.from(text), secrets, true).length > 0;
}

/** Why a text of the file at `path` must not be copied, in a sentence. */
export function whySecret(
  porting: Porting,
  path: string,
  text: string,
  settings?: McpServerConfig,
): string | undefined {
  if (isPrivate(porting, path)) return `${path} is private: git ignores it, or only its owner can read it.`;
  return holdsCredential(porting, text, settings, path)
    ? 'It holds a credential, which is never copied. Read that from a variable.'
    : undefined;
}
