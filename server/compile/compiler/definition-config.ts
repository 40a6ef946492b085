import type { Validator } from '../../../generated/validator.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { schemaErrors } from '../../base/diagnostics/schema-errors.ts';
import { locateKey } from '../../base/source/locate-key.ts';
import type { SourceFile } from '../../base/source/source-tree.ts';

interface ExpectedDefinition<Config> {
  /** The `kind` of what the `define*` call returns. */
  readonly kind: string;
  /** The call as an author writes it. */
  readonly call: string;
  readonly validate: Validator<Config>;
}

export function configMistake(file: SourceFile, pointer: string, message: string): DiagnosticError {
  return new DiagnosticError('AB4105', message, locateKey(file, pointer));
}

/** The config of a route's default export, once that is known to be the right kind of definition. */
export function definitionConfig<Config>(
  file: SourceFile,
  exported: unknown,
  { kind, call, validate }: ExpectedDefinition<Config>,
): Config {
  const field = (name: string): unknown => Reflect.get(Object(exported), name);
  if (field('kind') !== kind || field('handler') === undefined) {
    const message = `${file.path} must default-export ${call}(config, handler), from agent-bundle/routes.`;
    throw new DiagnosticError('AB4103', message, { sourcePath: file.path });
  }
  const config = field('config');
  if (validate(config)) return config;
  const errors = schemaErrors(validate.errors, `The config of ${call}`);
  throw configMistake(file, errors[0]?.pointer ?? '', errors.map(({ message }) => message).join(' '));
}
