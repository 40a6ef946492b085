import { useLocation } from 'wouter';
import type { McpSession, McpSessionRequest, Refusal } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { useAddress } from '../../ui/address.ts';

export const protocolPath = '/advanced/protocol';

interface Opener {
  open(request: McpSessionRequest, onOpened?: () => void): void;
  sessionHref(session: McpSession): string;
  isPending: boolean;
  error: Refusal | null;
}

/** Opens a session and goes to it. The chosen item stays chosen, if the server is the same. */
export function useOpen(): Opener {
  const address = useAddress();
  const [, navigate] = useLocation();
  const { mutate, isPending, error } = useConnection().api.useMutation('post', '/api/mcp/sessions');
  function sessionHref({ id, binding: { serverName: server } }: McpSession): string {
    const item = server === address.get('server') ? address.get('item') : '';
    return address.at(protocolPath, { session: id, server, item, entry: '' });
  }
  function open(body: McpSessionRequest, onOpened?: () => void): void {
    function onSuccess({ session }: { session: McpSession }): void {
      onOpened?.();
      navigate(sessionHref(session));
    }
    mutate({ body }, { onSuccess });
  }
  return { open, sessionHref, isPending, error };
}
