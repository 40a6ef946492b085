import type { EvalAgentConfig, EvalPlan, EvalSlot } from '../../../../generated/types.ts';
import { sha256 } from '../../../base/files/digest.ts';
import { isDeterministic } from '../agents.ts';
import { runTests } from '../shell.ts';
import { isGraded } from '../source/cases.ts';
import type { Content, EvalCase, EvalContent } from '../source/types.ts';
import { digestFiles } from '../store/snapshots.ts';
import { visibleFiles } from './visible.ts';

/** The order in which keys were written does not count. */
export function digestOf(value: unknown): string {
  return sha256(
    JSON.stringify(value, (_, item) =>
      item?.constructor === Object
        ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
        : item,
    ),
  );
}

const under =
  (folder: string) =>
  ({ path }: Content): boolean =>
    path.startsWith(`${folder}/`);

/** A command, with the files of `.workbench/` that it is given. */
export interface Script {
  readonly command: string;
  readonly files: readonly Content[];
}

/** The commands that make a sample. It is empty when a host alone does. */
export function sampleScript(content: EvalContent, found: EvalCase, config: EvalAgentConfig): Script {
  const agent = isDeterministic(config) ? (config.with?.command ?? runTests) : undefined;
  const command = [agent, found.setup].filter(Boolean).join('\n');
  return { command, files: command ? visibleFiles(content, found, command) : [] };
}

/** The command that grades one, which is always given the tests. Undefined when assertions or a host's model do. */
export function gradingScript(
  content: EvalContent,
  found: EvalCase,
  judge?: EvalAgentConfig,
): Script | undefined {
  const { adapter, command: own } = found.grader;
  const command = { none: undefined, tests: runTests, command: own, rubric: judge?.with?.command }[adapter];
  return command === undefined
    ? undefined
    : { command, files: visibleFiles(content, found, `${command} tests`) };
}

/** Splits files into the case's own, with paths from its folder, and all others. */
function split(files: readonly Content[], { id }: EvalCase): [own: Content[], others: Content[]] {
  const isOwn = under(`cases/${id}`);
  const own = files.filter(isOwn).map((file) => ({ ...file, path: file.path.slice(`cases/${id}/`.length) }));
  return [own, files.filter((file) => !isOwn(file))];
}

/** What decides a case's grade beside the execution, or undefined when nothing grades it. */
export function gradingDigest(
  content: EvalContent,
  found: EvalCase,
  judge?: EvalAgentConfig,
): string | undefined {
  const { grader, assertions = [] } = found;
  if (!isGraded(found)) return undefined;
  const script = gradingScript(content, found, judge);
  const files = script ? split(script.files, found).map(digestFiles) : judge && false;
  return digestOf({ grader, assertions, judge, files });
}

/** What the versions hold of a sample's inputs, beside the Skill version. */
export function inputsDigest(
  content: EvalContent,
  found: EvalCase,
  config: EvalAgentConfig,
  include: readonly string[],
): string {
  const { id, prompt, setup, timeoutSeconds } = found;
  const { command, files } = sampleScript(content, found, config);
  const [own, others] = command ? split(files, found) : [found.files.filter(under('files')), []];
  return digestOf({
    id,
    prompt,
    setup,
    timeoutSeconds,
    config,
    files: digestFiles(own),
    shared: others.length > 0 && digestFiles(others),
    included: include.map((folder) => digestFiles(content.files.filter(under(folder)))),
  });
}

export type KeyOf = (slot: EvalSlot) => string;

/** Gives the digest of all that a sample's execution depends on. */
export function executionKeys(
  content: EvalContent,
  plan: Pick<EvalPlan, 'agents' | 'cases' | 'include'>,
): KeyOf {
  const planned = new Set(plan.cases.map(({ id }) => id));
  const inputs = new Map<string, string>();
  for (const found of content.cases.filter(({ id }) => planned.has(id))) {
    for (const [name, config] of Object.entries(plan.agents))
      inputs.set(`${name}/${found.id}`, inputsDigest(content, found, config, plan.include));
  }
  return ({ version, agent, caseId, index }) =>
    sha256(`${version} ${agent} ${inputs.get(`${agent}/${caseId}`)} ${index}`);
}
