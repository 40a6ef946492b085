import { posix } from 'node:path';
import type { EvalRunResponse } from '../../../generated/types.ts';
import type { Evals, StartedRun } from '../../agents/evals/engine.ts';
import { type EvalService, logRun } from '../../agents/evals/service.ts';
import type { Recorder } from '../../base/trace/recorder.ts';
import { Answer, type ServerHandlers } from './dispatch.ts';

function fileHeaders(path: string, type: string): Record<string, string> {
  const name = Buffer.from(posix.basename(path))
    .toString('latin1')
    .replace(/[^\w.-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return {
    'content-type': type === 'text/plain' ? 'text/plain; charset=utf-8' : type,
    'content-disposition': `${type === 'application/octet-stream' ? 'attachment' : 'inline'}; filename*=UTF-8''${name}`,
    'content-security-policy': "sandbox; default-src 'none'; frame-ancestors 'none'",
  };
}

interface Deps {
  readonly evals: EvalService;
  /** A dev server logs the runs that it starts. */
  readonly recorder?: Recorder;
}

export function evalHandlers({ evals: service, recorder }: Deps): ServerHandlers<'Evals'> {
  async function read<Body>(ask: (evals: Evals) => Body): Promise<Body> {
    return ask(await service.open());
  }

  async function launch(start: (evals: Evals) => Promise<StartedRun>): Promise<EvalRunResponse> {
    const started = await start(await service.open());
    return { run: recorder ? logRun(recorder.reporter, started) : started.run };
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
      const { path, content, mediaType } = (await service.open()).artifact(params.ref, params.runId);
      return new Answer(200, new Blob([content]), fileHeaders(path, mediaType));
    },
  };
}
