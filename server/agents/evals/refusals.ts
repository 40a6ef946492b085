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

/** Throws the first of the source's problems, if there are any. */
export function refuseAny([first, ...rest]: readonly Diagnostic[]): void {
  if (!first) return;
  const { code, message, ...detail } = first;
  const more =
    rest.length > 0
      ? ` ${rest.length} more ${rest.length > 1 ? 'problems follow' : 'problem follows'} it.`
      : '';
  throw new DiagnosticError(sourceCodes.find((known) => known === code) ?? 'AB8079', message + more, detail);
}
