interface Run<Result> {
  readonly result: Promise<Result>;
  readonly stop: AbortController;
  readonly waiting: Set<AbortSignal>;
}

/** Callers that overlap share one run, which stops when the last of them has left. */
export class SharedRuns<Result> {
  readonly #runs = new Map<string, Run<Result>>();

  join(key: string, signal: AbortSignal, start: (stop: AbortSignal) => Promise<Result>): Promise<Result> {
    const earlier = this.#runs.get(key);
    const run = earlier && !earlier.stop.signal.aborted ? earlier : this.#start(key, start);
    const leave = (): void => {
      run.waiting.delete(signal);
      if (run.waiting.size === 0) run.stop.abort();
    };
    run.waiting.add(signal);
    if (signal.aborted) leave();
    signal.addEventListener('abort', leave);
    return run.result;
  }

  async stopAll(): Promise<void> {
    for (const { stop } of this.#runs.values()) stop.abort();
    await Promise.allSettled([...this.#runs.values()].map(({ result }) => result));
  }

  #start(key: string, start: (stop: AbortSignal) => Promise<Result>): Run<Result> {
    const stop = new AbortController();
    const result = start(stop.signal).finally(() => {
      if (this.#runs.get(key)?.stop === stop) this.#runs.delete(key);
    });
    const run = { result, stop, waiting: new Set<AbortSignal>() };
    this.#runs.set(key, run);
    return run;
  }
}
