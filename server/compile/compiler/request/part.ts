import type { StateRoute } from '../../../../generated/types.ts';
import { validateStateOutline } from '../../../../generated/validators/state-outline.ts';
import { DiagnosticError, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { isObject } from '../../../base/json.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';
import { checkedConfig, mistakeAt } from '../mistakes.ts';
import type { Part } from '../part.ts';
import { findConventional } from '../source/conventions.ts';
import { discoverLayouts, discoverProviders, findModule } from './discover.ts';

/** Checks the default export of `src/state.ts`. */
function describeState(file: SourceFile, exported: unknown): StateRoute {
  if (!isObject(exported) || exported.kind !== 'state') {
    const message = `${file.path} must default-export defineState({...}), from agent-bundle/runtime.`;
    throw new DiagnosticError('AB4502', message, { sourcePath: file.path });
  }
  const mistake = (pointer: string, message: string): Error => mistakeAt('AB4502', file, pointer, message);
  const expected = { call: 'defineState', validate: validateStateOutline, code: 'AB4502' } as const;
  const config = checkedConfig(file, exported.config, expected);
  const { initialIssue } = exported;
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

/** What every request can draw on: providers, layouts and the state. */
export const requestPart: Part = (context) => {
  const { tree, problems } = context;
  const providers = discoverProviders(context);
  const layouts = discoverLayouts(context);
  const state = problems.attempt(() => findModule(tree, findConventional(tree, '', 'src'), 'state'));
  const functions = [...providers, ...layouts];
  return {
    definitions: [...functions.map(({ source }) => source), ...(state ? [state] : [])],
    emit(exports, { routes }) {
      for (const { kind, source } of functions) {
        const exported = exports.get(source);
        if (!exports.has(source) || (isObject(exported) && exported.function === true)) continue;
        const message = `${source} is a ${kind}, so it must default-export a function.`;
        problems.add(diagnostic('AB4501', message, { sourcePath: source }));
      }
      routes.providers.push(...providers);
      routes.layouts.push(...layouts);
      if (state && exports.has(state)) routes.state = describeState(tree.text(state), exports.get(state));
    },
  };
};
