import { pathToFileURL } from 'node:url';
import escapeRegExp from 'escape-string-regexp';
import type { JsonObject } from '../../../generated/types.ts';
import { hideCredentials, privateKey } from '../files/secrets.ts';

const redacted = '[REDACTED]';

// A POSIX path needs two segments here, which leaves slash commands such as /clear alone.
const pathStart = String.raw`(?:file:\/\/|~?\/[^\s/]+\/|~\/|[a-z]:[\\/](?!\/)|\\\\\w)`;
const quotedPath = new RegExp(String.raw`(["'\`])${pathStart}(?:(?!\1).)*\1`, 'gi');
// A path may hold spaces, so one without quotes is taken to run to the end of its line.
const barePath = new RegExp(String.raw`(?<![\p{L}\p{N}_./\\~*)\]}-]|<project>)${pathStart}.*`, 'giu');

interface Redactor {
  text(text: string): string;
  details(details: JsonObject): JsonObject;
}

/** Writes the project root as `<project>`, and hides other absolute paths and credentials, `secrets` among them. */
export function createRedactor(
  projectRoot: string,
  secrets: ReadonlySet<string>,
  { keepStacks = false } = {},
): Redactor {
  const spellings = [pathToFileURL(projectRoot).href, projectRoot, projectRoot.replaceAll('\\', '/')];
  const escaped = spellings.map((spelling) => escapeRegExp(spelling));
  const root = new RegExp(String.raw`(?<![\w.-])(?:${escaped.join('|')})(?![\w-]|\.\w)`, 'g');

  function text(value: string): string {
    const rest = [...secrets].reduce((shown, secret) => shown.replaceAll(secret, redacted), value);
    return hideCredentials(rest, redacted)
      .replace(root, '<project>')
      .replace(quotedPath, `$1${redacted}$1`)
      .replace(barePath, redacted);
  }

  function details(object: object): JsonObject {
    return Object.fromEntries(
      Object.entries(object).map(([key, value]) => [
        text(key),
        privateKey.test(key) || (!keepStacks && /stack$/i.test(key)) ? redacted : json(value),
      ]),
    );
  }

  function json(value: unknown): unknown {
    if (typeof value === 'string') return text(value);
    if (Array.isArray(value)) return value.map(json);
    return typeof value === 'object' && value !== null ? details(value) : value;
  }

  return { text, details };
}
