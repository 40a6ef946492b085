import type { CliArgument, CliRoute, JsonObject } from '../../../client/browser.ts';
import { isObject, member } from '../../ui/json.ts';

export const confirmFlag = '--yes';

export const inputFlag = '--input';

/** Well inside what the server takes as arguments. Larger input goes through standard input. */
const limits = { words: 120, characters: 32_000 };

type Command = Pick<CliRoute, 'flags' | 'positionals'>;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

/** Whether the bin would read back this very value. */
function fits({ type, multiple, choices }: CliArgument, value: unknown): boolean {
  const items = listOf(value);
  const kind = type === 'integer' ? 'number' : type;
  return (
    Array.isArray(value) === multiple &&
    items.length > 0 &&
    // The bin would refuse these words before the schema could name the field.
    items.every(
      (item) => (type !== 'integer' || Number.isInteger(item)) && (choices?.includes(item) ?? true),
    ) &&
    items.every((item) => typeof item === kind && !String(item).includes('\0'))
  );
}

function isSpellable({ flags, positionals }: Command, input: JsonObject): boolean {
  const given = positionals.map(({ key }) => Object.hasOwn(input, key));
  const hasGap = given.some((isGiven, index) => isGiven && given[index - 1] === false);
  return (
    !hasGap &&
    Object.values(input).flat().length <= limits.words &&
    JSON.stringify(input).length <= limits.characters &&
    Object.entries(input).every(([key, value]) =>
      [...flags, ...positionals].some((argument) => argument.key === key && fits(argument, value)),
    )
  );
}

function flagWords({ name }: CliArgument, value: unknown): string[] {
  if (typeof value === 'boolean') return [value ? `--${name}` : `--no-${name}`];
  return String(value).startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, String(value)];
}

/** The arguments that a person would type to give a command this input. */
export function projectArguments(command: Command, input: unknown, isConfirmed: boolean): string[] {
  const confirmation = isConfirmed ? [confirmFlag] : [];
  if (!isObject(input) || !isSpellable(command, input))
    return [inputFlag, JSON.stringify(input), ...confirmation];
  const valuesOf = ({ key }: CliArgument): unknown[] =>
    Object.hasOwn(input, key) ? listOf(member(input, key)) : [];
  const positionals = command.positionals.flatMap(valuesOf).map(String);
  const flags = command.flags.flatMap((flag) => valuesOf(flag).flatMap((value) => flagWords(flag, value)));
  return positionals.some((word) => word.startsWith('-'))
    ? [...flags, ...confirmation, '--', ...positionals]
    : [...positionals, ...flags, ...confirmation];
}

/** The input that `projectArguments` spelled as these words. Absent if they spell none, or were typed otherwise. */
export function readArguments(command: Command, words: readonly string[]): JsonObject | undefined {
  const input = new Map<string, unknown>();
  const rest = [...words];
  let position = 0;
  let hasFlags = true;
  function give({ key, type, multiple }: CliArgument, text: string | undefined): void {
    const value = type === 'string' ? text : type === 'boolean' ? text === 'true' : Number(text);
    input.set(key, multiple ? [...listOf(input.get(key) ?? []), value] : value);
  }
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (hasFlags && word === '--') hasFlags = false;
    else if (hasFlags && word.startsWith('-')) {
      const [, name, attached] = /^--([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
      const flag = command.flags.find((each) => each.name === name);
      const negated = command.flags.find((each) => `no-${each.name}` === name);
      if (flag) give(flag, flag.type === 'boolean' ? 'true' : (attached ?? rest.shift()));
      else if (negated) give(negated, 'false');
      else if (word !== confirmFlag) return undefined;
    } else {
      const positional = command.positionals[position];
      if (!positional) return undefined;
      give(positional, word);
      if (!positional.multiple) position++;
    }
  }
  return input.size > 0 ? Object.fromEntries(input) : undefined;
}

/** A projection may let a required key be left out, for its default or `mapInput` to fill. */
export function relaxedSchema(schema: JsonObject, { flags, positionals }: Command): JsonObject {
  if (!Array.isArray(schema.required)) return schema;
  const optional = [...flags, ...positionals].filter(({ required }) => !required).map(({ key }) => key);
  return { ...schema, required: schema.required.filter((key) => !optional.includes(key)) };
}
