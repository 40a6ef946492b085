import { navigate } from 'wouter/use-browser-location';
import type {
  Diagnostic,
  Host,
  HostSession,
  HostSessionList,
  HostSessionResponse,
} from '../../../client/browser.ts';
import { type Connection, failureOf, useConnection } from '../../shared/connection/connection.ts';

/** The terminal fits itself to the page as soon as it is shown. */
const firstSize = { cols: 120, rows: 32 };

export const sessionHref = (id: string): string => `/sessions?session=${id}`;

/** Puts news of a session in the list, ahead of the next poll. */
export function rememberSession({ api, queries }: Connection, session: HostSession): void {
  const { queryKey } = api.queryOptions('get', '/api/sessions');
  queries.setQueryData<HostSessionList>(queryKey, (list) => {
    if (!list) return list;
    const at = list.sessions.findIndex(({ id }) => id === session.id);
    return { ...list, sessions: at < 0 ? [...list.sessions, session] : list.sessions.with(at, session) };
  });
  // An answer on its way may be older than this, and a restart changes two sessions.
  void queries.invalidateQueries({ queryKey });
}

export function useShowStarted(): { onSuccess(started: HostSessionResponse): void } {
  const connection = useConnection();
  return {
    onSuccess({ session }) {
      rememberSession(connection, session);
      navigate(sessionHref(session.id));
    },
  };
}

interface Launch {
  run(host: Host, prompt?: string): void;
  failure: Diagnostic | undefined;
  dismiss(): void;
}

/** Starts a host and goes to its terminal. */
export function useLaunch(): Launch {
  const { mutate, isPending, error, reset } = useConnection().api.useMutation(
    'post',
    '/api/sessions',
    useShowStarted(),
  );
  return {
    run: (host, prompt) => isPending || mutate({ body: { host, prompt, ...firstSize } }),
    failure: failureOf(error),
    dismiss: reset,
  };
}
