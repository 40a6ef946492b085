/**
 * Fixes what the host gets from this process, as `process.exit` would, but lets it live on. Timers that a
 * handler left behind then get to run, and can no longer print, crash or choose the exit code.
 */
export function sealOutcome(exitCode: number): void {
  process.exitCode = exitCode;
  process.emit('exit', exitCode);
  const sealed = process.exitCode;
  process.removeAllListeners('exit');
  process.on('exit', () => {
    process.exitCode = sealed;
  });
  process.on('uncaughtException', () => {});
  const { closeSync, openSync } = process.getBuiltinModule('node:fs');
  for (const descriptor of [1, 2]) {
    try {
      closeSync(descriptor);
      // It takes the lowest free number, which is the one just closed.
      openSync(process.platform === 'win32' ? '\\\\.\\nul' : '/dev/null', 'w');
    } catch {
      // The handler closed it itself.
    }
  }
}
