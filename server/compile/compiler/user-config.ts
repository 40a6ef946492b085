import type { UserOption } from '../../../generated/types.ts';
import { namesCredential } from '../../base/diagnostics/credentials.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { locateKey } from '../../base/source/json.ts';
import { isProviderKey } from '../../hosts/shared/environment.ts';
import { configPath } from '../../plugin/layout/project-root.ts';
import { optionFault } from '../../runtime/user-config.ts';
import { readEach } from './mistakes.ts';
import type { PartContext } from './part.ts';

/** Evidence, logs and builds know a secret by its variable's name. An eval withholds one that is named like a model's key. */
function variableOf(plugin: string, key: string, sensitive = false): string {
  const words = `${plugin}_${key.replace(/([a-z\d])([A-Z])/g, '$1_$2')}`;
  const name = words.replaceAll('-', '_').replace(/^\d/, '_$&').toUpperCase();
  const isMistaken = isProviderKey(name) || (sensitive && !namesCredential(name));
  return isMistaken ? `${name}_SECRET` : name;
}

function faultOf(option: UserOption, earlier: readonly UserOption[]): [field: string, string] | undefined {
  const { key, variable, config } = option;
  const { type, sensitive, required, options, min, max } = config;
  if (!/^[a-z]\w*$/i.test(key)) return ['', 'must be named with letters, digits and `_`, after a letter'];
  const twin = earlier.find(
    (each) => each.variable === variable || each.key.toLowerCase() === key.toLowerCase(),
  );
  if (twin) return ['', `would be set together with \`${twin.key}\`. Rename one`];
  if (options && type !== 'string') return ['options', 'is for a string'];
  if ((min ?? max) !== undefined && type !== 'number')
    return [min === undefined ? 'max' : 'min', 'is for a number'];
  if (min !== undefined && max !== undefined && min > max) return ['min', 'is more than `max`'];
  if (sensitive && (type !== 'string' || options)) return ['sensitive', 'is for a string without `options`'];
  if (config.default === undefined) return undefined;
  if (sensitive) return ['default', 'would ship a secret with the plugin. Remove it'];
  if (required) return ['default', 'leaves nothing to require. Remove it, or `required`'];
  const fault = optionFault(option, config.default);
  return fault ? ['default', `must be ${fault}`] : undefined;
}

/** The config's options, each with its variable. */
export function readUserConfig({
  tree,
  config,
  problems,
}: Pick<PartContext, 'tree' | 'config' | 'problems'>): UserOption[] {
  const options = Object.entries(config.userConfig ?? {}).map(([key, declared]) => ({
    key,
    variable: variableOf(config.plugin.name, key, declared.sensitive),
    config: declared,
  }));
  return readEach(problems, options, (option) => {
    const [field, complaint] = faultOf(option, options.slice(0, options.indexOf(option))) ?? [];
    if (!complaint) return option;
    const path = ['userConfig', option.key, field].filter(Boolean);
    const { frame, ...place } = locateKey(tree.text(configPath), `/${path.join('/')}`);
    // The lines around a secret's default would show it.
    const detail = option.config.sensitive ? place : { ...place, frame };
    throw new DiagnosticError('AB4050', `\`${path.join('.')}\` ${complaint}.`, detail);
  });
}
