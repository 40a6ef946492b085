import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { tryParseJson } from '../../../base/json.ts';
import { createLineSplitter } from '../../../base/processes/line-splitter.ts';
import { startProcess } from '../../../base/processes/runner.ts';
import type { ProcessResult } from '../../../base/processes/types.ts';
import { maxMessageBytes } from '../../../compile/pool/protocol.ts';
import { observedVariable } from '../../../runtime/entry-observer.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

export interface Entry {
  /** The file to run, as the manifest names it. */
  readonly path: string;
  readonly args?: readonly string[];
  readonly stdin?: string;
  /** Added to this process's environment and the run's. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly timeoutMs: number;
  readonly maxOutputBytes?: number;
}

/** The end of a run whose file is not where the manifest says. */
export function missingEntry({ artifact }: SurfaceRun, path: string): SurfaceResult | undefined {
  if (existsSync(join(artifact.root, path))) return undefined;
  return { diagnostics: [diagnostic('AB8250', `${path} is missing from the published build.`)] };
}

/** Runs an emitted file with Node, as a host would, and hands `run.observe` what its `entryObserver` reports. */
export async function runEntry(run: SurfaceRun, entry: Entry): Promise<{ process: ProcessResult }> {
  const { path, args = [], stdin, env, timeoutMs, maxOutputBytes } = entry;
  const child = startProcess({
    command: process.execPath,
    args: [join(run.artifact.root, path), ...args],
    cwd: run.cwd,
    env: { ...process.env, ...run.env, ...env, [observedVariable]: run.invocationId },
    maxOutputBytes,
    channel: true,
  });
  const splitter = createLineSplitter();
  let fault: { error: unknown } | undefined;
  child.channel?.on('data', (chunk: Buffer) => {
    try {
      const lines = splitter.push(chunk);
      const longest = lines.reduce((most, { length }) => Math.max(most, length), splitter.pendingBytes());
      for (const line of lines)
        if (line.length > 0 && line.length <= maxMessageBytes) run.observe(tryParseJson(line.toString()));
      if (longest <= maxMessageBytes) return;
      child.kill('overflow');
    } catch (error) {
      fault = { error };
      child.kill('aborted');
    }
    child.channel?.destroy();
  });
  const result = await child.run({ stdin, timeoutMs, signal: run.signal });
  if (fault) throw fault.error;
  return { process: result };
}
