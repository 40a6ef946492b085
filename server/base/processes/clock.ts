export const longestTimerMs: number = 2 ** 31 - 1;

interface Alarm {
  leftMs: number;
  timer?: NodeJS.Timeout;
  setAt: number;
  ring(): void;
}

/** Keeps time limits that do not count the wait for a person. */
export class Clock {
  readonly #alarms = new Set<Alarm>();
  #isPaused = false;

  /** Gives the function that calls it off. */
  after(ms: number, ring: () => void): () => void {
    const alarm: Alarm = { leftMs: Math.min(ms, longestTimerMs), setAt: 0, ring };
    this.#alarms.add(alarm);
    if (!this.#isPaused) this.#set(alarm);
    return () => {
      clearTimeout(alarm.timer);
      this.#alarms.delete(alarm);
    };
  }

  /** Stands still until `wait` settles. One at a time. */
  async pausedFor<Value>(wait: Promise<Value>): Promise<Value> {
    this.#isPaused = true;
    for (const alarm of this.#alarms) {
      clearTimeout(alarm.timer);
      alarm.leftMs -= performance.now() - alarm.setAt;
    }
    try {
      return await wait;
    } finally {
      this.#isPaused = false;
      for (const alarm of this.#alarms) this.#set(alarm);
    }
  }

  #set(alarm: Alarm): void {
    const ring = (): void => {
      this.#alarms.delete(alarm);
      alarm.ring();
    };
    alarm.setAt = performance.now();
    alarm.timer = setTimeout(ring, Math.max(0, alarm.leftMs));
  }
}
