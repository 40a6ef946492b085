import type { Diagnostic } from '../../../generated/types.ts';
import { optionVariable } from '../../hosts/contract/variables.ts';
import { labelOf, wireOf } from '../../hosts/wire/index.ts';
import { optionKeysIn } from '../layout/user-options.ts';
import type { Hook } from './hooks.ts';

const needModel = ['prompt', 'agent'];

export function commandLine({ command = '', args = [] }: Hook): string {
  return [command, ...args.map((arg) => (/^[^\s"']+$/.test(arg) ? arg : JSON.stringify(arg)))].join(' ');
}

/** Why a handler that is not a command cannot be run here. */
export function whyNotRunnable({ host, type }: Hook): string {
  const handler = `a handler of type ${JSON.stringify(type)}`;
  return needModel.includes(type)
    ? `This is ${handler}: it needs a model, so only ${labelOf(host)} can run it.`
    : `This is ${handler}, which only ${labelOf(host)} can run.`;
}

/** One handler in a few lines: each distinct command of its hosts, or why it cannot be run. */
export function describeHandler(hooks: readonly Hook[]): string {
  const lines = hooks.map((hook) => (hook.type === 'command' ? commandLine(hook) : whyNotRunnable(hook)));
  return [...new Set([...lines, ...hooks.flatMap(({ prompt }) => prompt ?? [])])].join('\n');
}

/** Why the host would not start a handler that names an option. Hooks get no option's default. */
export function refusalOf(
  hook: Hook,
  env: NodeJS.ProcessEnv,
): Pick<Diagnostic, 'message' | 'recovery'> | undefined {
  const optionPrefix = wireOf(hook.host).savedOptions?.prefix;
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
