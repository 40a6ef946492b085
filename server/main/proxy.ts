import type { Target } from '../../generated/types.ts';
import { callerOf } from '../hosts/wire/index.ts';
import { findProjectRoot } from '../plugin/layout/project-root.ts';

interface ProxyOptions {
  readonly root: string;
  readonly server: string;
  readonly target?: Target;
}

/** `dev proxy`: serves one MCP server on stdio until stdin ends, and then ends the process. */
export async function runProxy({ root, server, target }: ProxyOptions): Promise<void> {
  const { runBridge } = await import('../live/proxy/bridge.ts');
  const { sessionVariable = '' } = callerOf(target);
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
