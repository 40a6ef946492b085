import { navigate } from 'wouter/use-browser-location';
import type { Leaf } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';

/** Opens a leaf at the run that it last showed. */
export function useOpenLeaf(): (leaf: Leaf) => void {
  const { lastRuns } = useConnection();
  return ({ key, href }) => {
    const run = lastRuns.get(key);
    navigate(run ? `${href}?${run}` : href);
  };
}
