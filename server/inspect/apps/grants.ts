import type { ProtocolSession } from '../protocol/session.ts';

/** What the user has approved for the rest of a session. It changes with the event `change`. */
export class Grants extends EventTarget {
  readonly #granted = new Set<string>();

  list(): string[] {
    return [...this.#granted];
  }

  has(grant: string | undefined): boolean {
    return grant !== undefined && this.#granted.has(grant);
  }

  add(grant: string): void {
    this.#granted.add(grant);
    this.dispatchEvent(new Event('change'));
  }

  clear(): void {
    this.#granted.clear();
    this.dispatchEvent(new Event('change'));
  }
}

const bySession = new WeakMap<ProtocolSession, Map<string, Grants>>();

/** Each App has its own. A session is of one build of one server, so changed code asks again. */
export function grantsOf(session: ProtocolSession, appUri: string): Grants {
  const byApp = bySession.get(session) ?? new Map<string, Grants>();
  const grants = byApp.get(appUri) ?? new Grants();
  bySession.set(session, byApp.set(appUri, grants));
  return grants;
}
