import type { DiagnosticCode } from '../../../generated/codes.ts';
import type { Validator } from '../../../generated/validator.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { Problems } from '../../base/diagnostics/problems.ts';
import { schemaErrors } from '../../base/diagnostics/schema-errors.ts';
import { fields } from '../../base/json.ts';
import { locateKey } from '../../base/source/json.ts';
import type { SourceFile } from '../../base/source/source-tree.ts';

/** Reads each item by itself, so that a mistake in one is reported and hides none of the others. */
export function readEach<Item, Value>(
  problems: Problems,
  items: readonly Item[],
  read: (item: Item) => Value | Value[],
): Value[] {
  return items.flatMap((item) => problems.attempt(() => read(item)) ?? []);
}

/** A mistake at the key that `pointer` names in a file. */
export function mistakeAt(
  code: DiagnosticCode,
  file: SourceFile,
  pointer: string,
  message: string,
): DiagnosticError {
  return new DiagnosticError(code, message, locateKey(file, pointer));
}

/** `call` is the function that the author gave the config to. */
export function checkedConfig<Config>(
  file: SourceFile,
  config: unknown,
  { call, validate, code = 'AB4105' }: { call: string; validate: Validator<Config>; code?: DiagnosticCode },
): Config {
  if (validate(config)) return config;
  const errors = schemaErrors(validate.errors, `The config of ${call}`);
  throw mistakeAt(code, file, errors[0]?.pointer ?? '', errors.map(({ message }) => message).join(' '));
}

/** The config of a route's default export, which must be what `call` returns: a definition of this `kind`. */
export function definitionConfig<Config>(
  file: SourceFile,
  exported: unknown,
  expected: { kind: string; call: string; validate: Validator<Config> },
): Config {
  const { kind, handler, config } = fields(exported);
  if (kind === expected.kind && handler !== undefined) return checkedConfig(file, config, expected);
  const message = `${file.path} must default-export ${expected.call}(config, handler), from agent-bundle/routes.`;
  throw new DiagnosticError('AB4103', message, { sourcePath: file.path });
}
