import { createRequire } from 'node:module';
import { type Command, type CommandOptions, InvalidArgumentError, Option } from 'commander';
import { targetIds } from '../generated/host-ids.ts';
import type { Input, OperationId } from '../generated/operations.ts';
import { dispatcher } from '../server/api/operations/local/index.ts';

export const packageVersion: string = createRequire(import.meta.url)('agent-bundle/package.json').version;

export interface CommonOptions {
  readonly root: string;
  readonly plugin?: string;
  readonly json?: boolean;
}

/** Adds `--root` and `--plugin`. By the time the action runs, `root` is the chosen plugin's folder. */
export function withRoot(command: Command): Command {
  return command
    .option('--root <dir>', 'the folder of a project, a plain plugin or a marketplace', '.')
    .option('--plugin <name>', "one of the marketplace's plugins")
    .hook('preAction', async () => {
      const { root, plugin } = command.opts<CommonOptions>();
      if (plugin === undefined) return;
      command.setOptionValue('root', await dispatcher({ root })('findPlugin', { body: { root, plugin } }));
    });
}

export function projectCommand(
  program: Command,
  name: string,
  description: string,
  settings?: CommandOptions,
): Command {
  return withRoot(program.command(name, settings))
    .description(description)
    .option('--json', 'print one JSON document');
}

export function parsePort(value: string): number {
  if (!/^\d{1,5}$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(value);
}

/** A command that only holds others. */
export function commandGroup(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addHelpText(
      'after',
      `\nEach takes --json. \`agent-bundle ${name} <command> --help\` lists its other flags.`,
    );
}

/** A parser for an option that may be given more than once, each time with one of `choices`. */
export function repeatedChoice<Choice extends string>(
  choices: readonly Choice[],
): (value: string, earlier?: Choice[]) => Choice[] {
  return (value, earlier = []) => {
    const choice = choices.find((known) => known === value.toLowerCase());
    if (!choice) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
    return [...earlier, choice];
  };
}

/** An option that may be given more than once. The action gets its values under the plural of its name. */
export class ListOption extends Option {
  override attributeName(): string {
    return `${super.attributeName()}s`;
  }
}

/** The flags of a command, which have the names of its operation's input. */
export type Flags<Id extends OperationId> =
  Input<Id> extends { body: infer Body } ? Body & CommonOptions : never;

export function targetOption(): Option {
  const description = `use this target instead of the plugin's own (repeatable): ${targetIds.join(', ')}`;
  return new ListOption('--target <target>', description).argParser(repeatedChoice(targetIds));
}

export function reporterOption(what: string, format: string): Option {
  return new Option('--reporter <name>', `how to print the ${what}`)
    .choices(['text', format])
    .conflicts('json');
}
