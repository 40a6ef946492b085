import type { SurfaceRun } from './types.ts';

/** Reports as the `projection` timing how long the server takes to turn an answer into what a caller gets. */
export function timeProjection<Value>({ observe }: SurfaceRun, project: () => Value): Value {
  const [startedAt, began] = [new Date().toISOString(), performance.now()];
  const value = project();
  observe({
    type: 'timing',
    timing: { phase: 'projection', startedAt, durationMs: performance.now() - began },
  });
  return value;
}
