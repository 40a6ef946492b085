import type { AppOpened, AppOpenRequest } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { Reporter } from '../../base/trace/types.ts';
import type { EpochLease } from '../../plugin/artifact/types.ts';
import type { McpSessions, ProtocolSession } from '../protocol/types.ts';
import { createBinding } from './binding.ts';
import { openPreview } from './preview.ts';
import { openSandbox } from './sandbox.ts';
import type { Bind, Binding } from './types.ts';
import { createWeb, type Web } from './web.ts';

const maxBindings = 32;

/** The sandbox origin and every binding. */
export interface AppHost {
  open(session: ProtocolSession, request: AppOpenRequest): Promise<AppOpened>;
  find(bindingId: string): Binding | undefined;
  web(lease: EpochLease): Web;
  close(): void;
}

export async function openAppHost(
  origin: string,
  sessions: McpSessions,
  reporter: Reporter,
): Promise<AppHost> {
  const sandbox = await openSandbox(origin);
  const bindings = new Map<string, Binding>();

  /** A page that was refreshed leaves its binding behind, so the oldest of those makes way. */
  function makeRoom(): void {
    if (bindings.size < maxBindings) return;
    const idle = [...bindings.values()].find((binding) => !binding.isFollowed());
    if (!idle) throw new DiagnosticError('AB8022', `${maxBindings} Apps are open already.`, { status: 503 });
    idle.end('abandoned');
  }

  const bind: Bind = async (options, begin) => {
    if (options.session.closed.aborted)
      throw new DiagnosticError('AB8022', 'The session closed while the App opened.');
    makeRoom();
    const binding = await createBinding({ ...options, call: begin() }, sandbox, reporter);
    bindings.set(binding.id, binding);
    binding.ended.addEventListener('abort', () => bindings.delete(binding.id));
    return binding;
  };

  return {
    open: async (session, request) => (await openPreview(session, request, bind)).describe(),
    find: (bindingId) => bindings.get(bindingId),
    web: (lease) => createWeb(lease, sessions, bind),
    close() {
      for (const binding of bindings.values()) binding.end('session-closed');
      sandbox.close();
    },
  };
}
