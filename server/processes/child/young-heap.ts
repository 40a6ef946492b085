/**
 * Collects the garbage that loading has left. Otherwise the run would fill the young generation, and pay for
 * that collection and for fresh pages. The flag is on only for a moment, so the plugin sees no `gc`.
 */
export function emptyYoungHeap(): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  const { runInNewContext } = process.getBuiltinModule('node:vm');
  setFlagsFromString('--expose-gc');
  const collect: (options: { type: 'minor' }) => void = runInNewContext('gc');
  setFlagsFromString('--no-expose-gc');
  // What survives one collection is moved out by the next.
  collect({ type: 'minor' });
  collect({ type: 'minor' });
}
