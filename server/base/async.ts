export interface Deferred<Value> {
  readonly promise: Promise<Value>;
  resolve(value: Value): void;
}

/** Node 20 has no `Promise.withResolvers`. */
export function deferred<Value = void>(): Deferred<Value> {
  let settle: (value: Value) => void;
  const promise = new Promise<Value>((resolve) => {
    settle = resolve;
  });
  return { promise, resolve: (value) => settle(value) };
}

export interface Teardown {
  defer(step: () => void | Promise<void>): void;
  /** Runs the steps once, last first. One that fails does not keep the others from running. */
  close(): Promise<void>;
}

export function createTeardown(): Teardown {
  const steps: (() => void | Promise<void>)[] = [];
  let closing: Promise<void> | undefined;

  async function unwind(): Promise<void> {
    const step = steps.pop();
    if (!step) return;
    try {
      await step();
    } finally {
      await unwind();
    }
  }

  return {
    defer: (step) => void steps.push(step),
    close() {
      closing ??= unwind();
      return closing;
    },
  };
}
