/**
 * A process has one working folder. A hook must run in its event's and a route in the server's, so requests run side by
 * side only while they want the same one.
 */
export class WorkingFolder {
  readonly #home = process.cwd();
  #current = this.#home;
  #users = 0;
  #waiting: (() => void)[] = [];

  /** Undefined, with no wait, while the process is at work in another folder. */
  tryIn<Result>(folder: string | undefined, work: () => Promise<Result>): Promise<Result> | undefined {
    const wanted = folder ?? this.#home;
    // Also when it seems to be there: the plugin's code may have moved it, or the folder may have been made anew.
    if (this.#users === 0) this.#moveTo(wanted);
    else if (wanted !== this.#current) return undefined;
    this.#users++;
    return work().finally(() => this.#leave());
  }

  async atHome<Result>(work: () => Promise<Result>): Promise<Result> {
    for (;;) {
      const working = this.tryIn(this.#home, work);
      if (working) return working;
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
  }

  #leave(): void {
    if (--this.#users > 0) return;
    if (this.#current !== this.#home) this.#moveTo(this.#home);
    for (const wake of this.#waiting.splice(0)) wake();
  }

  #moveTo(folder: string): void {
    this.#current = folder;
    try {
      process.chdir(folder);
    } catch {
      // The agent has removed the folder, which must not stop a guard from answering.
    }
  }
}
