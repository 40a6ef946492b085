import type { IncomingHttpHeaders } from 'node:http';
import { parse as parseCookies } from 'cookie';
import { credentialNames, type SecurityScheme } from '../../../generated/security.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../base/files/digest.ts';
import { type Access, isSecret } from '../../base/net/access.ts';
import type { Operation } from '../operations/dispatch.ts';

type Requirements = Pick<Operation, 'security' | 'originOptional'>;

/** For pages and unknown paths. A navigation has no Origin, and a page holds no secret. */
export const publicRequirements: Requirements = { security: [], originOptional: true };

/** A page on a name that was rebound to loopback still sends that name as its Host. */
function checkHost({ origin }: Access, { host = '' }: IncomingHttpHeaders): void {
  const own = new URL(origin).host;
  if (host !== own && host.toLowerCase() !== own.replace('127.0.0.1', 'localhost')) {
    throw new DiagnosticError('AB8008', `The Host header must be ${own}.`);
  }
}

function checkOrigin(access: Access, headers: IncomingHttpHeaders, optional: boolean): void {
  const { origin } = headers;
  // Browsers leave Origin out of a same-origin GET, and no page can set Sec-Fetch-Site.
  const allowed =
    origin === undefined
      ? optional || headers['sec-fetch-site'] === 'same-origin'
      : origin === access.origin || access.devOrigins.includes(origin);
  if (!allowed) throw new DiagnosticError('AB8003', 'Request origin is not this foreground server.');
}

function credential(access: Access, headers: IncomingHttpHeaders, scheme: SecurityScheme): unknown {
  return scheme === 'sessionCookie'
    ? parseCookies(headers.cookie ?? '')[access.cookieName]
    : headers[credentialNames[scheme]];
}

export function bearerToken({ authorization = '' }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1];
}

function checkReceiptSender(access: Access, headers: IncomingHttpHeaders, peer = ''): void {
  if (!/^(?:(?:::ffff:)?127\.|::1$)/.test(peer))
    throw new DiagnosticError('AB8247', 'Receipts come from this machine only.');
  if (headers.origin !== undefined) throw new DiagnosticError('AB8247', 'A browser cannot post a receipt.');
  if (!isSecret(bearerToken(headers), access.secrets.receiptToken)) {
    throw new DiagnosticError('AB8247', "The request does not carry this server's receipt token.");
  }
}

/** A copy follows its request at once, so this need only cover the requests that are in progress together. */
const rememberedRequests = 4096;

/** Gives a check that refuses a request whose id it has seen before. */
export function refusingRepeats(): (headers: IncomingHttpHeaders) => void {
  const seen = new Set<string>();
  return ({ 'x-agent-bundle-request': id }) => {
    if (typeof id !== 'string') return;
    const key = sha256(id);
    if (seen.has(key))
      throw new DiagnosticError(
        'AB8033',
        'The connection broke after this request had arrived, so it was not carried out again.',
      );
    const [oldest = ''] = seen.add(key);
    if (seen.size > rememberedRequests) seen.delete(oldest);
  };
}

/** Throws the refusal, if any, for a request with these headers. It runs before the body is read. */
export function guard(
  access: Access,
  headers: IncomingHttpHeaders,
  requirements: Requirements,
  peer?: string,
): void {
  const { security, originOptional } = requirements;
  checkHost(access, headers);
  if (security.includes('receiptToken')) {
    checkReceiptSender(access, headers, peer);
    return;
  }
  checkOrigin(access, headers, originOptional);
  const opens = (scheme: SecurityScheme): boolean =>
    isSecret(credential(access, headers, scheme), access.secrets[scheme]);
  if (security.length > 0 && !security.some(opens)) {
    throw new DiagnosticError('AB8004', 'The request carries no valid credential for this server.');
  }
}
