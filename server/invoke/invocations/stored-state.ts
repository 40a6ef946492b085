import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Manifest, StateListing, StoredState } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { ensureWorkDirectory, workPath } from '../../base/files/work-directory.ts';
import type { Published } from '../../plugin/artifact/types.ts';
import { RequestError } from '../../runtime/errors.ts';
import { fileStore } from '../../runtime/state/file-store.ts';
import { digest, sharedFolder, stateFolder, workspaceFolder } from '../../runtime/state/store.ts';
import { workspaceOf } from '../../runtime/state/workspace.ts';

interface Place {
  readonly folder: string;
  readonly earlier?: string;
  readonly workspace?: string;
}

const idOf = ({ folder }: Place): string => `st_${digest(basename(folder)).slice(0, 16)}`;

/** The folders of a plugin's state under `root`. The first is that of a run in `workspacePath`. */
export function statePlaces(manifest: Manifest | undefined, root: string, workspacePath: string): Place[] {
  const definition = manifest?.routes.state;
  if (!manifest || !definition) return [];
  const folder = stateFolder(manifest.application.name, definition.id, root);
  if (definition.lifetime === 'request' || definition.lifetime === 'process') return [];
  if (definition.lifetime !== 'workspace') return [{ folder, earlier: sharedFolder(definition.id, root) }];
  const workspace = workspaceOf(workspacePath);
  const own = workspaceFolder(folder, workspace);
  const parent = dirname(own);
  const others = (existsSync(parent) ? readdirSync(parent, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory() && entry.name !== basename(own))
    .map(({ name }) => ({ folder: join(parent, name) }));
  return [{ folder: own, workspace }, ...others];
}

const placesOf = (project: Published, workspacePath: string): Place[] =>
  statePlaces(project.active()?.manifest, workPath(project.root, 'state'), workspacePath);

function read(place: Place): StoredState {
  const empty = { id: idOf(place), workspace: place.workspace, revision: 0 };
  try {
    const head = fileStore(place.folder, place.earlier).head();
    if (!head) return empty;
    const { workspace = place.workspace, receipt, version, state } = head;
    return { ...empty, workspace, revision: receipt.revision, version, state };
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    return { ...empty, problem: diagnostic(error.code, error.message) };
  }
}

/** What the dev server's runs and hosts have stored. That of an installed copy is elsewhere. */
export function listStoredState(project: Published, workspacePath: string): StateListing {
  const stored = placesOf(project, workspacePath)
    .map(read)
    .filter(({ revision, problem }, index) => index === 0 || revision > 0 || problem);
  return { definition: project.active()?.manifest.routes.state, stored };
}

export function resetStoredState(project: Published, workspacePath: string, id: string): void {
  const place = placesOf(project, workspacePath).find((each) => idOf(each) === id);
  if (!place) throw new DiagnosticError('AB4824', `This project has no stored state ${id}.`);
  const { folder, earlier } = place;
  try {
    ensureWorkDirectory(project.root);
    // By one rename, so that no reader finds the keys without their commits.
    const removed = workPath(project.root, 'state', `${id}.${crypto.randomUUID()}.draft`);
    if (existsSync(folder)) renameSync(folder, removed);
    // An empty folder keeps the state of version 0.1, which other plugins may share, from showing through.
    if (earlier && existsSync(earlier)) mkdirSync(folder, { recursive: true, mode: 0o700 });
    rmSync(removed, { recursive: true, force: true });
  } catch (error) {
    throw new DiagnosticError('AB4825', `The state in ${folder} cannot be reset: ${errorMessage(error)}`);
  }
}
