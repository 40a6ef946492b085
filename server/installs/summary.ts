import type { InstallResult } from '../../generated/types.ts';

/** What an install or an uninstall did, for a person. */
export function summarize(
  { name, version, outcome, path, kept = [], next }: InstallResult,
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
  return [headlines[outcome], ...keptLines, ...(next ? [next] : [])].join('\n');
}
