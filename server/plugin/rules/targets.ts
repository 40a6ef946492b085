import type { Diagnostic, Manifest, Target } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { isHost, labelOf } from '../../hosts/wire/index.ts';
import { listLeaves } from '../leaves/index.ts';

/** The targets that get nothing of the plugin. `named` are those that the user asked about. */
export function emptyTargets(manifest: Manifest, named?: readonly Target[]): Diagnostic[] {
  const leaves = listLeaves(manifest);
  return manifest.projections
    .filter(({ host }) => !leaves.some(({ hosts }) => hosts.includes(host)))
    .map(({ host }) => {
      const drop = manifest.drops.find((each) => each.host === host);
      const name = isHost(host) ? labelOf(host) : `The ${host} target`;
      const message = `${name} gets nothing of this plugin.${drop ? ` ${drop.leaf}: ${drop.reason}` : ''}`;
      return diagnostic('AB5011', message, {
        hosts: [host],
        severity: named?.includes(host) ? 'error' : 'warning',
      });
    });
}
