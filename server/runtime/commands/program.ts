import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import type { CliArgument } from '../../../generated/types.ts';
import { type BinCommand, type BinOptions, exitCodes, type OutputFormat } from './contract.ts';

/** The keys of an input that the command line has given so far. */
type GivenValues = Map<string, unknown>;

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

function positionalTerm({ name, required, multiple }: CliArgument): string {
  const word = multiple ? `${name}...` : name;
  return required ? `<${word}>` : `[${word}]`;
}

/** To the parser every positional is optional, since `--input` may give its key. */
function addPositional(command: Command, positional: CliArgument, given: GivenValues): void {
  const argument = new Argument(positionalTerm(positional), helpText(positional));
  command.addArgument(argument.argOptional().argParser(collector(positional, given)));
}

function addFlag(command: Command, flag: CliArgument, given: GivenValues): void {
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

/** A command line that names a command. */
export interface CommandLine {
  readonly command: BinCommand;
  readonly given: GivenValues;
  /** What followed `--input`. */
  readonly json: string | undefined;
  readonly format: OutputFormat;
}

export function helpHint(...words: string[]): string {
  return `Run \`${words.join(' ')} --help\` for usage.`;
}

function wordsOf(command: Command): string[] {
  return [...(command.parent ? wordsOf(command.parent) : []), command.name()];
}

/** Reads the command line. After help, the version or a mistake, this throws a `CommanderError`. */
export function readCommandLine(options: BinOptions, argv: readonly string[]): CommandLine | undefined {
  const { plugin, description = '', commands } = options;
  const formats = new Set<OutputFormat>();
  let json: string | undefined;
  let isConfirmed = false;
  let line: CommandLine | undefined;

  /** These flags hold at every level, and help lists them where they have an effect. */
  function addCommonFlags(level: Command, route?: BinCommand): Command {
    const add = (flags: string, text: string, isListed: unknown, take: (value: string) => void): void => {
      level.addOption(new Option(flags, text).hideHelp(!isListed).argParser(take));
    };
    add('--input <json>', 'The input as a JSON object, or - to read it from stdin', route, (value) => {
      if (json !== undefined) level.error('error: --input was given twice', { exitCode: exitCodes.usage });
      json = value;
    });
    add('--yes', 'Confirm that this may make changes (required)', route?.confirm, () => {
      isConfirmed = true;
    });
    add('--json', "Print the result's value as JSON", route, () => formats.add('json'));
    add('--ndjson', 'Print each render event as a line of JSON', route, () => formats.add('ndjson'));
    level.version(plugin.version, '--version', 'Print the version');
    return level.showHelpAfterError(helpHint(...wordsOf(level)));
  }

  function addRoute(leaf: Command, route: BinCommand): void {
    const given: GivenValues = new Map();
    leaf.description(route.description ?? '').aliases(route.aliases);
    leaf.usage(['[options]', ...route.positionals.map(positionalTerm)].join(' '));
    for (const positional of route.positionals) addPositional(leaf, positional, given);
    for (const flag of route.flags) addFlag(leaf, flag, given);
    addCommonFlags(leaf, route).action(() => {
      if (formats.size > 1) leaf.error('error: --json and --ndjson cannot be used together');
      if (route.confirm && !isConfirmed) {
        leaf.error(`error: "${route.command}" may make changes. Add --yes to run it.`);
      }
      line = { command: route, given, json, format: [...formats][0] ?? 'default' };
    });
  }

  const program = new Command(plugin.name)
    .description(description)
    .exitOverride()
    .enablePositionalOptions()
    .helpOption('-h, --help', 'Show this help')
    .helpCommand(false)
    .configureHelp({
      sortSubcommands: true,
      subcommandTerm: (command) =>
        [[command.name(), ...command.aliases()].join('|'), command.usage().replace('[options]', '').trim()]
          .join(' ')
          .trim(),
    });
  addCommonFlags(program);
  const groups = new Map<string, Command>();
  for (const route of commands) {
    const words = route.command.split(' ');
    let level = program;
    for (const [index, word] of words.slice(0, -1).entries()) {
      const path = words.slice(0, index + 1).join(' ');
      level = groups.get(path) ?? addCommonFlags(level.command(word).helpCommand(false));
      groups.set(path, level);
    }
    addRoute(level.command(words.at(-1) ?? ''), route);
  }
  for (const group of groups.values()) group.summary(group.commands.map((each) => each.name()).join(', '));
  program.parse(argv, { from: 'user' });
  return line;
}
