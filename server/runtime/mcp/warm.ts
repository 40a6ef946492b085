import { Agent } from '../document/components.ts';
import { element, suspenseType } from '../document/element.ts';
import { answerCall } from './worker.ts';

async function Later(): Promise<unknown> {
  return element(Agent.Text, { children: 'Ready.' });
}

/** Serves one throwaway call, so that a waiting process has loaded and compiled what its real call needs. */
export async function warm(): Promise<void> {
  const fallback = element(Agent.Progress, { completed: 0 });
  const children = element(suspenseType, { fallback, children: element(Later, {}) });
  const route = { kind: 'tool', config: {}, handler: () => element(Agent.Result, { value: {}, children }) };
  const { failure } = await answerCall(
    { root: import.meta.dirname, plugin: { name: '', version: '' }, server: '', routes: {} },
    { routeId: 'tool:warm', input: {}, signal: new AbortController().signal, observe() {} },
    async () => route,
  );
  if (failure) throw new Error(`The renderer does not work: ${JSON.stringify(failure)}`);
}
