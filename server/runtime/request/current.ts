import type { AsyncLocalStorage } from 'node:async_hooks';
import type { AgentContext } from './context.ts';

interface Current {
  storage?: AsyncLocalStorage<AgentContext>;
  only?: AgentContext;
}

// A CommonJS hook loads a second copy of this module with its providers or its view, and both must see its request.
const key: unique symbol = Symbol.for('agent-bundle.current-context');
const shared: typeof globalThis & { [key]?: Current } = globalThis;
shared[key] ??= {};
const current = shared[key];

/** For a process that serves one request, which is then spared the cost of following every promise. */
export function setOnlyContext(context: AgentContext): void {
  current.only = context;
}

/** Runs work where `agent()` gives this context. */
export function withContext<Result>(context: AgentContext, work: () => Result): Result {
  if (context === current.only && !current.storage) return work();
  current.storage ??= new (process.getBuiltinModule('node:async_hooks').AsyncLocalStorage)();
  return current.storage.run(context, work);
}

/** The context of the request in hand, from any component or helper that a handler reaches. */
export async function agent(): Promise<AgentContext> {
  const context = current.storage?.getStore() ?? current.only;
  if (context) return context;
  throw new Error('agent() was called outside a request. Call it in a handler or a component.');
}
