import type { Diagnostic } from '../../../generated/types.ts';
import { diagnostic, errorMessage } from './diagnostic.ts';

/** Each finding once, with all the hosts that it concerns. */
export function mergeFindings(findings: readonly Diagnostic[]): Diagnostic[] {
  const merged = new Map<string, Diagnostic>();
  for (const finding of findings) {
    const { code, severity, message, recovery, sourcePath, line, column, hosts } = finding;
    const key = JSON.stringify([code, severity, message, recovery, sourcePath, line, column]);
    const earlier = merged.get(key)?.hosts;
    merged.set(key, earlier && hosts ? { ...finding, hosts: [...new Set([...earlier, ...hosts])] } : finding);
  }
  return [...merged.values()];
}

export function unfinishedCheck(error: unknown): Diagnostic {
  return diagnostic('AB5300', `A check could not finish: ${errorMessage(error)}`);
}
