import { type Command, Option } from 'commander';
import type { Target } from '../../client/index.ts';
import { targetIds } from '../../generated/host-ids.ts';
import { allWires } from '../../server/hosts/wire/index.ts';
import { findProjectRoot } from '../../server/plugin/layout/project-root.ts';
import { withRoot } from '../options.ts';

interface ProxyOptions {
  readonly root: string;
  readonly server: string;
  readonly target?: Target;
}

async function proxy({ root, server, target }: ProxyOptions): Promise<void> {
  const { runBridge } = await import('../../server/live/proxy/bridge.ts');
  const { sessionVariable = '' } = allWires.find(({ id }) => id === target)?.caller ?? {};
  const { env } = process;
  await runBridge(findProjectRoot(root), {
    server,
    target,
    devSession: env.AGENT_BUNDLE_DEV_SESSION,
    hostSession: env[sessionVariable],
  });
  // The link and its retries would keep the process alive.
  process.stdout.write('', () => process.exit());
}

export function register(dev: Command): void {
  withRoot(dev.command('proxy'))
    .description("Serve one of the development server's MCP servers on stdio, across rebuilds and restarts")
    .requiredOption('--server <name>', 'the MCP server')
    .addOption(new Option('--target <target>', 'start it as this host would').choices(targetIds))
    .action(proxy);
}
