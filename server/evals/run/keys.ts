import type { EvalAgentConfig, EvalPlan, EvalSlot } from '../../../generated/types.ts';
import { sha256 } from '../../files/digest.ts';
import { isDeterministic } from '../agents/index.ts';
import type { Content, EvalCase, EvalContent } from '../source/types.ts';
import { digestFiles } from '../store/snapshots.ts';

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

function sharedDigest({ files }: EvalContent): string {
  return digestFiles(files.filter(({ path }) => path !== 'eval.yaml' && !path.startsWith('cases/')));
}

/** What decides a case's grade beside the execution, or undefined when nothing grades it. */
export function gradingDigest(
  content: EvalContent,
  found: EvalCase,
  judge?: EvalAgentConfig,
): string | undefined {
  const { grader, assertions = [], files } = found;
  if (grader.adapter === 'none' && assertions.length === 0) return undefined;
  const runsScript =
    grader.adapter === 'tests' || grader.adapter === 'command' || (judge && isDeterministic(judge));
  return digestOf({
    grader,
    assertions,
    judge,
    files: runsScript && [digestFiles(files), sharedDigest(content)],
  });
}

/** A change to graders alone keeps an execution, so a script's files count only where its command names them. */
function inputsDigest(
  content: EvalContent,
  found: EvalCase,
  config: EvalAgentConfig,
  include: readonly string[],
): string {
  const { id, prompt, setup, timeoutSeconds } = found;
  const commands = `${config.with?.command ?? ''} ${setup ?? ''}`;
  const isLocal = config.adapter === 'local';
  const runsScript = isDeterministic(config) || setup !== undefined;
  const readsTests = isLocal || /CASE_DIR\W*\/tests/.test(commands);
  const files = found.files.filter((file) =>
    under('tests')(file) ? readsTests : runsScript || under('files')(file),
  );
  return digestOf({
    id,
    prompt,
    setup,
    timeoutSeconds,
    config,
    files: digestFiles(files),
    shared: (readsTests || commands.includes('EVAL_DIR')) && sharedDigest(content),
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
