import type { Leaf, Manifest } from '../../client/types.ts';
import { hostIds } from '../../generated/host-ids.ts';
import { hasTarget, labelOf } from '../../server/hosts/wire/index.ts';
import { listLeaves } from '../../server/plugin/leaves/index.ts';
import { plural, printAside } from './output.ts';

const list = new Intl.ListFormat('en-GB');

function countKinds(leaves: readonly Leaf[]): string {
  const kinds = [...new Set(leaves.map(({ kind }) => kind))];
  const count = (wanted: Leaf['kind']): string =>
    plural(leaves.filter(({ kind }) => kind === wanted).length, wanted === 'cli' ? 'CLI command' : wanted);
  return list.format(kinds.map(count)) || 'nothing';
}

/** Says what `validate` looked at, so that its verdict is not taken for more. */
export function printCoverage(
  manifests: readonly Manifest[],
  plugins: readonly { readonly checked: boolean }[] | undefined,
  hasRun: boolean,
): void {
  const checked = plugins?.filter((plugin) => plugin.checked).length;
  const lines = plugins
    ? [`Checked ${checked} of ${plural(plugins.length, 'plugin')} in this marketplace.`]
    : [];
  for (const host of hostIds) {
    const leaves = manifests.filter((manifest) => hasTarget(manifest, host)).flatMap(listLeaves);
    const missed = leaves.filter(({ hosts }) => !hosts.includes(host));
    const given = countKinds(leaves.filter(({ hosts }) => hosts.includes(host)));
    if (leaves.length > 0)
      lines.push(
        `${labelOf(host)} gets ${given}${missed.length > 0 ? `, and misses ${countKinds(missed)}` : ''}.`,
      );
  }
  const canRun = manifests.some(
    ({ executables: { hooks, nativeHooks = [], mcpServers } }) =>
      hooks.length + nativeHooks.length + mcpServers.filter(({ source }) => source).length > 0,
  );
  if (canRun && !hasRun) lines.push('No hook or server was run. Add --run for that.');
  if (lines.length > 0) printAside(lines.join('\n'));
}
