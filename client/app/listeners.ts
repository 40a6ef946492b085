import type { Fields } from './messages.ts';

type Topic = 'input' | 'result' | 'error' | 'cancelled' | 'context';

interface Listener {
  readonly topic: Topic;
  readonly tool?: string;
  hear(params: Fields): void;
}

/** Who listens to what the host announces, and the last announcement of each kind. */
export class Listeners {
  readonly #all = new Set<Listener>();
  readonly #last = new Map<Topic, Fields>();
  /** The tool that opened the App, where the host says. */
  opener: unknown;

  add(listener: Listener): () => void {
    this.#all.add(listener);
    const missed = this.#last.get(listener.topic);
    if (missed)
      queueMicrotask(() => this.#last.get(listener.topic) === missed && this.#tell(listener, missed));
    return () => void this.#all.delete(listener);
  }

  announce(topic: Topic, params: Fields): void {
    this.#last.set(topic, params);
    for (const listener of [...this.#all]) if (listener.topic === topic) this.#tell(listener, params);
  }

  /** Forgets what an earlier connection announced. */
  forget(): void {
    this.#last.clear();
    this.opener = undefined;
  }

  #tell(listener: Listener, params: Fields): void {
    if (!this.#all.has(listener) || (listener.tool !== undefined && listener.tool !== this.#tool())) return;
    try {
      listener.hear(params);
    } catch (error) {
      reportError(error);
    }
  }

  /** A host need not name the tool. Then it is known only if the App listens for one alone. */
  #tool(): unknown {
    const [only, other] = new Set([...this.#all].flatMap(({ tool }) => tool ?? []));
    return this.opener ?? (other === undefined ? only : undefined);
  }
}
