import type { HookReceipt, Verdict } from '../../../generated/types.ts';
import { judgeHook } from '../../hosts/hooks.ts';
import { encodeAnswer } from '../../hosts/wire/answer.ts';

/** How a hook's run ended. It can fail and block at once, as a guard that throws does. */
export interface Ending {
  readonly hasFailed: boolean;
  /** What the host did. Unknown for a hook that gave no answer. */
  readonly effect?: Verdict['effect'];
}

/** A compiled hook tells its decision alone, so that it need not load the hosts' verdicts. */
function effectOf({
  execution: { host, event, nativeEvent },
  events,
  ...told
}: HookReceipt): Ending['effect'] {
  if (told.effect) return told.effect;
  const stepped = events.findLast(({ outcome }) => outcome)?.outcome;
  const outcome = told.outcome ?? (stepped === 'deny' ? stepped : undefined);
  if (!outcome) return undefined;
  if (!event) return outcome === 'deny' ? 'block' : outcome;
  return judgeHook(host, { ...encodeAnswer(host, event, { outcome }), nativeEvent }).effect;
}

export function endingOf(receipt: HookReceipt): Ending {
  const effect = effectOf(receipt);
  const hasFailed = effect === 'ignored-error' || receipt.events.some(({ kind }) => kind === 'failure');
  return { hasFailed, effect };
}

/** The ending in one word, as Replay lists it. */
export function outcomeOf(receipt: HookReceipt): string {
  const { hasFailed, effect = 'continue' } = endingOf(receipt);
  if (hasFailed) return 'failed';
  return effect === 'block' || effect === 'end-turn' ? 'deny' : effect;
}
