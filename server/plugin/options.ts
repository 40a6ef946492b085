import type { Manifest, OptionValue, OptionValues, UserOption } from '../../generated/types.ts';
import { nearest } from '../base/diagnostics/nearest.ts';
import { variable } from '../hosts/shared/mcp-document.ts';
import { optionFault } from '../runtime/user-config.ts';

/** What is wrong with the values that a fixture or a scenario gives, each by its key. */
export function valueFaults({ userConfig = [] }: Manifest, values: OptionValues = {}): [string, string][] {
  const keys = userConfig.map(({ key }) => key);
  return Object.entries(values).flatMap(([key, value]): [string, string][] => {
    const option = userConfig.find((each) => each.key === key);
    const meant = nearest(key, keys);
    if (!option)
      return [[key, `The config declares no option "${key}".${meant ? ` Did you mean "${meant}"?` : ''}`]];
    const fault = optionFault(option, value);
    return fault ? [[key, `The option "${key}" must be ${fault}.`]] : [];
  });
}

/** The variables that set these values. */
export function optionVariables(
  { userConfig = [] }: Pick<Manifest, 'userConfig'>,
  values: OptionValues = {},
): Record<string, string> {
  return Object.fromEntries(
    userConfig.flatMap(({ key, variable }) =>
      Object.hasOwn(values, key) ? [[variable, String(values[key])]] : [],
    ),
  );
}

/** Something that the option can take, for a run that needs a value and is given none. */
export function madeUpValue({ config: { type, options, min, max } }: UserOption): OptionValue {
  if (type === 'string') return options?.[0] ?? 'made-up';
  return type === 'number' ? (min ?? max ?? 1) : false;
}

/** An option as a server's settings name it, in words that every host reads. */
export function variableText({ variable: name, config }: UserOption): string {
  return variable(config.default === undefined ? name : `${name}:-${config.default}`);
}
