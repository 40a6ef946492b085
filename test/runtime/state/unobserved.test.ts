import { expect, test } from 'vitest';
import { createHistory } from '../../../server/invoke/invocations/history.ts';
import { createObservations } from '../../../server/invoke/invocations/observations.ts';

const catalog = [{ id: 'provider:git', kind: 'provider', name: 'git', source: 'src/providers/git.ts' }];
const unobserved = [{ id: 'provider:git', name: 'git', status: 'unobserved' }];
const started = { kind: 'handler.start' };

test.each([
  { run: 'reports nothing', steps: [], providers: unobserved },
  {
    run: 'fails before its handler',
    steps: [{ kind: 'execute.start' }, { kind: 'failure' }],
    providers: unobserved,
  },
  {
    run: 'stops at a gate',
    steps: [started, { kind: 'handler.outcome', outcome: 'deny' }],
    providers: unobserved,
  },
  {
    run: 'renders without them',
    steps: [started, { kind: 'handler.outcome', outcome: 'render' }],
    providers: [],
  },
])('the providers of a run that $run', ({ steps, providers }) => {
  const observations = createObservations(createHistory(), () => {}, catalog);
  for (const [index, step] of steps.entries()) {
    const event = { ...step, phase: 'handler', at: new Date().toISOString(), sequence: index + 1 };
    observations.observe({ type: 'kernel', event });
  }
  expect(observations.gathered()).toEqual({ providers, timings: [], diagnostics: [] });
});
