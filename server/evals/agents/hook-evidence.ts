import { existsSync, readFileSync } from 'node:fs';
import type { EvalObserved, EvalTranscriptEntry, LoggedReceipt } from '../../../generated/types.ts';
import { validateLoggedReceipt } from '../../../generated/validators/logged-receipt.ts';
import { jsonLines } from '../../hosts/stream-fields.ts';

type Hooks = NonNullable<EvalObserved['hooks']>;

function decisionOf({ receipt: { execution, events }, outcome }: LoggedReceipt): Hooks['decisions'][number] {
  const { event, nativeEvent, routeId } = execution;
  const denies = events.some((step) => step.outcome === 'deny');
  const failed = events.some(({ kind }) => kind === 'failure');
  const decision = failed ? 'error' : (outcome ?? (denies ? 'deny' : 'continue'));
  return { event: event ?? nativeEvent, nativeEvent, routeId, decision };
}

/** What the receipts in the file at `path` show. */
export function readHooks(path: string, hasHooks: boolean): Hooks {
  if (!hasHooks) return { state: 'none', decisions: [] };
  const lines = existsSync(path) ? jsonLines(readFileSync(path, 'utf8')) : [];
  const decisions = lines.flatMap((line) => (validateLoggedReceipt(line) ? decisionOf(line) : []));
  if (decisions.length > 0) return { state: 'ran', decisions };
  const reason =
    "None left a receipt: no event matched one, they could not start, or the host's settings turn hooks off.";
  return { state: 'not-run', reason, decisions };
}

export function hookEntries({ decisions, reason }: Hooks): EvalTranscriptEntry[] {
  if (reason) return [{ role: 'system', text: `The plugin's hooks did not run. ${reason}`, isError: true }];
  return decisions.map(({ event, routeId = event, decision }) => ({
    role: 'hook',
    name: event,
    text: `${routeId}: ${decision}`,
    ...(decision === 'error' && { isError: true }),
  }));
}
