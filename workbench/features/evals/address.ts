import { navigate } from 'wouter/use-browser-location';
import { useQuery } from '../../ui/use-query.ts';

type Params = Record<string, string | undefined>;

export const evalsPath = '/advanced/evals';
export const newRunPath = `${evalsPath}/new`;

function withParams(path: string, params: Params): string {
  const given = Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const runHref = (runId: string, params: Params = {}): string =>
  withParams(`${evalsPath}/runs/${runId}`, params);

export const samplesHref = (runId: string, version: string, agent: string, caseId: string): string =>
  runHref(runId, { view: 'samples', version, agent, case: caseId });

export const compareHref = (params: Params = {}): string => withParams(`${evalsPath}/compare`, params);

/** Changes the query string as a step that Back undoes. */
export function useStep(): (changes: Params) => void {
  const query = useQuery();
  return (changes) => navigate(location.pathname + query.with(changes));
}
