type Collect = (options: { type: 'minor' }) => void;

let collect: Collect | undefined;

/** The flag is on only for a moment, so the plugin sees no `gc`. */
function findCollector(): Collect {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--expose-gc');
  const found: Collect = process.getBuiltinModule('node:vm').runInNewContext('gc');
  setFlagsFromString('--no-expose-gc');
  return found;
}

/** Collects what loading has left. Otherwise the run would pay for that collection, and for fresh pages. */
export function emptyYoungHeap(): void {
  collect ??= findCollector();
  // What survives one collection is moved out by the next.
  collect({ type: 'minor' });
  collect({ type: 'minor' });
}
