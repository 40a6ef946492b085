import type { Diagnostic, NativeHook } from '../../../generated/types.ts';
import { hookRulesOf } from '../../hosts/hooks.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import { optionKeysIn, optionVariable } from '../layout/user-options.ts';
import { commandLine } from './describe.ts';

/** Why the host would not start a handler that names an option. Hooks get no option's default. */
export function refusalOf(
  hook: NativeHook,
  env: NodeJS.ProcessEnv,
): Pick<Diagnostic, 'message' | 'recovery'> | undefined {
  const { optionPrefix } = hookRulesOf(hook.host);
  if (!optionPrefix) return undefined;
  const host = labelOf(hook.host);
  for (const key of optionKeysIn(commandLine(hook))) {
    const variable = optionVariable(optionPrefix, key);
    if (!hook.args) {
      const message = `${host} does not start a shell command that holds \${user_config.${key}}.`;
      return { message, recovery: `Write "$${variable}", or pass the option in \`args\`.` };
    }
    if (env[variable] === undefined) {
      const message = `${host} does not start the hook until the user has set the option "${key}".`;
      return { message, recovery: `To try the hook, set ${variable} before you run agent-bundle.` };
    }
  }
  return undefined;
}
