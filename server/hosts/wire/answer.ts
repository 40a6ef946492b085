import type { EventDecision, EventFamily, Host } from '../../../generated/types.ts';
import type { Power } from '../contract/families.ts';
import type { HookOutput } from '../contract/wire.ts';
import { hostEvent, labelOf } from './index.ts';

/** A part of a decision that a host has no words for. */
interface Loss {
  readonly power: Power;
  readonly message: string;
}

export interface EncodedAnswer {
  readonly stdout: string;
  readonly stderr: string;
  readonly exitCode: number;
  readonly losses: readonly Loss[];
}

/** Codex runs a call that is denied without a reason. */
const defaultReason = 'A hook of a plugin refused this.';

/** The part of a decision that the host honours. It never permits more than the whole did. */
function expressible(host: Host, family: EventFamily, wanted: EventDecision): [EventDecision, Loss[]] {
  const { name, powers = [], contextWithDeny } = hostEvent(host, family) ?? { name: family };
  const losses: Loss[] = [];
  const keeps = (power: Power, isHonoured = powers.includes(power)): boolean => {
    const fate = power === 'ask' ? 'became a deny' : 'was left out';
    const message = `${labelOf(host)} cannot express \`${power}\` on this ${name}, so it ${fate}.`;
    if (!isHonoured) losses.push({ power, message });
    return isHonoured;
  };
  let { outcome } = wanted;
  if (outcome === 'ask' && !keeps('ask')) outcome = 'deny';
  if (outcome !== 'continue' && !keeps(outcome)) outcome = 'continue';
  const denies = outcome === 'deny';
  const { additionalContext, updatedInput, reason } = wanted;
  const takesContext = powers.includes('additionalContext') && (!denies || contextWithDeny === true);
  const decision: EventDecision = {
    outcome,
    ...(outcome !== 'continue' && { reason: denies && !reason?.trim() ? defaultReason : reason }),
    ...(additionalContext && keeps('additionalContext', takesContext) && { additionalContext }),
    ...(updatedInput && !denies && keeps('updatedInput') && { updatedInput }),
  };
  return [decision, losses];
}

/** Codex drops an answer that holds half of a surrogate pair, which cutting a text can leave. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? Buffer.from(value).toString() : value;
}

/** What a host's wrapper prints for a legal decision, and how it exits. */
export function encodeAnswer(host: Host, family: EventFamily, wanted: EventDecision): EncodedAnswer {
  const [decision, losses] = expressible(host, family, wanted);
  const event = hostEvent(host, family);
  const saysNothing =
    decision.outcome === 'continue' && !decision.additionalContext && !decision.updatedInput;
  const output: HookOutput = (!saysNothing && event?.encode?.(decision, event.name)) || {};
  const lines = [output.stderr ?? [], losses.map(({ message }) => message)].flat();
  // Hosts show stderr only when a hook fails, and a refusal that has no effect must not pass unseen.
  const fails = losses.some(({ power }) => power === 'deny');
  return {
    stdout: output.json && !fails ? `${JSON.stringify(output.json, wellFormed)}\n` : '',
    stderr: lines.map((line) => `${line}\n`).join(''),
    exitCode: fails ? 1 : (output.exitCode ?? 0),
    losses,
  };
}
