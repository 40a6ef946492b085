import type { EvalInterval, EvalRun, EvalSample, EvalSlot } from '../../../client/browser.ts';
import { percent, points, type Word } from '../../../client/words.ts';
import type { SelectOption } from '../../ui/select.tsx';

export const baseline = 'none';

export const runStates: Record<EvalRun['status'], Word> = {
  running: { label: 'Running', tone: 'accent' },
  // Not green: it says that every sample ended, not that they passed.
  completed: { label: 'Completed', tone: 'neutral' },
  failed: { label: 'Stopped early', tone: 'danger' },
  cancelled: { label: 'Cancelled', tone: 'warning' },
  interrupted: { label: 'Interrupted', tone: 'warning' },
};

export const outcomeNames = ['passed', 'failed', 'inconclusive', 'ungraded'] as const;

export type Counts = Record<EvalSample['status'], number>;

export const versionName = (version: string): string => (version === baseline ? 'No plugin' : version);

export const versionOption = (version: string): SelectOption<string> => [version, versionName(version)];

export const slotName = ({ version, agent, caseId, index }: EvalSlot): string =>
  `${caseId} #${index} · ${versionName(version)} · ${agent}`;

export const runName = ({ versions, agents }: EvalRun): string =>
  `${versions.map(versionName).join(', ')} · ${agents.join(', ')}`;

export const scoreRange = ({ low, high }: EvalInterval): string =>
  `${percent(low).replace('%', '')}–${percent(high)}`;

export const pointRange = ({ low, high }: EvalInterval): string => `${points(low)} to ${points(high)}`;

const dayAndTime = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

export const formatDay = (timestamp: string): string => dayAndTime.format(new Date(timestamp));
