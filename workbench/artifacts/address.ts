import { useSearchParams } from 'wouter';

type Name = 'epoch' | 'base' | 'file' | 'details';

/** What the page shows, as its query string holds it. */
export type Address = Partial<Record<Name, string>>;

export type Go = (changes: Address, options?: { replace: boolean }) => void;

export function useAddress(): [Address, Go] {
  const [search, setSearch] = useSearchParams();
  const go: Go = (changes, options) => {
    const next = new URLSearchParams(search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setSearch(next, options);
  };
  return [Object.fromEntries([...search].filter(([, value]) => value)), go];
}
