import type { Location } from '../../../base/diagnostics/location.ts';
import type { Hook } from '../../hooks/hooks.ts';
import { readHooks } from '../../hooks/read.ts';
import type { HostView } from '../../layout/types.ts';
import { locate } from '../locate.ts';
import { type Script, scriptsOf } from './command.ts';

export interface Handler {
  readonly hook: Hook;
  readonly scripts: readonly Script[];
  at(key: 'command' | 'matcher'): Location;
}

const known = new WeakMap<HostView, Handler[]>();

export function handlersOf(view: HostView): Handler[] {
  const handlers =
    known.get(view) ??
    readHooks(view).map((hook): Handler => {
      const source = view.hookSources.find(({ path }) => path === hook.source);
      const group = hook.pointer.replace(/(?<=\/\d+)\/hooks\/\d+$/, '');
      return {
        hook,
        scripts: scriptsOf(hook),
        at: (key) =>
          source
            ? locate(source, `${key === 'matcher' ? group : hook.pointer}/${key}`)
            : { sourcePath: hook.source },
      };
    });
  known.set(view, handlers);
  return handlers;
}
