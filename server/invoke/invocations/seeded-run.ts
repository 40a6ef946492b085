import { writeFileSync } from 'node:fs';
import type { Diagnostic, Fixture, RunState } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { nestsDeeperThan } from '../../base/diagnostics/json.ts';
import { openScratch } from '../../base/files/scratch.ts';
import { fields } from '../../base/json.ts';
import { seedVariable } from '../../runtime/entry-observer.ts';
import { seedRefusal } from '../../runtime/state/values.ts';
import { maxMessageDepth } from './observations.ts';
import type { SurfaceResult, SurfaceRun } from './surfaces/types.ts';

type Run = Omit<SurfaceRun, 'user'>;
type Start = (run: Run) => Promise<SurfaceResult>;

/** What a disposable state starts as. Without `state`, that is the definition's `initial`. */
export interface Seed {
  readonly state?: unknown;
}

/** A fixture that seeds or expects the state needs one of its own. */
export function seedOf({ state, expect }: Pick<Fixture, 'state' | 'expect'>): Seed | undefined {
  return state !== undefined || expect?.state !== undefined ? { state } : undefined;
}

/** Records the oldest and the newest state that the run's processes saw. */
async function watchState(run: Run, start: Start): Promise<SurfaceResult> {
  let seen: RunState | undefined;
  function observe(message: unknown): void {
    const { type, revision, state } = fields(message);
    const isState = type === 'state' && typeof revision === 'number' && Number.isSafeInteger(revision);
    if (!isState || revision < 0 || state === undefined || nestsDeeperThan(state, maxMessageDepth)) {
      run.observe(message);
      return;
    }
    const snapshot = { revision, state };
    seen ??= { before: snapshot, after: snapshot };
    if (revision < seen.before.revision) seen.before = snapshot;
    if (revision > seen.after.revision) seen.after = snapshot;
  }
  const result = await start({ ...run, observe });
  return { ...result, state: seen };
}

/** The route fails of a bad seed, and it is the seed that needs mending. */
function blameSeed(found: Diagnostic): Diagnostic {
  const start = found.message.indexOf(seedRefusal);
  if (start < 0) return found;
  return diagnostic('AB4823', found.message.slice(start), {
    recovery: 'Correct `state`, which is the whole state as the schema is now.',
  });
}

/** Runs with a disposable state if there is a seed, and otherwise with the one that is kept. */
export async function seededRun(run: Run, seed: Seed | undefined, start: Start): Promise<SurfaceResult> {
  if (!seed) return watchState(run, start);
  if (!run.artifact.manifest.routes.state)
    return { diagnostics: [diagnostic('AB4823', 'The plugin has no state to seed or to expect.')] };
  const scratch = await openScratch();
  try {
    writeFileSync(scratch.path('seed.json'), JSON.stringify(seed));
    const own = { [seedVariable]: scratch.path('seed.json'), AGENT_BUNDLE_STATE_ROOT: scratch.path('state') };
    const result = await watchState({ ...run, env: { ...run.env, ...own } }, start);
    if (result.state) return { ...result, state: { ...result.state, isSeeded: true } };
    if (!result.outcome) return { ...result, diagnostics: result.diagnostics.map(blameSeed) };
    const unused = diagnostic('AB4823', `${run.route.id} did not open the state that it was given.`);
    return { ...result, outcome: undefined, diagnostics: [...result.diagnostics, unused] };
  } finally {
    await scratch.remove();
  }
}
