import { onTestFinished } from 'vitest';
import { openEvals } from '../../../server/agents/evals/engine.ts';
import type { StartOptions } from '../../../server/agents/evals/run/plan.ts';
import { type Files, scratchFolder } from '../../support/project.ts';
import { agentsFile, caseFile, skillFile } from './files.ts';

export { agentsFile, caseFile, skillFile };

/** A lone skill whose agent writes the skill's last line, and whose one case wants that to be "Hello". */
export const greetFiles: Files = {
  'SKILL.md': skillFile('Hello'),
  ...agentsFile({ default: 'tail -n 1 "$SKILL_DIR/SKILL.md" | tee "$OUTPUT_DIR/greeting.txt"' }),
  ...caseFile('greets', { grade: { adapter: 'tests' } }),
  '.workbench/cases/greets/tests/test.sh': 'grep -q Hello "$OUTPUT_DIR/greeting.txt"\n',
};

/** The engine on a new folder, until the test ends. */
export async function openProject(files: Files = greetFiles, makeFolder = scratchFolder) {
  const project = makeFolder();
  project.write(files);
  onTestFinished(project.remove);
  const evals = await openEvals({ root: project.root });
  onTestFinished(() => evals.close());
  /** Runs and grades, and gives the ended run with its samples. */
  async function run(options: Partial<StartOptions> = {}) {
    const { finished } = await evals.start({ kind: 'run-and-grade', ...options });
    return evals.run((await finished).id);
  }
  return { project, evals, run };
}

/** The diagnostic that an action is refused with. */
export async function refusal(action: () => unknown) {
  try {
    await action();
  } catch (error) {
    if (error.diagnostic) return error.diagnostic;
    throw error;
  }
  throw new Error('It was not refused.');
}
