import { diffEpochs, inspectEpoch, readEpochFile } from '../../compile/epochs/inspect.ts';
import { listSkills, readLeaf, readLeafSource } from '../../invoke/documents/documents.ts';
import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function artifactHandlers({
  project,
  invocations,
}: Services): ServerHandlers<'Artifacts' | 'Documents'> {
  const listed = invocations.listings.over(project);
  return {
    listEpochs: () => ({ epochs: project.epochs() }),
    getEpoch: async ({ params }) => ({ artifact: await inspectEpoch(project, params.epochId) }),
    getEpochFile: ({ params, query }) => readEpochFile(project, params.epochId, query.path),
    diffEpochs: async ({ query }) => ({ diff: await diffEpochs(project, query.base, query.candidate) }),
    listSkills: ({ query }) => listSkills(listed, query.target, query.epochId),
    getSkill: ({ params, query }) => readLeaf(listed, `skill:${params.skillId}`, query.epochId),
    getDocument: ({ query }) => readLeaf(listed, query.leaf, query.epochId),
    getLeafSource: ({ query }) => readLeafSource(listed, query.leaf, query.epochId),
  };
}
