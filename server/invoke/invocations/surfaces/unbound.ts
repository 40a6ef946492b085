import type { Surface } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { getHost } from '../../../hosts/index.ts';
import { hasTarget, labelOf } from '../../../hosts/wire/index.ts';
import { hostOf } from '../../../plugin/artifact/surface-host.ts';
import { listLeaves } from '../../../plugin/leaves/index.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

function describe(surface: Surface): string {
  const host = hostOf(surface);
  return `the ${surface.kind} surface${host ? ` for ${host}` : ''}`;
}

/** The end of a run for which the manifest has no executable. */
export function unbound({ route, artifact }: SurfaceRun, surface: Surface): SurfaceResult {
  const { manifest } = artifact;
  const asked = hostOf(surface);
  if (asked && !hasTarget(manifest, asked)) {
    const [verb, addition] =
      manifest.origin === 'native'
        ? ['read', getHost(asked).layout.manifest]
        : ['built', `${asked} to \`targets\``];
    const message = `The plugin is not ${verb} for ${labelOf(asked)}.`;
    const recovery = `Add ${addition}, or run \`agent-bundle dev --target ${asked}\`.`;
    return { diagnostics: [diagnostic('AB8251', message, { recovery })] };
  }
  const message = `The build has no executable that runs ${route.id} on ${describe(surface)}.`;
  const { surfaces = [] } = listLeaves(manifest).find(({ key }) => key === route.id) ?? {};
  const recovery =
    surfaces.length > 0
      ? `Run it on ${surfaces.map(describe).join(' or ')}.`
      : 'Select a target that runs it. `agent-bundle inspect` says why these do not.';
  return { diagnostics: [diagnostic('AB8251', message, { recovery })] };
}
