import { hrefOf, type Params } from '../../ui/address.ts';

export const evalsPath = '/advanced/evals';
export const newRunPath = `${evalsPath}/new`;

export const runHref = (runId: string, params: Params = {}): string =>
  hrefOf(`${evalsPath}/runs/${runId}`, params);

export const samplesHref = (runId: string, version: string, agent: string, caseId: string): string =>
  runHref(runId, { view: 'samples', version, agent, case: caseId });

export const compareHref = (params: Params = {}): string => hrefOf(`${evalsPath}/compare`, params);
