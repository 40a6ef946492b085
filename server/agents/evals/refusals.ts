import type { DiagnosticCode } from '../../../generated/codes.ts';
import type { Diagnostic } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { nearest } from '../../base/diagnostics/nearest.ts';

const listedNames = 10;

export function unknownName(
  code: DiagnosticCode,
  kind: string,
  typed: string,
  names: readonly string[],
): DiagnosticError {
  const meant = nearest(typed, names);
  const listed = `${names.slice(0, listedNames).join(', ')}${names.length > listedNames ? ' and more' : ''}`;
  const hint = meant ? ` Did you mean "${meant}"?` : listed && ` Choose from ${listed}.`;
  return new DiagnosticError(code, `There is no ${kind} "${typed}".${hint}`);
}

const sourceCodes = ['AB8079', 'AB8080', 'AB8081', 'AB9000', 'AB9001'] as const;

/** The first of the source's problems, with a count of the rest. */
export function firstProblem([first, ...rest]: readonly Diagnostic[]): DiagnosticError | undefined {
  if (!first) return undefined;
  const { code, message, ...detail } = first;
  const more =
    rest.length > 0
      ? ` ${rest.length} more ${rest.length > 1 ? 'problems follow' : 'problem follows'} it.`
      : '';
  return new DiagnosticError(sourceCodes.find((known) => known === code) ?? 'AB8079', message + more, detail);
}

export function refuseAny(problems: readonly Diagnostic[]): void {
  const first = firstProblem(problems);
  if (first) throw first;
}
