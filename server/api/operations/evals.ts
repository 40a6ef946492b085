import { posix } from 'node:path';
import type { EvalRunResponse } from '../../../generated/types.ts';
import { downloadType, mediaType } from '../../agents/evals/results/media.ts';
import { logRun } from '../../agents/evals/service.ts';
import type { Evals, StartedRun } from '../../agents/evals/types.ts';
import { Answer, type ServerHandlers } from './dispatch.ts';
import type { Services } from './services.ts';

function fileHeaders(path: string): Record<string, string> {
  const type = mediaType(path);
  const name = Buffer.from(posix.basename(path))
    .toString('latin1')
    .replace(/[^\w.-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return {
    'content-type': type === 'text/plain' ? 'text/plain; charset=utf-8' : type,
    'content-disposition': `${type === downloadType ? 'attachment' : 'inline'}; filename*=UTF-8''${name}`,
    'content-security-policy': "sandbox; default-src 'none'; frame-ancestors 'none'",
  };
}

export function evalHandlers({ evals: service, recorder }: Services): ServerHandlers<'Evals'> {
  async function read<Body>(ask: (evals: Evals) => Body): Promise<Body> {
    return ask(await service.open());
  }

  async function launch(start: (evals: Evals) => Promise<StartedRun>): Promise<EvalRunResponse> {
    const run = logRun(recorder.reporter, await start(await service.open()));
    return { run };
  }

  return {
    listEvalCases: () => read((evals) => evals.cases()),
    listEvalAgents: () => read((evals) => evals.agents()),
    listEvalVersions: () => read((evals) => evals.versions()),
    listEvalRuns: () => read((evals) => evals.runs()),
    getEvalResults: ({ query }) => read((evals) => evals.results({ eval: query.eval })),
    getEvalRun: ({ params }) => read((evals) => evals.run(params.runId)),
    getEvalJob: ({ params }) => read((evals) => evals.job(params.jobId, params.runId)),
    listEvalEvents: ({ params, query }) => read((evals) => evals.events(params.runId, query.after)),
    streamEvalRun: ({ params, query, signal }) =>
      read((evals) => evals.follow(params.runId, query.after, signal)),
    compareEvalRuns: ({ query }) => read((evals) => evals.compare(query)),
    startEvalRun: ({ body: { grade, ...options } }) =>
      launch((evals) => evals.start({ ...options, kind: grade ? 'run-and-grade' : 'run' })),
    gradeEvalRun: ({ params, body }) => launch((evals) => evals.grade(params.runId, body)),
    retryEvalRun: ({ params }) => launch((evals) => evals.retry(params.runId)),
    cancelEvalRun: async ({ params }) => ({ run: (await service.open()).cancel(params.runId) }),
    async getEvalArtifact({ params }) {
      const { path, content } = (await service.open()).artifact(params.ref, params.runId);
      return new Answer(200, new Blob([content]), fileHeaders(path));
    },
  };
}
