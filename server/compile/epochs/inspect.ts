import { isUtf8 } from 'node:buffer';
import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ArtifactResponse, EpochDiff, EpochFile, EpochFileContent } from '../../../generated/types.ts';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../base/files/digest.ts';
import { manifestName } from '../../base/files/work-directory.ts';
import type { EpochLease, Project } from '../../plugin/artifact/types.ts';

const maxContentBytes = 2 * 1024 * 1024;
const plainMode = 0o644;

function altered({ epoch }: EpochLease, path: string): DiagnosticError {
  return new DiagnosticError('AB8064', `${path} was changed or removed after ${epoch.id} was built.`);
}

async function withEpoch<Result>(
  project: Project,
  epochId: string,
  read: (lease: EpochLease) => Promise<Result>,
): Promise<Result> {
  const lease = project.lease(epochId);
  if (!lease) throw new DiagnosticError('AB8067', `The epoch ${epochId} is not retained.`);
  try {
    return await read(lease);
  } finally {
    lease.release();
  }
}

async function onDisk<Result>(
  lease: EpochLease,
  path: string,
  read: (absolutePath: string) => Promise<Result>,
): Promise<Result> {
  try {
    return await read(join(lease.root, path));
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') throw altered(lease, path);
    throw new DiagnosticError('AB8063', `${path} could not be read: ${errorMessage(error)}`);
  }
}

async function listFiles(lease: EpochLease): Promise<EpochFile[]> {
  const { files, compiler } = lease.manifest;
  const inputs = new Map(compiler.provenance.map(({ path, sourceInputs }) => [path, sourceInputs]));
  const { size } = await onDisk(lease, manifestName, (path) => lstat(path));
  const manifest = { path: manifestName, bytes: size, sha256: lease.manifestDigest };
  return [...files.filter(({ ignored }) => !ignored), { ...manifest, kind: 'generated' as const }]
    .map((file) => ({ mode: plainMode, ...file, sourceInputs: inputs.get(file.path) ?? [] }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

export function inspectEpoch(project: Project, epochId: string): Promise<ArtifactResponse['artifact']> {
  return withEpoch(project, epochId, async (lease) => ({
    epoch: lease.epoch,
    files: await listFiles(lease),
  }));
}

/** Gives only bytes that match the manifest, so nothing that was put in a file's place is ever shown. */
export function readEpochFile(project: Project, epochId: string, path: string): Promise<EpochFileContent> {
  return withEpoch(project, epochId, async (lease) => {
    const file = (await listFiles(lease)).find((listed) => listed.path === path);
    if (!file) {
      const recovery = 'Choose a file that the epoch lists.';
      throw new DiagnosticError('AB8067', `${epochId} has no file ${path}.`, { recovery });
    }
    const stats = await onDisk(lease, path, (absolutePath) => lstat(absolutePath));
    if (!stats.isFile() || stats.size !== file.bytes) throw altered(lease, path);
    if (file.bytes > maxContentBytes) return { file, format: 'too-large' };
    const content = await onDisk(lease, path, (absolutePath) => readFile(absolutePath));
    if (sha256(content) !== file.sha256) throw altered(lease, path);
    if (content.includes(0) || !isUtf8(content)) return { file, format: 'binary' };
    return { file, format: 'text', text: content.toString() };
  });
}

export async function diffEpochs(project: Project, base: string, candidate: string): Promise<EpochDiff> {
  const [baseFiles, candidateFiles] = await Promise.all([
    withEpoch(project, base, listFiles),
    withEpoch(project, candidate, listFiles),
  ]);
  const unmatched = new Map(baseFiles.map((file) => [file.path, file]));
  const diff: EpochDiff = { base, candidate, added: [], removed: [], changed: [], unchanged: [] };
  for (const after of candidateFiles) {
    const { path } = after;
    const before = unmatched.get(path);
    unmatched.delete(path);
    if (!before) diff.added.push(after);
    else if (before.sha256 === after.sha256 && before.mode === after.mode) diff.unchanged.push(path);
    else diff.changed.push({ path, before, after });
  }
  return { ...diff, removed: [...unmatched.values()] };
}
