import { hostIds } from '../../../../generated/host-ids.ts';
import type { Host, Leaf, Manifest, ValidationReport } from '../../../../generated/types.ts';
import { hasTarget } from '../../../hosts/wire/index.ts';
import { reported } from '../../../invoke/check/validate/findings.ts';
import { type Validated, validateSource } from '../../../invoke/check/validate/source.ts';
import { hooksOf } from '../../../plugin/hooks/hooks.ts';
import { isHookServer } from '../../../plugin/hooks/shared.ts';
import { listLeaves } from '../../../plugin/leaves/index.ts';
import type { Handler } from '../dispatch.ts';

/** A command and its skill count once, as the one that the host gets. The server for shared hooks is not the author's. */
function leavesFor(manifest: Manifest, host: Host): Leaf[] {
  const made = manifest.origin === 'native' ? [] : manifest.documents;
  const given = new Set(made.filter(({ hosts }) => hosts.includes(host)).map(({ source }) => source));
  return listLeaves(manifest)
    .filter(({ kind, name }) => kind !== 'server' || !isHookServer(manifest, name))
    .filter(({ hosts, source = '' }) => hosts.includes(host) || !given.has(source));
}

function coverageOf(manifests: readonly Manifest[]): ValidationReport['coverage'] {
  return hostIds.flatMap((host) => {
    const leaves = manifests
      .filter((manifest) => hasTarget(manifest, host))
      .flatMap((manifest) => leavesFor(manifest, host));
    const given = leaves.filter(({ hosts }) => hosts.includes(host)).map(({ kind }) => kind);
    const missed = leaves.filter(({ hosts }) => !hosts.includes(host)).map(({ kind }) => kind);
    return leaves.length > 0 ? { host, given, missed } : [];
  });
}

function hasCodeToRun(manifest: Manifest): boolean {
  return hooksOf(manifest).length > 0 || manifest.executables.mcpServers.some(({ source }) => source);
}

type Body = Parameters<Handler<'validate'>>[0]['body'];
type Found = Pick<ValidationReport, 'diagnostics' | 'plugins' | 'fixes'> & { manifests: Manifest[] };

async function validateArtifact(folder: string): Promise<Found> {
  const { readArtifact } = await import('../../../plugin/artifact/artifact.ts');
  const { verifyArtifact } = await import('../../../ship/installs/integrity.ts');
  return { diagnostics: verifyArtifact(readArtifact(folder)), manifests: [] };
}

async function validateFolder(body: Body, signal: AbortSignal): Promise<Found> {
  const check = async (run?: boolean): Promise<Validated> => {
    const validated = await validateSource(body, run ? signal : undefined);
    // Checks that were cut short prove nothing.
    signal.throwIfAborted();
    return validated;
  };
  const { fixes, failures = [] } = body.fix
    ? await (await import('../../../invoke/check/validate/fix.ts')).fixFindings(check)
    : {};
  const { top, folders, plugins, manifests } = body.accept
    ? await (await import('../../../invoke/check/validate/accept.ts')).acceptFinding(body.accept, () =>
        check(body.run),
      )
    : await check(body.run);
  const diagnostics = [...failures, ...folders.flatMap((folder) => reported(top, folder))];
  return { diagnostics, plugins, manifests, fixes };
}

export const validate: Handler<'validate'> = async ({ body, signal }) => {
  const { artifact, run, strict } = body;
  const { manifests, ...found } =
    artifact === undefined ? await validateFolder(body, signal) : await validateArtifact(artifact);
  return {
    ...found,
    passed: !found.diagnostics.some(
      ({ severity }) => severity === 'error' || (strict && severity === 'warning'),
    ),
    coverage: coverageOf(manifests),
    hasUnrunCode: !run && manifests.some(hasCodeToRun),
  };
};
