import { useCallback, useSyncExternalStore } from 'react';
import { batched } from '../../shared/connection/streaming.ts';
import type { AppState, HostedApp } from './hosted-app.ts';

export function useAppState(app: HostedApp | undefined): AppState | undefined {
  const subscribe = useCallback(
    (notify: () => void) => {
      const stop = new AbortController();
      // An App may post faster than the page can draw.
      const unsubscribe = app?.subscribe(batched(notify, 0, stop.signal));
      return () => {
        stop.abort();
        unsubscribe?.();
      };
    },
    [app],
  );
  return useSyncExternalStore(subscribe, () => app?.state());
}
