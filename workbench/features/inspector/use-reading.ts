import { keepPreviousData } from '@tanstack/react-query';
import type { Diagnostic, LeafReading, LeafSource } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { failureOf } from '../../shared/connection/failure.ts';
import { useApplication } from '../../shared/connection/project.ts';

interface Read<Value> {
  data: Value | undefined;
  failures: Diagnostic[];
}

/** The last build's answer stays until the next one's has come, so a save keeps the scroll position. */
const options = { placeholderData: keepPreviousData };

const listOf = (failure: Diagnostic | undefined): Diagnostic[] => (failure ? [failure] : []);

/** From the named epoch, or from the one that the tree shows. */
export function useReading(leaf: string, pinned?: string): Read<LeafReading> {
  const shown = useApplication().application?.epochId;
  const params = { query: { leaf, epochId: pinned ?? shown } };
  const { data, error } = useConnection().api.useQuery('get', '/api/documents', { params }, options);
  return { data, failures: listOf(failureOf(error)) };
}

export function useSource(leaf: string): Read<LeafSource> {
  const params = { query: { leaf, epochId: useApplication().application?.epochId } };
  const { data, error } = useConnection().api.useQuery('get', '/api/routes/source', { params }, options);
  return { data, failures: listOf(failureOf(error)) };
}
