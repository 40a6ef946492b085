import { SquareTerminal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Leaf, LeafKind } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { hostLabel } from '../../shared/connection/server.ts';
import { Failure } from '../../shared/diagnostics/diagnostic-list.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useLaunch } from './use-sessions.ts';

const prompts: Partial<Record<LeafKind, (leaf: Leaf) => string>> = {
  tool: ({ name, server }) => `Call the ${name} tool of the ${server} MCP server, and show me its result.`,
  event: ({ name, event }) =>
    `Do something harmless that fires the ${event ?? name} hook event, and tell me what the hook did.`,
  cli: ({ name, source }) =>
    `Run this plugin's "${name}" CLI command${source ? ` (${source})` : ''}, and show me its output.`,
};

function HostButtons({ leaf, prompt }: { leaf: Leaf; prompt: string }): ReactNode {
  const { data } = useConnection().api.useQuery('get', '/api/sessions');
  const { run, failure, dismiss } = useLaunch();
  const hosts = data?.hosts.filter(({ host }) => leaf.hosts.includes(host));
  return (
    <>
      {hosts?.map(({ host, reason }) => (
        // It stays enabled, so that a press can say what is missing.
        <Button
          key={host}
          variant="quiet"
          icon={SquareTerminal}
          title={reason ?? prompt}
          onClick={() => run(host, prompt)}
        >
          Open in {hostLabel(host)}
        </Button>
      ))}
      {failure && (
        <Dialog label="The host did not start" onClose={dismiss}>
          <Failure of={failure} />
        </Dialog>
      )}
    </>
  );
}

/** Starts a host on a prompt that exercises the leaf. */
export function OpenInHost({ leaf }: { leaf: Leaf }): ReactNode {
  const prompt = prompts[leaf.kind]?.(leaf);
  return prompt && <HostButtons leaf={leaf} prompt={prompt} />;
}
