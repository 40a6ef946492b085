import type { AppCapability, AppChallenge, AppConsentRequest } from '../../../generated/types.ts';
import { sha256 } from '../../base/files/digest.ts';
import type { RequestId } from '../../base/jsonrpc/frames.ts';
import type { Grants } from './grants.ts';

const lifetimeMs = 30_000;
const maxPending = 8;

type Question = Omit<AppChallenge['request'], 'actionFingerprint'>;

export const refusals = {
  denied: 'The user denied it.',
  expired: `The user did not answer in ${lifetimeMs / 1000} seconds.`,
  withdrawn: 'The request was cancelled.',
  crowded: `${maxPending} other requests wait for the user.`,
};

type Decision = 'approved' | keyof typeof refusals;

export interface Consent {
  pending(): AppChallenge[];
  /** A question whose `grant` the user has given is not put. `signal` withdraws the question. */
  ask(question: Question, signal: AbortSignal, requestId?: RequestId): Promise<Decision>;
  /** Undefined when the challenge is over. Otherwise it tells which request waited, if any. */
  decide(answer: AppConsentRequest): { requestId?: RequestId } | undefined;
  /** Approves the questions that the grants now cover. */
  applyGrants(): void;
}

interface Waiting {
  readonly challenge: AppChallenge;
  readonly requestId?: RequestId;
  end(decision: Decision): void;
}

/** One binding's questions. `onChange` gets the id of a request that has begun to wait. */
export function createConsent(
  preapproved: readonly AppCapability[],
  grants: Grants,
  onChange: (waits?: RequestId) => void,
): Consent {
  const waiting = new Map<string, Waiting>();
  let asked = 0;
  return {
    pending: () => [...waiting.values()].map(({ challenge }) => challenge),
    async ask(question, signal, requestId) {
      if (signal.aborted) return 'withdrawn';
      if (preapproved.includes(question.capability) || grants.has(question.grant)) return 'approved';
      if (waiting.size >= maxPending) return 'crowded';
      const id = String(++asked);
      const actionFingerprint = sha256(JSON.stringify([question.capability, question.details]));
      const expiresAt = new Date(Date.now() + lifetimeMs).toISOString();
      const challenge = { id, expiresAt, request: { ...question, actionFingerprint } };
      return new Promise((resolve) => {
        const timer = setTimeout(end, lifetimeMs, 'expired');
        const withdraw = (): void => end('withdrawn');
        function end(decision: Decision): void {
          clearTimeout(timer);
          signal.removeEventListener('abort', withdraw);
          waiting.delete(id);
          onChange();
          resolve(decision);
        }
        signal.addEventListener('abort', withdraw);
        waiting.set(id, { challenge, requestId, end });
        onChange(requestId);
      });
    },
    decide({ challengeId, approved, forSession }) {
      const found = waiting.get(challengeId);
      found?.end(approved ? 'approved' : 'denied');
      const grant = found?.challenge.request.grant;
      if (approved && forSession && grant) grants.add(grant);
      return found;
    },
    applyGrants() {
      for (const { challenge, end } of waiting.values())
        if (grants.has(challenge.request.grant)) end('approved');
      onChange();
    },
  };
}
