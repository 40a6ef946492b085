import type { LogRecord } from '../../../client/browser.ts';
import type { Tone } from '../../../client/words.ts';
import { type Gap, gapsIn, searchBy } from '../../shared/feed/rows.ts';

type LogRow = Gap | { type: 'record'; key: string; record: LogRecord };

export const levelTones: Record<LogRecord['level'], Tone> = {
  debug: 'neutral',
  info: 'neutral',
  warning: 'warning',
  error: 'danger',
};

const search = searchBy<LogRecord>(({ producer, kind, summary, context, details }) => [
  `${producer}.${kind}`,
  summary,
  context,
  details,
]);

export function logRows(
  records: readonly LogRecord[],
  level: string,
  producer: string,
  query: string,
): LogRow[] {
  const gaps = new Map(gapsIn(records).map((gap) => [gap.last + 1, gap]));
  const isFound = search(query);
  const rows: LogRow[] = [];
  for (const record of records) {
    const gap = gaps.get(record.sequence);
    if (gap) rows.push(gap);
    if ((!level || record.level === level) && (!producer || record.producer === producer) && isFound(record))
      rows.push({ type: 'record', key: record.id, record });
  }
  return rows;
}
