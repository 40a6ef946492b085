import type { Host, OptionConfig, OptionValue, UserOption } from '../../generated/types.ts';
import { optionVariable } from '../hosts/contract/variables.ts';
import { wireOf } from '../hosts/wire/index.ts';
import { RequestError } from './errors.ts';

type Environment = Readonly<Record<string, string | undefined>>;

type ValueOf<Config> = Config extends { readonly options: readonly (infer Choice)[] }
  ? Choice
  : Config extends { readonly type: infer Type extends OptionConfig['type'] }
    ? { string: string; number: number; boolean: boolean }[Type]
    : never;

export type UserConfigValues<Declared> = {
  readonly [Key in keyof Declared]:
    | ValueOf<Declared[Key]>
    | (Declared[Key] extends { readonly required: true } | { readonly default: OptionValue }
        ? never
        : undefined);
};

const flags = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

function parse(text: string, type: OptionConfig['type']): OptionValue | undefined {
  if (type === 'string') return text;
  return type === 'number' ? Number(text) : flags.get(text.toLowerCase());
}

/** What the option must be, if `value` is not that. It never quotes the value, which may be a secret. */
export function optionFault({ config }: UserOption, value: unknown): string | undefined {
  const { type, options, min = -Infinity, max = Infinity } = config;
  if (typeof value !== type || (typeof value === 'number' && !Number.isFinite(value)))
    return type === 'boolean' ? 'true or false' : `a ${type}`;
  if (typeof value === 'string' && options?.includes(value) === false) return `one of ${options.join(', ')}`;
  if (typeof value === 'number' && value < min) return `at least ${min}`;
  return typeof value === 'number' && value > max ? `at most ${max}` : undefined;
}

/** The option's variable comes first, then what the host has saved, then its default. Empty is not set. */
export function readOption(option: UserOption, env: Environment, host?: Host): OptionValue | undefined {
  const { key, variable, config } = option;
  const { label, savedOptions } = host ? wireOf(host) : {};
  const saved = savedOptions && env[optionVariable(savedOptions.prefix, key)];
  // A value that was pasted, or read from a file, often ends with a line break.
  const text = env[variable]?.trim() || saved?.trim();
  const value = text ? parse(text, config.type) : config.default;
  const fault = text && optionFault(option, value);
  if (!fault && (value !== undefined || !config.required)) return value;
  const inHost = savedOptions && !env[variable]?.trim() ? `, or run ${savedOptions.command} in ${label}` : '';
  const complaint = fault ? `must be ${fault}` : 'is not set';
  const message = `The plugin's option "${config.title ?? key}" ${complaint}. Set ${variable} and restart${inHost}.`;
  throw new RequestError('AB4051', message);
}

/** Each option is read when it is asked for, so that one which is not set fails only the code that needs it. */
export function openUserConfig(
  options: readonly UserOption[] = [],
  host?: Host,
): Readonly<Record<string, OptionValue | undefined>> {
  const values = {};
  for (const option of options)
    Object.defineProperty(values, option.key, {
      enumerable: true,
      get: () => readOption(option, process.env, host),
    });
  return values;
}
