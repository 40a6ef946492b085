import { listSkills, readLeaf, readLeafSource } from '../../invoke/documents/documents.ts';
import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function documentHandlers(services: Services): ServerHandlers<'Documents'> {
  const project = services.invocations.listings.over(services.project);
  return {
    listSkills: async ({ query }) => await listSkills(project, query.target, query.epochId),
    getSkill: async ({ params, query }) => await readLeaf(project, `skill:${params.skillId}`, query.epochId),
    getDocument: async ({ query }) => await readLeaf(project, query.leaf, query.epochId),
    getLeafSource: async ({ query }) => await readLeafSource(project, query.leaf, query.epochId),
  };
}
