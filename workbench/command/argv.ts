import type { CliArgument, CliRoute, JsonObject } from '../../client/browser.ts';
import { isObject, member } from '../form/json.ts';

export const confirmFlag = '--yes';

export const inputFlag = '--input';

/** Well inside what the server takes as arguments. Larger input goes through standard input. */
const limits = { words: 120, characters: 32_000 };

type Command = Pick<CliRoute, 'flags' | 'positionals'>;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

/** Whether the bin would read back this very value. */
function fits({ type, multiple }: CliArgument, value: unknown): boolean {
  const items = listOf(value);
  const kind = type === 'integer' ? 'number' : type;
  return (
    Array.isArray(value) === multiple &&
    items.length > 0 &&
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

/** A projection may let a required key be left out, for its default or `mapInput` to fill. */
export function relaxedSchema(schema: JsonObject, { flags, positionals }: Command): JsonObject {
  if (!Array.isArray(schema.required)) return schema;
  const optional = [...flags, ...positionals].filter(({ required }) => !required).map(({ key }) => key);
  return { ...schema, required: schema.required.filter((key) => !optional.includes(key)) };
}
