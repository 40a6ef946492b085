import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Target } from '../client/index.ts';
import { allTargets } from '../server/hosts/targets.ts';

export interface CommonOptions {
  readonly root: string;
  readonly json?: boolean;
}

export function projectCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--root <dir>', "the project's folder", '.')
    .option('--json', 'print one JSON document');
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

export interface TargetOption {
  readonly target?: Target[];
}

export function targetOption(): Option {
  const description = `use this target instead of the config's (repeatable): ${allTargets.join(', ')}`;
  return new Option('--target <target>', description).argParser(repeatedChoice(allTargets));
}
