import { useLocation } from 'wouter';
import type { McpSession, McpSessionRequest, Refusal } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { useQuery } from '../../ui/use-query.ts';

export const protocolPath = '/advanced/protocol';

interface Opener {
  open(request: McpSessionRequest, onOpened?: () => void): void;
  hrefOf(session: McpSession): string;
  isPending: boolean;
  error: Refusal | null;
}

/** Opens a session and goes to it. The chosen item stays chosen, if the server is the same. */
export function useOpen(): Opener {
  const query = useQuery();
  const [, navigate] = useLocation();
  const { mutate, isPending, error } = useConnection().api.useMutation('post', '/api/mcp/sessions');
  function hrefOf({ id, binding: { serverName: server } }: McpSession): string {
    const item = server === query.get('server') ? query.get('item') : '';
    return protocolPath + query.with({ session: id, server, item, entry: '' });
  }
  function open(body: McpSessionRequest, onOpened?: () => void): void {
    function onSuccess({ session }: { session: McpSession }): void {
      onOpened?.();
      navigate(hrefOf(session));
    }
    mutate({ body }, { onSuccess });
  }
  return { open, hrefOf, isPending, error };
}
