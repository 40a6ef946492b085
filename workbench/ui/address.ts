import { navigate, useSearch } from 'wouter/use-browser-location';

/** A parameter with an empty value is left out. */
export type Params = Record<string, string | null | undefined>;

export function hrefOf(path: string, params: Params): string {
  const given = Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const query = String(new URLSearchParams(given));
  return query ? `${path}?${query}` : path;
}

/** Replaces all parameters but those that `kept` names, without adding a step to the browser's history. */
export function replaceParams(params: Params, kept: string[] = []): void {
  const present = new URLSearchParams(location.search);
  const carried = Object.fromEntries(kept.map((name) => [name, present.get(name)]));
  navigate(hrefOf(location.pathname, { ...params, ...carried }), { replace: true });
}

export interface Address {
  get(name: string): string;
  /** That path, with the present parameters and these changes. */
  at(path: string, changes: Params): string;
  /** Changes parameters without adding a step to the browser's history. */
  set(changes: Params): void;
  /** Changes parameters as a step that Back undoes. */
  go(changes: Params): void;
}

/** Reads the raw query string: `useSearchParams` decodes twice, which changes a search for `%41`. */
export function useAddress(): Address {
  const params = new URLSearchParams(useSearch());
  const at: Address['at'] = (path, changes) => hrefOf(path, { ...Object.fromEntries(params), ...changes });
  return {
    get: (name) => params.get(name) ?? '',
    at,
    set: (changes) => navigate(at(location.pathname, changes), { replace: true }),
    go: (changes) => navigate(at(location.pathname, changes)),
  };
}
