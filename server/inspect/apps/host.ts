import type { AppOpened, AppOpenRequest } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { isReadOnly } from '../../base/jsonrpc/frames.ts';
import type { Reporter } from '../../base/trace/types.ts';
import type { StoredEpoch } from '../../plugin/artifact/types.ts';
import type { McpSessions } from '../protocol/service.ts';
import type { ProtocolSession } from '../protocol/session.ts';
import { type Bind, type Binding, createBinding } from './binding.ts';
import { endedCall, outcomeOf, startCall } from './call.ts';
import { checkInput } from './limits.ts';
import { appUriOf, readApp } from './resource.ts';
import { openSandbox } from './sandbox.ts';
import { createWeb, type Web } from './web.ts';

const maxBindings = 32;

/** The sandbox origin and every binding. */
export interface AppHost {
  /** Binds an App to a session that the caller has opened, as an App leaf does. */
  open(session: ProtocolSession, request: AppOpenRequest): Promise<AppOpened>;
  find(bindingId: string): Binding | undefined;
  web(active: StoredEpoch): Web;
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
    const binding = await createBinding(options, begin(), sandbox, reporter);
    bindings.set(binding.id, binding);
    binding.ended.addEventListener('abort', () => bindings.delete(binding.id));
    return binding;
  };

  return {
    async open(session, { toolName, resourceUri, input = {}, result, host, onlyIfReadOnly }) {
      const refusal = (message: string): DiagnosticError => new DiagnosticError('AB8282', message);
      checkInput(input);
      const catalog = await session.catalog();
      const tool = catalog.tools.find(({ name }) => toolName !== undefined && name === toolName);
      if (toolName !== undefined && !tool) throw refusal(`The server has no tool ${toolName}.`);
      if (onlyIfReadOnly && tool && !result && !isReadOnly(tool))
        throw new DiagnosticError('AB8283', `The tool ${toolName} may change something.`);
      const uri = resourceUri ?? (tool && appUriOf(tool));
      if (uri === undefined) throw refusal(`The tool ${toolName} names no App.`);
      const resource = await readApp(session, uri, catalog);
      const binding = await bind({ session, resource, tools: catalog.tools, tool, host }, () => {
        if (toolName === undefined) return undefined;
        return result ? endedCall(input, outcomeOf(result)) : startCall(session, toolName, input);
      });
      return binding.describe();
    },
    find: (bindingId) => bindings.get(bindingId),
    web: (active) => createWeb(active, sessions, bind),
    close() {
      for (const binding of bindings.values()) binding.end('session-closed');
      sandbox.close();
    },
  };
}
