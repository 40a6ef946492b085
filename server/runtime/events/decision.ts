import type { AgentDocument, EventDecision, EventFamily } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import { families } from '../../hosts/contract/families.ts';
import { leavesOf } from '../document/document.ts';
import { InvalidResult } from '../errors.ts';

function optionalText(name: string, value: unknown): string | undefined {
  if (value === undefined || typeof value === 'string') return value;
  throw new InvalidResult(`${name} must be a string.`);
}

/** A hook that fails may let the action through, so no error undoes such an answer. */
export function refuses({ value }: AgentDocument): boolean {
  return isObject(value) && (value.outcome === 'deny' || value.outcome === 'ask');
}

/** The decision in what a handler returned or rendered. Throws if the family does not allow it. */
export function readDecision(family: EventFamily, document: AgentDocument): EventDecision {
  const answer = document.value ?? { outcome: 'continue' };
  if (!isObject(answer)) throw new InvalidResult("An answer is an object, such as { outcome: 'continue' }.");
  const {
    outcome: written,
    reason: writtenReason,
    additionalContext: writtenContext,
    updatedInput,
    ...rest
  } = answer;
  const [unknownKey] = Object.keys(rest);
  if (unknownKey !== undefined) throw new InvalidResult(`An answer has no field "${unknownKey}".`);

  const powers: readonly string[] = families[family];
  const outcomes = [
    'continue' as const,
    ...(['allow', 'ask', 'deny'] as const).filter((known) => powers.includes(known)),
  ];
  const outcome = outcomes.find((known) => known === written);
  if (!outcome) {
    throw new InvalidResult(
      `The outcome of ${family} is ${outcomes.join(' or ')}, not ${JSON.stringify(written)}.`,
    );
  }
  if (updatedInput !== undefined && (!isObject(updatedInput) || outcome === 'deny')) {
    throw new InvalidResult('updatedInput must be an object, and cannot go with a deny.');
  }

  const leaves = leavesOf(document.root);
  const error = leaves.find((leaf) => leaf.kind === 'error');
  if (error && !refuses(document)) throw new InvalidResult(`[${error.code}] ${error.message}`);

  const reason = optionalText('reason', writtenReason);
  const rendered = leaves.flatMap((leaf) => (leaf.kind === 'context' ? leaf.text : []));
  const additionalContext = [optionalText('additionalContext', writtenContext), ...rendered]
    .filter(Boolean)
    .join('\n\n');
  const extras = { ...(additionalContext && { additionalContext }), ...(updatedInput && { updatedInput }) };
  const illegal = Object.keys(extras).find((power) => !powers.includes(power));
  if (illegal) throw new InvalidResult(`No host takes ${illegal} on ${family}.`);
  return { outcome, ...(reason && { reason }), ...extras };
}
