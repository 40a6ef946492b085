import type { NativeHook } from '../../../generated/types.ts';
import { hookRulesOf } from '../../hosts/hooks.ts';
import { labelOf } from '../../hosts/wire/index.ts';

const needModel = ['prompt', 'agent'];

export function commandLine({ command = '', args = [] }: NativeHook): string {
  return [command, ...args.map((arg) => (/^[^\s"']+$/.test(arg) ? arg : JSON.stringify(arg)))].join(' ');
}

/** Why a handler that is not a command cannot be run here. */
export function whyNotRunnable({ host, type }: NativeHook): string {
  const handler = `a handler of type ${JSON.stringify(type)}`;
  if (!hookRulesOf(host).types.includes(type)) return `${labelOf(host)} does not run ${handler}.`;
  return needModel.includes(type)
    ? `This is ${handler}: it needs a model, so only ${labelOf(host)} can run it.`
    : `This is ${handler}, which only ${labelOf(host)} can run.`;
}

/** One handler in a few lines: each distinct command of its hosts, or why it cannot be run. */
export function describeHandler(hooks: readonly NativeHook[]): string {
  const lines = hooks.map((hook) => (hook.type === 'command' ? commandLine(hook) : whyNotRunnable(hook)));
  return [...new Set([...lines, ...hooks.flatMap(({ prompt }) => prompt ?? [])])].join('\n');
}
