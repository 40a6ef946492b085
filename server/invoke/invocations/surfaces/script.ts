import { join } from 'node:path';
import type { ScriptSurface } from '../../../../generated/types.ts';
import { diagnostic, errorMessage } from '../../../base/diagnostics/diagnostic.ts';
import { isObject } from '../../../base/json.ts';
import { runProcess } from '../../../base/processes/runner.ts';
import { judgeExit, maxPrintedBytes, runCommand } from './command-run.ts';
import { missingEntry } from './entry.ts';
import { timeLimitMs } from './process-failure.ts';
import type { SurfaceDriver, SurfaceResult, SurfaceRun } from './types.ts';
import { unbound } from './unbound.ts';

async function runCopied(
  run: SurfaceRun,
  [command = '', ...args]: readonly string[],
): Promise<SurfaceResult> {
  try {
    const ended = await runProcess({
      command,
      args,
      cwd: run.cwd,
      env: { ...process.env, ...run.env },
      maxOutputBytes: maxPrintedBytes,
      timeoutMs: timeLimitMs(run),
      signal: run.signal,
    });
    return judgeExit(run, ended);
  } catch (error) {
    const message = `${run.route.id} needs ${command}, which could not be started: ${errorMessage(error)}`;
    const recovery = `Install ${command}, or name another program in the script's \`#!\` line.`;
    return { diagnostics: [diagnostic('AB8251', message, { sourcePath: run.route.source, recovery })] };
  }
}

async function runScript(run: SurfaceRun, surface: ScriptSurface): Promise<SurfaceResult> {
  const { manifest, root } = run.artifact;
  const script = manifest.executables.scripts.find(({ routeId }) => routeId === run.route.id);
  if (!script) return unbound(run, surface);
  const { path, interpreter } = script;
  const { args = [] } = surface;
  if (!interpreter) return runCommand(run, { path, args });
  return missingEntry(run, path) ?? runCopied(run, [...interpreter, join(root, path), ...args]);
}

export const scriptDriver: SurfaceDriver<ScriptSurface> = {
  /** A script that renders nothing has its whole run as its `render` timing. */
  async run(run, surface) {
    const startedAt = new Date().toISOString();
    const began = performance.now();
    let isTimed = false;
    const observe = (message: unknown): void => {
      isTimed ||= isObject(message) && isObject(message.timing) && message.timing.phase === 'render';
      run.observe(message);
    };
    const result = await runScript({ ...run, observe }, surface);
    const timing = { phase: 'render', startedAt, durationMs: performance.now() - began };
    if (result.outcome && !isTimed) run.observe({ type: 'timing', timing });
    return result;
  },
};
