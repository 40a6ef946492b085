import type { ArtifactsHandlers } from '../../../generated/handlers.ts';
import { diffEpochs, inspectEpoch, readEpochFile } from '../../compile/epochs/inspect.ts';
import type { Services } from './services.ts';

export function artifactHandlers({ project }: Services): ArtifactsHandlers {
  return {
    listEpochs: () => ({ status: 200, body: { epochs: project.epochs() } }),
    async getEpoch({ params }) {
      return { status: 200, body: { artifact: await inspectEpoch(project, params.epochId) } };
    },
    async getEpochFile({ params, query }) {
      return { status: 200, body: await readEpochFile(project, params.epochId, query.path) };
    },
    async diffEpochs({ query }) {
      return { status: 200, body: { diff: await diffEpochs(project, query.base, query.candidate) } };
    },
  };
}
