import type { EpochFileContent } from '../../../client/browser.ts';
import { type Answer, failureOf } from './answers.ts';
import { useConnection } from './connection.ts';

/** An epoch never changes, so a rebuild is no reason to ask for it again. */
export const immutable = {
  staleTime: ({ state }: { state: { data: unknown } }): 'static' | number =>
    state.data ? 'static' : Infinity,
  gcTime: 30_000,
};

/** Without a path there is nothing to wait for. */
export function useEpochFile(
  epochId: string,
  path?: string,
): Answer<EpochFileContent> & { isLoading: boolean } {
  const { data, error, isPending } = useConnection().api.useQuery(
    'get',
    '/api/artifacts/epochs/{epochId}/file',
    { params: { path: { epochId }, query: { path: path ?? '' } } },
    { ...immutable, enabled: path !== undefined },
  );
  return { data, failure: failureOf(error), isLoading: path !== undefined && isPending };
}
