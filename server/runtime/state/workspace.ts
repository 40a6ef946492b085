const fs = process.getBuiltinModule('node:fs');
const { homedir } = process.getBuiltinModule('node:os');
const { delimiter, dirname, isAbsolute, join, resolve, sep } = process.getBuiltinModule('node:path');

/** Also settles letter case, where the file system ignores it. */
function realPath(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

function textOf(path: string): string | undefined {
  return fs.statSync(path, { throwIfNoEntry: false })?.isFile()
    ? fs.readFileSync(path, 'utf8').trim()
    : undefined;
}

/** The repository that has a checkout at `folder`, as the path of its main checkout, or else of its git folder. */
function repositoryAt(folder: string): string | undefined {
  const marker = join(folder, '.git');
  const link = textOf(marker)?.match(/^gitdir: (.+)/)?.[1];
  // A sandbox may leave an empty `.git` where there is no repository.
  if (!link) return fs.existsSync(join(marker, 'HEAD')) ? folder : undefined;
  const own = resolve(folder, link);
  const common = realPath(resolve(own, textOf(join(own, 'commondir')) ?? '.'));
  // Git keeps the folders of worktrees and submodules inside the main checkout's `.git`.
  const inside = `${common}${sep}`.lastIndexOf(`${sep}.git${sep}`);
  return inside < 0 ? common : common.slice(0, inside) || sep;
}

/**
 * The path that names the workspace of a folder: its git repository, or the folder itself outside one. An agent
 * moves between a repository's subfolders, worktrees and submodules while its servers stay where they started.
 */
export function workspaceOf(folder: string): string {
  const start = realPath(folder);
  // A repository of dotfiles must not make one workspace of all that is under the home folder.
  const ceilings = [homedir(), ...(process.env.GIT_CEILING_DIRECTORIES ?? '').split(delimiter)]
    .filter((path) => isAbsolute(path))
    .map(realPath);
  for (let at = start; ; at = dirname(at)) {
    const repository = repositoryAt(at);
    if (repository) return repository;
    if (dirname(at) === at || ceilings.includes(dirname(at))) return start;
  }
}

/** Whether a folder is the home folder or the root of a drive. */
export function isNoProject(folder: string): boolean {
  return dirname(folder) === folder || realPath(folder) === realPath(homedir());
}
