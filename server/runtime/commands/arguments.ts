import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import type { CliArgument } from '../../../generated/types.ts';

/** The keys of an input that the command line has given so far. */
export type GivenValues = Map<string, unknown>;

function scalarOf({ type }: CliArgument, written: string): string | number | boolean {
  if (type === 'string') return written;
  if (type === 'boolean') {
    if (written === 'true' || written === 'false') return written === 'true';
    throw new InvalidArgumentError('Expected true or false.');
  }
  const number = written.trim() === '' ? Number.NaN : Number(written);
  if (Number.isFinite(number)) return number;
  throw new InvalidArgumentError('Expected a number.');
}

function collector(argument: CliArgument, given: GivenValues): (written: string) => void {
  const items: unknown[] = [];
  return (written) => {
    const value = scalarOf(argument, written);
    items.push(value);
    given.set(argument.key, argument.multiple ? items : value);
  };
}

function helpText(argument: CliArgument, ...more: (string | false)[]): string {
  const notes = [
    ...more,
    argument.choices && `choices: ${argument.choices.join(', ')}`,
    argument.default !== undefined && `default: ${JSON.stringify(argument.default)}`,
  ].filter(Boolean);
  return [argument.description, notes.length > 0 && `(${notes.join('; ')})`].filter(Boolean).join(' ');
}

export function positionalTerm({ name, required, multiple }: CliArgument): string {
  const word = multiple ? `${name}...` : name;
  return required ? `<${word}>` : `[${word}]`;
}

/** To the parser every positional is optional, since `--input` may give its key. */
export function addPositional(command: Command, positional: CliArgument, given: GivenValues): void {
  const argument = new Argument(positionalTerm(positional), helpText(positional));
  command.addArgument(argument.argOptional().argParser(collector(positional, given)));
}

export function addFlag(command: Command, flag: CliArgument, given: GivenValues): void {
  const isSwitch = flag.type === 'boolean' && !flag.multiple;
  const placeholder = isSwitch ? '' : ` <${flag.type}>`;
  const long = `--${flag.name}`;
  const aliases = (flag.aliases ?? []).map((alias) => (alias.length === 1 ? `-${alias}` : `--${alias}`));
  const collect = collector(flag, given);

  function add(spelling: string, switchedTo: boolean): Option {
    const option = new Option(`${spelling}${placeholder}`).hideHelp();
    option.argParser((written) => (isSwitch ? given.set(flag.key, switchedTo) : collect(written)));
    command.addOption(option);
    return option;
  }

  const listed = add(long, true).hideHelp(false);
  for (const alias of aliases) add(alias, true);
  if (isSwitch) add(`--no-${flag.name}`, false);
  const showsNegation = isSwitch && (flag.required || flag.default === true);
  listed.flags = `${[...aliases, showsNegation ? `--[no-]${flag.name}` : long].join(', ')}${placeholder}`;
  listed.description = helpText(flag, flag.required && 'required', flag.multiple && 'repeatable');
}
