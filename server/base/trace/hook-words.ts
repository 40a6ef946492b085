import type { Verdict } from '../../../generated/types.ts';
import type { TraceDraft } from './types.ts';

/** What Trace says of a hook that ran to its end, by what its host does next. Only what goes through is `ok`. */
export const hookWords: Record<Verdict['effect'], { words: string; status: TraceDraft['status'] }> = {
  continue: { words: 'completed', status: 'ok' },
  allow: { words: 'allowed', status: 'ok' },
  ask: { words: 'asked the user', status: 'warning' },
  block: { words: 'denied', status: 'warning' },
  'end-turn': { words: 'ended the turn', status: 'warning' },
  'ignored-error': { words: 'gave an answer that the host takes as a failure', status: 'error' },
};
