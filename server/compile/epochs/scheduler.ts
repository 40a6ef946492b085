import { type Deferred, deferred } from '../../base/async.ts';

/** A save is often two writes, and a branch switch is thousands. */
const quietMs = 3;
const longestWaitMs = 250;

interface Turn extends Deferred<void> {
  readonly dueSince: number;
}

/** Runs one build at a time. Whatever is asked for during a build gets one more build after it. */
export class BuildScheduler {
  readonly #build: () => Promise<void>;
  #running: Promise<void> | undefined;
  #next: Turn | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  /** `build` must not reject. */
  constructor(build: () => Promise<void>) {
    this.#build = build;
  }

  /** Resolves when a build that starts after this call has ended. */
  request(): Promise<void> {
    if (this.#closed) return Promise.resolve();
    this.#next ??= { ...deferred(), dueSince: performance.now() };
    if (!this.#timer) this.#timer = setTimeout(() => this.#start(), quietMs);
    else if (performance.now() - this.#next.dueSince < longestWaitMs) this.#timer.refresh();
    return this.#next.promise;
  }

  async settled(): Promise<void> {
    while (this.#running || this.#next) await (this.#next?.promise ?? this.#running);
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#next?.resolve();
    this.#next = undefined;
    await this.#running;
  }

  #start(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const turn = this.#next;
    if (this.#running || !turn) return;
    this.#next = undefined;
    this.#running = this.#build().finally(() => {
      this.#running = undefined;
      turn.resolve();
      if (!this.#timer) this.#start();
    });
  }
}
