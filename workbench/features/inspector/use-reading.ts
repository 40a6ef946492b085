import { keepPreviousData } from '@tanstack/react-query';
import type { LeafReading, LeafSource } from '../../../client/browser.ts';
import { type Answer, failureOf, useConnection } from '../../shared/connection/connection.ts';
import { useApplication } from '../../shared/connection/project.ts';

/** The last build's answer stays until the next one's has come, so a save keeps the scroll position. */
const options = { placeholderData: keepPreviousData };

/** From the named epoch, or from the one that the tree shows. */
export function useReading(leaf: string, pinned?: string): Answer<LeafReading> {
  const shown = useApplication().application?.epochId;
  const params = { query: { leaf, epochId: pinned ?? shown } };
  const { data, error } = useConnection().api.useQuery('get', '/api/documents', { params }, options);
  return { data, failure: failureOf(error) };
}

export function useSource(leaf: string): Answer<LeafSource> {
  const params = { query: { leaf, epochId: useApplication().application?.epochId } };
  const { data, error } = useConnection().api.useQuery('get', '/api/routes/source', { params }, options);
  return { data, failure: failureOf(error) };
}
