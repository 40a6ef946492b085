import { navigate } from 'wouter/use-browser-location';
import { useQuery } from '../../ui/use-query.ts';

const names = ['epoch', 'base', 'file', 'details'] as const;

/** What the page shows, as its query string holds it. */
export type Address = Partial<Record<(typeof names)[number], string>>;

export type Go = (changes: Address, options?: { replace: boolean }) => void;

export function useAddress(): [Address, Go] {
  const query = useQuery();
  return [
    Object.fromEntries(names.map((name) => [name, query.get(name) || undefined])),
    (changes, options) => navigate(location.pathname + query.with(changes), options),
  ];
}
