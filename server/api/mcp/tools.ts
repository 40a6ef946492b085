import type { AgentTools, JsonObject } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { byName, choose } from '../operations/agent.ts';
import type { Dispatch } from '../operations/dispatch.ts';

const shown = { runs: 20, samples: 50 };

export type ToolInputs = Required<AgentTools>;

type Tools = {
  [Name in keyof ToolInputs]: (input: ToolInputs[Name], call: Dispatch<'mcp'>) => Promise<JsonObject>;
};

/** Each tool of spec/schemas/agent-api.yaml, as the operations that it stands for. */
export const tools: Tools = {
  project_status: (_, call) => call('awaitBuild', {}).then(() => call('getStatus', {})),
  skills_list: async (body, call) =>
    call('listSkills', { query: { target: body.target, epochId: await call('chooseEpoch', { body }) } }),
  async skill_inspect({ target, epoch, skill_id }, call) {
    const epochId = await call('chooseEpoch', { body: { target, epoch } });
    const { skills } = await call('listSkills', { query: { target, epochId } });
    const { name } = choose(skills, byName, skill_id, `The target ${target} has no skill`);
    const skill = await call('getDocument', { query: { leaf: `skill:${name}`, epochId } });
    return { skill: { ...skill, offers: skill.offers.filter(({ host }) => host === target) } };
  },
  artifacts_list: (_, call) => call('awaitBuild', {}).then(() => call('listEpochs', {})),
  artifact_inspect: async (body, call) =>
    call('getEpoch', { params: { epochId: await call('chooseEpoch', { body }) } }),
  mcp_servers_list: (body, call) => call('listTargetServers', { body }),
  mcp_invoke: async (body, call) => ({ result: await call('callServerTool', { body }) }),
  hooks_list: (body, call) => call('listHooks', { body }),
  hook_simulate: async (body, call) => ({ simulation: await call('simulateHook', { body }) }),
  async evals_list(_, call) {
    const [runs, cases] = await Promise.all([call('listEvalRuns', {}), call('listEvalCases', {})]);
    const diagnostics = [...cases.diagnostics, ...runs.diagnostics];
    return { runs: runs.runs.slice(0, shown.runs), cases: cases.cases, diagnostics };
  },
  async eval_run(body, call) {
    const { id } = await call('startScriptedEval', { body });
    return { run: { id, status: 'admitted' } };
  },
  async eval_get({ run_id: runId }, call) {
    const { run, scorecard, samples } = await call('getEvalRun', { params: { runId } });
    const notPassed = samples.filter(({ status }) => status !== 'passed');
    return { run, scorecard, notPassed: notPassed.slice(0, shown.samples) };
  },
  async diagnostics_list(_, call) {
    await call('awaitBuild', {});
    const { diagnostics, uncheckedFixtures } = (await call('getApplication', {})).application;
    const unchecked = diagnostic('AB4815', `Fixtures that have not run on this build: ${uncheckedFixtures}.`);
    return { diagnostics: uncheckedFixtures ? [...diagnostics, unchecked] : diagnostics };
  },
};
