import type { DiagnosticCode } from '../../../generated/codes.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';

/** An `EventSource` reconnects to its first URL, so its header outranks the query. */
export function eventCursor(query: { after: number }, headers: { 'last-event-id'?: string }): number {
  return Number(headers['last-event-id'] ?? query.after);
}

/** A cursor from an earlier server process would silently skip this one's first messages. */
export function checkCursor(after: number, log: { latest(): number }, code: DiagnosticCode): number {
  if (after <= log.latest()) return after;
  throw new DiagnosticError(code, `The cursor ${after} is ahead of the newest sequence, ${log.latest()}.`, {
    status: 409,
  });
}
