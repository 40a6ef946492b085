import { diffEpochs, inspectEpoch, readEpochFile } from '../../compile/epochs/inspect.ts';
import type { ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

export function artifactHandlers({ project }: Services): ServerHandlers<'Artifacts'> {
  return {
    listEpochs: () => ({ epochs: project.epochs() }),
    async getEpoch({ params }) {
      return { artifact: await inspectEpoch(project, params.epochId) };
    },
    async getEpochFile({ params, query }) {
      return await readEpochFile(project, params.epochId, query.path);
    },
    async diffEpochs({ query }) {
      return { diff: await diffEpochs(project, query.base, query.candidate) };
    },
  };
}
