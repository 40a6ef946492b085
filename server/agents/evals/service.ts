import type { Evals } from './types.ts';

export interface EvalService {
  /** The engine is heavy, so it is loaded by the first request that needs it. */
  open(): Promise<Evals>;
  close(): Promise<void>;
}

export function createEvalService(options: { readonly root: string; readonly plugin?: string }): EvalService {
  let opening: Promise<Evals> | undefined;
  return {
    open() {
      opening ??= import('./engine.ts')
        .then(({ openEvals }) => openEvals(options))
        .catch((error: unknown) => {
          opening = undefined;
          throw error;
        });
      return opening;
    },
    close: async () =>
      opening?.then(
        (evals) => evals.close(),
        () => undefined,
      ),
  };
}
