import type { Diagnostic } from '../../../generated/types.ts';
import { DiagnosticError, hasErrors } from './diagnostic.ts';

/** Gathers a build's diagnostics, so that one broken file does not hide the others. */
export class Problems {
  readonly #seen = new Map<string, Diagnostic>();

  get diagnostics(): Diagnostic[] {
    return [...this.#seen.values()];
  }

  get failed(): boolean {
    return hasErrors(this.diagnostics);
  }

  /** A fault in a shared module is met once for each importer, and reported once. */
  add(...diagnostics: readonly Diagnostic[]): void {
    for (const found of diagnostics) this.#seen.set(JSON.stringify(found), found);
  }

  /** Runs a step. If it stops with a diagnostic, that is recorded and the result is undefined. */
  attempt<Value>(step: () => Value): Value | undefined {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
      this.add(error.diagnostic);
      return undefined;
    }
  }
}
