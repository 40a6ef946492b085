import { Command, Option } from 'commander';
import { addFlag, addPositional, type GivenValues, positionalTerm } from './arguments.ts';
import { type BinCommand, type BinOptions, exitCodes, type OutputFormat } from './contract.ts';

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
