import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { isObject } from '../../../base/json.ts';
import type { Part } from '../part.ts';
import { findConventional } from '../source/conventions.ts';
import { discoverLayouts, discoverProviders, findModule } from './discover.ts';
import { describeState } from './state.ts';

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
