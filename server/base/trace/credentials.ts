import type { DiagnosticCode } from '../../../generated/codes.ts';
import type { Diagnostic } from '../../../generated/types.ts';
import { credentialName as name, tokenShapes } from '../files/secrets.ts';

/** A property whose value is private whatever it looks like. */
export const privateKey = new RegExp(`(?:^env|authorization|cookie|${name})$`, 'i');

/**
 * Wider than a build's, since a log loses little by a false alarm. The first group of each is what leads up to the
 * credential, and is kept.
 */
const shapes = [
  /()-----BEGIN [A-Z ]{0,40}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/g,
  /((?:authorization|cookie)["']?[ \t]*[:=][ \t]*).+/gi,
  /(\bBearer )[\w.~+/=-]{12,}/gi,
  /(:\/\/)[^\s/@]+(?=@)/g,
  // Parsers say "Unexpected token: x", which names no credential.
  new RegExp(
    String.raw`((?<!expected )${name}["']?[ \t]*[:=][ \t]*|--[\w-]{0,40}${name} )(?:"[^"\n]*"|'[^'\n]*'|[^\s&,;]+)`,
    'gi',
  ),
  // A variable such as DB_PASS or SECRET_KEY_BASE, and the passwords that curl, mysql and aws take as arguments.
  /((?:_(?:KEY|PAT|PASS|PWD|AUTH)|(?:TOKEN|SECRET|PASSWORD|API_KEY)_[A-Z\d_]{1,40})=["']?|\s(?:-u|--user) ["']?[^\s:]{1,100}:|\bmysql\w*\b[^\n]{0,200}? -p|_access_key )(?=[^\s"']{0,200}\d)(?![$/~.]|\w+:\/\/)[^\s"';&]{8,}/g,
  /()(?<![\w-])(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|AIza)[\w-]{16,}/g,
  /()(?<![\w-])eyJ[\w-]{8,}\.[\w-]+\.[\w-]*/g,
  ...Object.values(tokenShapes).map(({ source }) => new RegExp(`()${source}`, 'g')),
];

export function hideCredentials(text: string, mask: string): string {
  return shapes.reduce((rest, shape) => rest.replace(shape, `$1${mask}`), text);
}

/** The parts of `text` that `hideCredentials` hides. */
export function credentialsIn(text: string): string[] {
  return shapes.flatMap((shape) =>
    [...text.matchAll(shape)].map(([whole, lead = '']) => whole.slice(lead.length)),
  );
}

/** Where settings hold a credential's name or shape. The findings have no frame, which would show it. */
export function findCredentials(
  value: unknown,
  at: (pointer: string, code: DiagnosticCode, message: string) => Diagnostic,
  pointer = '',
): Diagnostic[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => {
    const inner = `${pointer}/${key}`;
    const isSecret = typeof item === 'string' && (privateKey.test(key) || hideCredentials(item, '') !== item);
    if (!isSecret) return findCredentials(item, at, inner);
    const field = inner.slice(1).replaceAll('/', '.');
    return { ...at(inner, 'AB9001', `\`${field}\` is shaped like a credential.`), frame: undefined };
  });
}
