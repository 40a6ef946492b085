import type { Manifest, OptionValues } from '../../../generated/types.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import type { StagedPlugin } from '../../hosts/contract/rehearsal.ts';
import { madeUpValue } from '../../plugin/options.ts';

/**
 * The options of one play. Without `given`, each required one gets a value, since no scenario is there to give it.
 * The user's variables count too, as for the address of a mock, but never a secret's.
 */
export function stagedOptions(
  { userConfig = [] }: Manifest,
  env: Environment,
  given?: OptionValues,
): StagedPlugin['options'] {
  return userConfig.flatMap((option) => {
    const { key, variable, config } = option;
    const value =
      (given && Object.hasOwn(given, key) ? given[key] : undefined) ??
      ((!config.sensitive && env[variable]) || undefined) ??
      (config.required && !given ? madeUpValue(option) : undefined);
    return value === undefined ? [] : [{ key, variable, value }];
  });
}

export const variablesOf = (options: StagedPlugin['options'] = []): Record<string, string> =>
  Object.fromEntries(options.map(({ variable, value }) => [variable, String(value)]));
