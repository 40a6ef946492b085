import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { looseText } from './text.ts';

/** How the name of a variable or a field that holds a credential ends. */
export const credentialName: string =
  '(?:token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|private|secret)[-_]?key)';

const secretVariable = new RegExp(`(?:${credentialName}|_(?:key|pat|pass|pwd|auth))$`, 'i');

/** The start of one. A document that only names the first line does not match. */
export const privateKeyShape: RegExp =
  /-----BEGIN [A-Z ]{0,40}PRIVATE KEY[A-Z ]{0,10}-----(?:\s|\\[rn]){0,200}(?:Proc-Type:|[\w+/=]{40})/;

/** Tokens whose issuers give them a form of their own. The wording of a document does not match these. */
export const tokenShapes: Readonly<Record<string, RegExp>> = {
  'a GitHub token': /\b(?:gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{40,})/,
  'a GitLab token': /\bglpat-[\w-]{20,}/,
  "a model provider's key": /(?<![\w-])sk-(?:(?:ant|proj|svcacct|admin|or)-[\w-]{20,}|[A-Za-z\d]{32,})/,
  'a Stripe key': /\b[sr]k_live_[A-Za-z\d]{16,}/,
  'a Slack token': /\bxox[abeprs]-\d{6,}-[\w-]{16,}/,
  'an AWS key': /\bA[KS]IA[A-Z\d]{16}\b/,
  'a Google key': /(?<![\w-])(?:AIza[\w-]{35}|GOCSPX-[\w-]{28})(?![\w-])/,
  'an npm or Hugging Face token': /\b(?:npm|hf)_[A-Za-z\d]{30,}/,
};

/** Its group is the password. */
export const urlPassword: RegExp = /:\/\/[^\s/:@"']{0,100}:([^\s/@"']{1,200})@/g;

/** Whether a file of this name holds variables that are meant, and not an example of them. */
export const isDotenv = (path: string): boolean =>
  /(^|\/)(\.env(rc|\.[^/]+)?|[^/]+\.env|\.dev\.vars)$/i.test(path) &&
  !/\b(example|sample|template)\b[^/]*$/i.test(path);

function dotenvFiles(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && isDotenv(entry.name))
      .map(({ name }) => looseText(readFileSync(join(folder, name))));
  } catch {
    // What cannot be read here cannot be read by a build or a run either.
    return [];
  }
}

/**
 * The values of the variables that are named like a credential, in `env` and in the .env files of `folders`,
 * each with its variable's name. A short one may be an ordinary word too.
 */
export function secretValues(
  env: Readonly<Record<string, string | undefined>>,
  folders: readonly string[] = [],
): Map<string, string> {
  const sources = [env, ...folders.flatMap(dotenvFiles).map((text) => parseEnv(text))];
  return new Map(
    sources
      .flatMap((variables) => Object.entries(variables))
      .flatMap(([name, value]) => (value && secretVariable.test(name) ? [[String(value), name]] : [])),
  );
}
