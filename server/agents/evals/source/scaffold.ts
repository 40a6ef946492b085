import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { agentHostIds } from '../../../../generated/host-ids.ts';
import type { EvalAdapterName, EvalGraderName } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { findProjectRoot } from '../../../plugin/layout/project-root.ts';
import { refuseAny } from '../refusals.ts';
import { writeFileInto } from '../store/objects.ts';
import { nameFault } from './cases.ts';
import { readSource } from './read.ts';
import { draftMark, type Grader, sourceFolder, starterCommand, testScript } from './types.ts';

type Files = Record<string, string>;

const skillFile = (name: string): string => `---
${stringify({ name })}description: Says what this skill does, and when an agent should use it.
---

Write the steps that the agent should follow.
`;

const evalFile = `# How a case is graded, unless its case.yaml says otherwise: none, tests, command or rubric.
grade:
  adapter: none
`;

const starterSettings = `    with:
      # Answers with the skill and the prompt, so that you can try the loop without a model.
      command: ${starterCommand}
`;

const agentsFile = (
  adapter: EvalAdapterName,
): string => `# Who does the work. An adapter is ${agentHostIds.join(', ')}, command or local.
agents:
  default:
    adapter: ${adapter}
${adapter === 'command' ? starterSettings : ''}`;

const testFile = `#!/bin/sh
# Runs in the folder that the agent left, and passes by exiting with 0.
# The agent's answer is in $ANSWER_FILE, and its output files are in $OUTPUT_DIR.
grep -q "${draftMark} what a good answer says" "$ANSWER_FILE"
`;

/** Writes the files that are not there yet, and gives their paths. */
function writeNew(root: string, files: Files): string[] {
  const missing = Object.entries(files).filter(([path]) => !existsSync(join(root, path)));
  for (const [path, text] of missing)
    writeFileInto(root, { path, content: Buffer.from(text), executable: path.endsWith('.sh') });
  return missing.map(([path]) => path);
}

function isPlugin(root: string): boolean {
  try {
    return Boolean(findProjectRoot(root));
  } catch (error) {
    if (error instanceof DiagnosticError && error.code === 'AB4000') return false;
    throw error;
  }
}

/** Starts a skill in a new or empty folder. A project, plugin or skill that is there gets only what it lacks. */
export function newSkill(root: string, name: string, adapter: EvalAdapterName): string[] {
  const hasPlugin = isPlugin(root);
  const [taken] = existsSync(root) ? readdirSync(root).filter((entry) => !entry.startsWith('.')) : [];
  if (taken && !hasPlugin)
    throw new DiagnosticError('AB1001', `${root} already holds ${taken}, and is no skill or plugin.`);
  mkdirSync(join(root, sourceFolder, 'cases'), { recursive: true });
  return writeNew(root, {
    ...(!hasPlugin && { 'SKILL.md': skillFile(name) }),
    [`${sourceFolder}/eval.yaml`]: evalFile,
    [`${sourceFolder}/agents.yaml`]: agentsFile(adapter),
  });
}

/** The `grade` block, with a placeholder for each input that the case does not inherit. */
function gradeBlock(inherited: Grader, own: EvalGraderName | undefined): string {
  const adapter = own ?? inherited.adapter;
  const { command, criteria } = adapter === inherited.adapter ? inherited : { command: '', criteria: [] };
  const inputs =
    (adapter === 'command' && !command && { command: `${draftMark} a shell command that exits with 0` }) ||
    (adapter === 'rubric' && !criteria?.length && { criteria: [`${draftMark} what a good result does`] });
  return own || inputs ? stringify({ grade: { adapter: own, with: inputs || undefined } }) : '';
}

export function draftCase(root: string, id: string, grader?: EvalGraderName): string[] {
  const badName = nameFault('A case', id);
  if (badName)
    throw new DiagnosticError('AB9060', badName, { recovery: 'Choose another, such as "case-001".' });
  const source = readSource(root);
  refuseAny(source.diagnostics.filter(({ sourcePath }) => sourcePath === `${sourceFolder}/eval.yaml`));
  const folder = `${sourceFolder}/cases/${id}`;
  if (existsSync(join(root, folder, 'case.yaml')))
    throw new DiagnosticError('AB9060', `The case ${id} exists already.`, {
      sourcePath: `${folder}/case.yaml`,
      recovery: 'Edit it, or choose another id.',
    });
  const needsScript =
    (grader ?? source.grader.adapter) === 'tests' || source.agents.get('default')?.adapter === 'local';
  return writeNew(root, {
    [`${folder}/case.yaml`]: `# Starting files go in files/, beside this one.
prompt: |
  ${draftMark} what a user would ask for
${gradeBlock(source.grader, grader)}# assertions:
#   - answer: { contains: revenue }
#   - file: { path: output/report.md }
`,
    ...(needsScript && { [`${folder}/${testScript}`]: testFile }),
  });
}
