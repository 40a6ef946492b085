import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Evals } from '../../../agents/evals/engine.ts';
import { firstProblem } from '../../../agents/evals/refusals.ts';
import { showEval } from '../../../agents/evals/results/refs.ts';
import { removeAgent, setAgent, setGrader } from '../../../agents/evals/source/edit.ts';
import { draftCase } from '../../../agents/evals/source/scaffold.ts';
import { DiagnosticError, errorMessage } from '../../../base/diagnostics/diagnostic.ts';
import { decodeText } from '../../../base/files/text.ts';
import { type Fields, isObject } from '../../../base/json.ts';
import type { Handlers } from '../dispatch.ts';

function readInputs(path: string): Fields {
  try {
    const value: unknown = JSON.parse(decodeText(readFileSync(path), path));
    if (isObject(value)) return value;
    throw new Error('Give a JSON object, such as {"criteria": ["Cites its sources."]}');
  } catch (error) {
    const message = `Option '--authoring-file <file>' argument '${path}' is invalid. ${errorMessage(error)}.`;
    throw new DiagnosticError('AB1000', message, { recovery: 'Run `agent-bundle eval --help`.' });
  }
}

export function handlers(evals: Evals) {
  const { root } = evals;
  return {
    async launchEvalRun({ body: { gradeOf, ...request }, signal }) {
      signal.throwIfAborted();
      const started =
        gradeOf === undefined ? evals.start(request) : evals.grade(evals.find(gradeOf).id, request);
      return { run: (await started).run };
    },
    findEvalRun: ({ body }) => ({ run: evals.find(body.ref) }),
    showEval: ({ body }) => showEval(evals, body.ref),
    filterEvalResults: ({ body }) => evals.results(body),
    async mergeEvalRuns({ body }) {
      const merged = await evals.merge(body.folders.map((folder) => resolve(folder)));
      const { id: current } = evals.skills.get('current');
      return {
        runs: merged.map(({ id }) => evals.run(id)),
        measuresCurrent: merged.some(({ versions }) => versions.includes(current)),
      };
    },
    pruneEvals: ({ body }) => evals.prune(body),
    getEvalSettings() {
      const { grader, agents, diagnostics } = evals.source();
      const { adapter, ...inputs } = grader;
      const faults = diagnostics.filter(({ sourcePath = '' }) =>
        /^\.workbench\/eval\.ya?ml$/i.test(sourcePath),
      );
      const gradeFault = firstProblem(faults)?.diagnostic;
      return { grade: { adapter, with: inputs }, gradeFault, agents: Object.fromEntries(agents) };
    },
    setEvalGrader({ body: { adapter, with: inputs, file } }) {
      setGrader(root, adapter, { ...(file !== undefined && readInputs(file)), ...inputs });
    },
    setEvalAgent({ body: { name, agent } }) {
      const replaced = evals.source().agents.has(name);
      return { path: agent ? setAgent(root, name, agent) : removeAgent(root, name), replaced };
    },
    draftEvalCase: ({ body }) => ({ files: draftCase(root, body.id, body.grader) }),
  } satisfies Partial<Handlers>;
}
