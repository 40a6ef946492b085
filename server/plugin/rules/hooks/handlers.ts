import type { Location } from '../../../base/diagnostics/location.ts';
import { memoize } from '../../../base/source/memo.ts';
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

export const handlersOf = memoize((view: HostView): Handler[] =>
  readHooks(view).map((hook) => {
    const source = view.hookSources.find(({ path }) => path === hook.source);
    const pointers = { command: hook.pointer, matcher: hook.pointer.replace(/(?<=\/\d+)\/hooks\/\d+$/, '') };
    return {
      hook,
      scripts: scriptsOf(hook),
      at: (key) => (source ? locate(source, `${pointers[key]}/${key}`) : { sourcePath: hook.source }),
    };
  }),
);
