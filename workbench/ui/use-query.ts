import { navigate, useSearch } from 'wouter/use-browser-location';

export interface Query {
  get(name: string): string;
  /** The query string with these changes. An empty value removes its name. */
  with(changes: Record<string, string | undefined>): string;
  /** Changes the address without adding a step to the browser's history. */
  set(changes: Record<string, string>): void;
}

/** Reads the raw query string: `useSearchParams` decodes twice, which changes a search for `%41`. */
export function useQuery(): Query {
  const search = useSearch();
  const params = new URLSearchParams(search);
  function changed(changes: Record<string, string | undefined>): string {
    const all = Object.entries({ ...Object.fromEntries(params), ...changes }).flatMap(([name, value]) =>
      value ? [[name, value]] : [],
    );
    return all.length > 0 ? `?${new URLSearchParams(all)}` : '';
  }
  return {
    get: (name) => params.get(name) ?? '',
    with: changed,
    set: (changes) => navigate(location.pathname + changed(changes), { replace: true }),
  };
}
