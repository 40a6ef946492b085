import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import type { Location } from '../../base/diagnostics/location.ts';
import { labelOf, wireOf } from '../../hosts/wire/index.ts';
import { commandLine, refusalOf } from '../hooks/describe.ts';
import { child } from '../layout/json.ts';
import type { Rule } from '../layout/types.ts';
import { optionKeysIn } from '../layout/user-options.ts';
import { declaredServers } from '../servers/read.ts';
import { handlersOf } from './hooks/handlers.ts';
import { locate } from './locate.ts';

/** A `${user_config.*}` that keeps a hook or a server from starting, or that the host leaves as it is. */
export const userOptions: Rule = (view) => {
  const host = labelOf(view.host);
  const hasOptions = wireOf(view.host).savedOptions !== undefined;
  const declared = child(view.manifest, 'userConfig');
  const unfilled = (subject: string, text: string, place: () => Location) =>
    optionKeysIn(text).flatMap((key) => {
      const reference = `\${user_config.${key}}`;
      if (!hasOptions)
        return diagnostic(
          'AB5422',
          `${subject} names ${reference}, which ${host} does not fill in.`,
          place(),
        );
      if (child(declared, key)) return [];
      const message = `${subject} does not start, since \`userConfig\` does not declare "${key}".`;
      return diagnostic('AB5421', message, place());
    });
  return [
    ...handlersOf(view).flatMap(({ hook, at }) => {
      const refusal = hook.args ? undefined : refusalOf(hook, {});
      if (!refusal) return unfilled('The hook', commandLine(hook), () => at('command'));
      return diagnostic('AB5420', refusal.message, { ...at('command'), recovery: refusal.recovery });
    }),
    ...declaredServers(view).flatMap(({ name, source, pointer, launch, remote }) =>
      unfilled(`The server "${name}"`, JSON.stringify(launch ?? remote ?? {}), () => locate(source, pointer)),
    ),
  ];
};
