import { randomBytes, randomUUID, timingSafeEqual } from 'node:crypto';
import { credentialNames, type SecurityScheme } from '../../../generated/security.ts';
import type { Handoff } from '../../../generated/types.ts';
import { sha256 } from '../files/digest.ts';

const handoffLifetimeMs = 5 * 60_000;
const maxHandoffs = 256;

/** Who may use one server process. */
export interface Access {
  readonly origin: string;
  readonly devOrigins: readonly string[];
  readonly instanceId: string;
  readonly secrets: Readonly<Record<SecurityScheme, string>>;
  /** Cookies are shared between ports, so the name holds the port. */
  readonly cookieName: string;
  /** A link that admits browsers for as long as the server runs. */
  link(origin: string): string;
  createHandoff(): Handoff;
  /** Whether `code` admits a browser. It uses up a handoff's code. */
  redeem(code: string): boolean;
}

export function createSecret(): string {
  return randomBytes(24).toString('base64url');
}

/** Digests have one length, so the comparison takes one time whatever was sent. */
export function isSecret(candidate: unknown, secret: string): boolean {
  return (
    typeof candidate === 'string' &&
    timingSafeEqual(Buffer.from(sha256(candidate)), Buffer.from(sha256(secret)))
  );
}

export function createAccess(origin: string, devOrigins: readonly string[], browserKey: string): Access {
  const linkCode = createSecret();
  const handoffExpiries = new Map<string, number>();
  return {
    origin,
    devOrigins,
    instanceId: randomUUID(),
    secrets: {
      sessionToken: createSecret(),
      sessionCookie: createSecret(),
      receiptToken: createSecret(),
      browserKey,
    },
    cookieName: credentialNames.sessionCookie.replace(/\d+$/, new URL(origin).port || '80'),
    link: (pageOrigin) => `${pageOrigin}/?code=${linkCode}`,
    createHandoff() {
      const code = createSecret();
      const expiry = Date.now() + handoffLifetimeMs;
      handoffExpiries.set(sha256(code), expiry);
      const [oldest] = handoffExpiries.keys();
      if (oldest && handoffExpiries.size > maxHandoffs) handoffExpiries.delete(oldest);
      return { url: `${origin}/?code=${code}`, code, expiresAt: new Date(expiry).toISOString() };
    },
    redeem(code) {
      const expiry = handoffExpiries.get(sha256(code)) ?? 0;
      handoffExpiries.delete(sha256(code));
      return expiry > Date.now() || isSecret(code, linkCode);
    },
  };
}
