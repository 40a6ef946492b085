import type { DocumentsHandlers } from '../../../generated/handlers.ts';
import { listSkills, readLeaf, readLeafSource } from '../../invoke/documents/documents.ts';
import type { Services } from './services.ts';

export function documentHandlers(services: Services): DocumentsHandlers {
  const project = services.invocations.listings.over(services.project);
  return {
    listSkills: async ({ query }) => ({
      status: 200,
      body: await listSkills(project, query.target, query.epochId),
    }),
    getSkill: async ({ params, query }) => ({
      status: 200,
      body: await readLeaf(project, `skill:${params.skillId}`, query.epochId),
    }),
    getDocument: async ({ query }) => ({
      status: 200,
      body: await readLeaf(project, query.leaf, query.epochId),
    }),
    getLeafSource: async ({ query }) => ({
      status: 200,
      body: await readLeafSource(project, query.leaf, query.epochId),
    }),
  };
}
