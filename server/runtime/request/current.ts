import type { AsyncLocalStorage } from 'node:async_hooks';
import type { AgentContext } from './context.ts';

export const currentContext: AsyncLocalStorage<AgentContext> = new (process.getBuiltinModule(
  'node:async_hooks',
).AsyncLocalStorage)();

/** The context of the request in hand, from any component or helper that a handler reaches. */
export async function agent(): Promise<AgentContext> {
  const context = currentContext.getStore();
  if (context) return context;
  throw new Error('agent() was called outside a request. Call it in a handler or a component.');
}
