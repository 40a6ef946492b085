import type { AgentTools } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { inspectEpoch } from '../../compile/epochs/inspect.ts';
import { listSkills, readLeaf } from '../../invoke/documents/documents.ts';
import { currentApplication } from '../operations/current-application.ts';
import { choose, pinned, run, type Tool } from './call.ts';
import { listEvals, readEval, startEval } from './evals.ts';
import { describeHook, hooksOf } from './hooks.ts';
import { askRoutes, describeServer, serversOf } from './servers.ts';

type Tools = { [Name in keyof AgentTools]: Tool<Name> };

const byName = ({ name }: { name: string }): string => name;

/** What each tool of spec/schemas/agent-api.yaml does. */
export const tools: Tools = {
  async project_status(_input, call) {
    await call.services.project.current();
    return { status: call.services.project.status() };
  },

  skills_list: pinned(({ target }, { services, lease }) =>
    listSkills(services.project, target, lease.epoch.id),
  ),

  skill_inspect: pinned(async ({ target, skill_id }, { services: { project }, lease }) => {
    const { skills, epochId } = await listSkills(project, target, lease.epoch.id);
    const { name } = choose(skills, byName, skill_id, `The target ${target} has no skill`);
    const skill = await readLeaf(project, `skill:${name}`, epochId);
    return { skill: { ...skill, offers: skill.offers.filter(({ host }) => host === target) } };
  }),

  async artifacts_list(_input, call) {
    await call.services.project.current();
    return { epochs: call.services.project.epochs() };
  },

  artifact_inspect: pinned(async (_input, { services, lease }) => ({
    artifact: await inspectEpoch(services.project, lease.epoch.id),
  })),

  mcp_servers_list: pinned(async ({ target }, call) => ({
    epochId: call.lease.epoch.id,
    servers: await Promise.all(serversOf(call, target).map((server) => describeServer(call, server))),
  })),

  mcp_invoke: pinned(async ({ target, server, tool, arguments: input = {} }, call) => {
    choose(serversOf(call, target), byName, server, `The target ${target} has no server`);
    const offered = (await askRoutes(call, server, tool)).filter(({ kind }) => kind === 'tool');
    const { id } = choose(offered, byName, tool, `The server ${server} has no tool`);
    return { result: await run({ routeId: id, surface: { kind: 'mcp' }, input }, call, target) };
  }),

  hooks_list: pinned(({ target }, call) => ({
    epochId: call.lease.epoch.id,
    hooks: hooksOf(call, target).map((leaf) => describeHook(call, leaf, target)),
  })),

  hook_simulate: pinned(async ({ target, hook, input }, call) => {
    choose(hooksOf(call, target), ({ key }) => key, hook, `The target ${target} has no hook`);
    return {
      simulation: await run({ routeId: hook, surface: { kind: 'event', host: target }, input }, call),
    };
  }),

  evals_list: listEvals,
  eval_run: startEval,
  eval_get: readEval,

  async diagnostics_list(_input, call) {
    await call.services.project.current();
    const { diagnostics, uncheckedFixtures } = currentApplication(call.services);
    const unchecked = diagnostic('AB4815', `Fixtures that have not run on this build: ${uncheckedFixtures}.`);
    return { diagnostics: uncheckedFixtures ? [...diagnostics, unchecked] : diagnostics };
  },
};
