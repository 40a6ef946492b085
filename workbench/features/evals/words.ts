import type { EvalInterval, EvalRun, EvalSample, EvalSlot, EvalVerdict } from '../../../client/browser.ts';
import type { Tone } from '../../ui/badge.tsx';

export const baseline = 'none';

interface Wording {
  label: string;
  tone: Tone;
}

export const runStates: Record<EvalRun['status'], Wording> = {
  running: { label: 'Running', tone: 'accent' },
  // It says that every sample ended, and green would say that they passed.
  completed: { label: 'Completed', tone: 'neutral' },
  failed: { label: 'Stopped early', tone: 'danger' },
  cancelled: { label: 'Cancelled', tone: 'warning' },
  interrupted: { label: 'Interrupted', tone: 'warning' },
};

export const outcomeNames = ['passed', 'failed', 'inconclusive', 'ungraded'] as const;

export type Counts = Record<EvalSample['status'], number>;

export const outcomes: Record<EvalSample['status'], Wording> = {
  passed: { label: 'Passed', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  inconclusive: { label: 'Inconclusive', tone: 'warning' },
  ungraded: { label: 'Ungraded', tone: 'neutral' },
};

export const verdicts: Record<EvalVerdict, Wording> = {
  better: { label: 'Better', tone: 'success' },
  worse: { label: 'Worse', tone: 'danger' },
  'too-few-samples': { label: 'Too few samples to tell', tone: 'neutral' },
  'not-comparable': { label: 'Not comparable', tone: 'warning' },
};

export const versionName = (version: string): string => (version === baseline ? 'No plugin' : version);

export const slotName = ({ version, agent, caseId, index }: EvalSlot): string =>
  `${caseId} #${index} · ${versionName(version)} · ${agent}`;

export const runName = ({ versions, agents }: EvalRun): string =>
  `${versions.map(versionName).join(', ')} · ${agents.join(', ')}`;

export const whole = (count: number): string => Math.round(count).toLocaleString('en');

export function points(difference: number): string {
  const size = Math.abs(difference * 100);
  const shown = size < 1 ? Number(size.toFixed(1)) : Math.round(size);
  return shown === 0 ? '0' : `${difference < 0 ? '−' : '+'}${shown}`;
}

export const scoreRange = ({ low, high }: EvalInterval): string =>
  `${Math.round(low * 100)}–${Math.round(high * 100)}%`;

export const pointRange = ({ low, high }: EvalInterval): string => `${points(low)} to ${points(high)}`;

const dayAndTime = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

export const formatDay = (timestamp: string): string => dayAndTime.format(new Date(timestamp));
