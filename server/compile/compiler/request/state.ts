import type { StateRoute } from '../../../../generated/types.ts';
import { validateStateOutline } from '../../../../generated/validators/state-outline.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { schemaErrors } from '../../../base/diagnostics/schema-errors.ts';
import { isObject } from '../../../base/json.ts';
import { locateKey } from '../../../base/source/locate-key.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';

/** Checks the default export of `src/state.ts`. */
export function describeState(file: SourceFile, exported: unknown): StateRoute {
  if (!isObject(exported) || exported.kind !== 'state') {
    const message = `${file.path} must default-export defineState({...}), from agent-bundle/runtime.`;
    throw new DiagnosticError('AB4502', message, { sourcePath: file.path });
  }
  const mistake = (pointer: string, message: string): DiagnosticError =>
    new DiagnosticError('AB4502', message, locateKey(file, pointer));
  const { config, initialIssue } = exported;
  if (!validateStateOutline(config)) {
    const errors = schemaErrors(validateStateOutline.errors, 'The config of defineState');
    throw mistake(errors[0]?.pointer ?? '', errors.map(({ message }) => message).join(' '));
  }
  if (initialIssue) throw mistake('/initial', `\`initial\` does not fit \`schema\`: ${initialIssue}`);

  const { id, lifetime, version = 1, migrations = {} } = config;
  const steps = Array.from({ length: version - 1 }, (_, index) => String(index + 2));
  const missing = steps.find((step) => !(step in migrations));
  if (missing) throw mistake('/version', `Version ${version} needs \`migrations[${missing}]\`.`);
  const unused = Object.keys(migrations).find((step) => !steps.includes(step));
  if (unused) {
    const message = `\`migrations[${unused}]\` would never run. Each is named for the version that it leads to, and \`version\` is ${version}.`;
    throw mistake('/migrations', message);
  }
  return { id, lifetime, version, source: file.path };
}
