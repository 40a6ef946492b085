import type { InstallObstacle, InstallResult } from '../../../generated/types.ts';

/** Each follows "The host has the plugin, but". */
const obstacleClauses: Readonly<Record<InstallObstacle, string>> = {
  disabled: 'it is turned off',
  'hooks-off': 'its hooks are turned off',
  untrusted: 'does not run its hooks until you trust them',
  unchecked: 'it is not known whether its hooks run',
};

/** What an install or an uninstall did, for a person. */
export function summarize(
  { name, version, outcome, path, kept = [], next, obstacle }: InstallResult,
  label: string,
): string {
  const plugin = version ? `${name} ${version}` : name;
  const headlines = {
    installed: `Installed ${plugin} in ${label}, which runs it from ${path}`,
    replaced: `Replaced the earlier install in ${label} with ${plugin}, in ${path}`,
    unchanged: `${plugin} is already installed in ${label}.`,
    removed: `Removed ${plugin} from ${label}.`,
    absent: `${plugin} is not installed in ${label}.`,
  };
  const keptLines = kept.map((file) => `Kept ${file} in ${path}, since no install made it.`);
  const headline = obstacle
    ? `${label} has ${plugin}, but ${obstacleClauses[obstacle]}.`
    : headlines[outcome];
  return [headline, ...keptLines, ...(next ? [next] : [])].join('\n');
}
