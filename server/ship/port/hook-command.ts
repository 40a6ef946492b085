import { quote } from 'shlex';
import { optionVariable } from '../../hosts/contract/variables.ts';
import { variable } from '../../hosts/shared/mcp-document.ts';
import type { Hook } from '../../plugin/hooks/hooks.ts';
import { optionKeysIn } from '../../plugin/layout/user-options.ts';
import { type HookCode, mentions } from './hook-code.ts';
import type { Porting } from './porting.ts';

type PortedCommand = { readonly command: string; readonly losses: string[] } | { readonly whyNot: string };

const roles = ['root', 'data', 'project', 'session'] as const;

/** A word of a command that had no shell. Only the host's own variables are filled in. */
function inQuotes(word: string, known: readonly string[]): string {
  const escaped = word.replace(/\$\{([^{}]+)\}|["$`\\]/g, (found, name?: string) =>
    name && (known.includes(name) || optionKeysIn(found).length > 0)
      ? found
      : found.replace(/["$`\\]/g, '\\$&'),
  );
  return /^[\w./=:-]+$/.test(word) ? word : `"${escaped}"`;
}

/** The hook's command as one line of shell, with the variables that its code expects. */
export function portCommand({ from, to }: Porting, hook: Hook, code: HookCode): PortedCommand {
  const { command: written = '', args, shell } = hook;
  if (shell && shell !== 'bash') return { whyNot: `${to.label} cannot be told to use ${shell}.` };
  const { variables } = from.hooks;
  const optionPrefix = from.wire.savedOptions?.prefix;
  const known = roles.flatMap((role) => variables[role]);
  let command = args ? [written, ...args].map((word) => inQuotes(word, known)).join(' ') : written;
  const exported: string[] = [];
  const losses: string[] = [];
  for (const role of roles) {
    const [theirs] = to.hooks.variables[role];
    for (const name of variables[role].filter(
      (each) => !to.hooks.variables[role].includes(each) && mentions(code, each),
    )) {
      const use = new RegExp(`(?<=\\$\\{?)${name}\\b`, 'g');
      if (theirs) command = command.replace(use, theirs);
      // Hooks start in the project.
      const value = theirs ?? (role === 'project' ? 'PWD' : undefined);
      const isNeeded = mentions({ text: `${command} ${code.inFiles}` }, name);
      if (value && isNeeded) exported.push(`${name}="${variable(value)}"`);
      if (!value && use.test(command))
        return { whyNot: `Its command needs ${name}, which ${to.label} does not set.` };
      if (!value) losses.push(`${to.label} does not set ${name}.`);
    }
  }
  if (optionPrefix && !to.wire.savedOptions) {
    for (const key of optionKeysIn(command))
      command = command.replaceAll(
        variable(`user_config.${key}`),
        variable(optionVariable(optionPrefix, key)),
      );
    const options = new Set(`${command} ${code.text}`.match(new RegExp(`${optionPrefix}\\w*`, 'g')));
    if (options.size > 0)
      losses.push(`${to.label} asks for no options, so the user must set ${[...options].join(' and ')}.`);
  }
  if (shell && !args) command = `bash -c ${quote(command)}`;
  return { command: exported.length > 0 ? `export ${exported.join(' ')}; ${command}` : command, losses };
}
