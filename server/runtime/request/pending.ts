/** Resolves once every promise callback that is due has run. */
export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** A promise that knows whether anyone has asked for its outcome. `await` calls `then` only on a subclass. */
class Watched<Value> extends Promise<Value> {
  isAwaited = false;

  // biome-ignore lint/suspicious/noThenProperty: this is a promise.
  override then<Fulfilled = Value, Rejected = never>(
    onFulfilled?: ((value: Value) => Fulfilled | PromiseLike<Fulfilled>) | null,
    onRejected?: ((reason: unknown) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Fulfilled | Rejected> {
    this.isAwaited = true;
    return super.then(onFulfilled, onRejected);
  }

  /** Calls back when it settles, which does not count as asking. */
  whenSettled(callback: (failure?: { readonly error: unknown }) => void): Promise<void> {
    return super.then(
      () => callback(),
      (error: unknown) => callback({ error }),
    );
  }
}

/** The calls that a request must see to their end, whether or not its route awaits them. */
export class PendingCalls {
  readonly #running = new Set<Promise<void>>();
  readonly #failed = new Map<Watched<unknown>, unknown>();
  #state: 'unused' | 'open' | 'finished' = 'unused';

  add<Value>(call: Promise<Value>): Promise<Value> {
    if (this.#state === 'finished') return call;
    this.#state = 'open';
    const watched = new Watched<Value>((resolve) => resolve(call));
    const settled = watched.whenSettled((failure) => {
      this.#running.delete(settled);
      if (failure && !watched.isAwaited) this.#failed.set(watched, failure.error);
    });
    this.#running.add(settled);
    return watched;
  }

  /** Waits for the calls, and for those that they lead to. Rejects if one failed and nobody awaited it. */
  async finish(): Promise<void> {
    while (this.#state === 'open') {
      await Promise.all(this.#running);
      await nextTurn();
      if (this.#running.size === 0) break;
    }
    this.#state = 'finished';
    for (const [call, error] of this.#failed) if (!call.isAwaited) throw error;
  }
}

const localWorkMs = 2000;

/** Waits for the files and programs that a handler has left in hand, since a dispatch may follow them. */
export async function localWork(): Promise<void> {
  const isBusy = (): boolean =>
    process.getActiveResourcesInfo().some((name) => /^(FSReq|CloseReq|ProcessWrap)/.test(name));
  for (const end = Date.now() + localWorkMs; isBusy() && Date.now() < end; ) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    await nextTurn();
  }
}
