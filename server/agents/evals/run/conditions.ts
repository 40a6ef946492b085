import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { globSync } from 'tinyglobby';
import which from 'which';
import type { EvalAgentConfig } from '../../../../generated/types.ts';
import { sha256 } from '../../../base/files/digest.ts';
import { isFolder } from '../../../base/files/tree.ts';
import { loadAdapter } from '../agents.ts';
import { cached } from '../collections.ts';
import type { EvalProject } from '../project.ts';
import { isScript, wordsOf } from '../shell.ts';
import { isStartingFile } from '../source/types.ts';
import { namesIn } from '../store/records.ts';
import { digestFiles, type Version } from '../store/snapshots.ts';
import { isOwnOutput, type Surroundings, surroundingsOf } from '../version-files.ts';
import { digestOf, type Script } from './keys.ts';
import { largestScript, namesInFile } from './visible.ts';

const largestHashedProgram = 2 ** 22;

/** What tools and editors leave behind, and personal settings. These count only where they are named. */
const incidental =
  /(?:^|\/)(coverage|\.nyc_output|__pycache__|\.[\w-]*cache|\.idea|\.vscode|logs?|te?mp|\.env(?:rc|\.[^/]+)?|settings\.local\.json|[^/]+\.(?:log|tsbuildinfo|swp))(?:\/|$)/;

/** The versions of what is installed in a folder. Any other folder that is too large to read gives its entries' times. */
function installedIn(folder: string): unknown {
  if (existsSync(join(folder, 'pyvenv.cfg')))
    return globSync('{lib/*,Lib}/site-packages/*.dist-info', { cwd: folder, onlyDirectories: true }).sort();
  if (!isFolder(folder)) return undefined;
  const names = namesIn(folder, /^[^.]/);
  if (basename(folder) !== 'node_modules')
    return names.map((name) => [name, lstatSync(join(folder, name)).mtimeMs]);
  const manifests = names
    .flatMap((name) =>
      name.startsWith('@') ? namesIn(join(folder, name), /^[^.]/).map((inner) => join(name, inner)) : name,
    )
    .map((name) => join(folder, name, 'package.json'))
    .filter((path) => existsSync(path));
  return [manifests.map((path) => sha256(readFileSync(path))), namesIn(join(folder, '.pnpm'), /@/)];
}

function packagesAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [] : [join(parent, 'node_modules'), ...packagesAbove(parent)].filter(existsSync);
}

/** The programs on the PATH, and the scripts outside the project's versions, that a command names. */
function programsOf(words: readonly string[]): unknown {
  return words.map((word) => {
    const isNamed = isAbsolute(word) || /^[\w.-]+$/.test(word);
    const path = isAbsolute(word) && isScript(word) ? word : isNamed && which.sync(word, { nothrow: true });
    if (!path || !existsSync(path)) return undefined;
    const stats = statSync(path);
    return stats.isFile() && stats.size <= largestHashedProgram && stats.mode & 0o004
      ? sha256(readFileSync(path))
      : stats.size;
  });
}

/** The variables that a script reads, but for those that differ from shell to shell. */
function variablesRead(content: Buffer): string[] {
  const reads = /(?:\$\{?|\benv\.|\b(?:environ\[|environ\.get\(|getenv\()["'])([A-Z][A-Z\d_]+)/g;
  const names = content.length <= largestScript ? [...content.toString().matchAll(reads)] : [];
  return names.flatMap(([, name = '']) => (/^((OLD)?PWD|PATH|TMPDIR|SHLVL|TERM)$/.test(name) ? [] : name));
}

/** What a sample or a grade depends on that no version holds. Each part is looked at once in a run. */
export class Conditions {
  readonly #project: EvalProject;
  readonly #found = new Map<string, unknown>();
  readonly #surroundings = new Map<string, Surroundings>();
  readonly #hosts = new Map<string, Promise<string | undefined>>();

  constructor(project: EvalProject) {
    this.#project = project;
  }

  surroundings(version: Version): Surroundings {
    return cached(this.#surroundings, version.digest, () => surroundingsOf(this.#project, version));
  }

  hostVersion({ adapter }: EvalAgentConfig): Promise<string | undefined> {
    return cached(this.#hosts, adapter, async () => (await loadAdapter(adapter)).hostVersion?.());
  }

  /** Covers the ignored files and packages that `version` runs with, the programs that `script` names, and the host. */
  async digest(version?: Version, script?: Script, agent?: EvalAgentConfig): Promise<string> {
    return digestOf({
      host: agent && (await this.hostVersion(agent)),
      script: script && this.ofScript(script),
      plugin: version && this.#ofPlugin(version, script),
    });
  }

  /** What a script takes from this machine, whatever the version. */
  ofScript({ command, files }: Script): unknown {
    const words = wordsOf(command, { ...process.env, PWD: undefined });
    const read = files.flatMap((file) => (isStartingFile(file) ? [] : variablesRead(file.content)));
    return [
      words,
      cached(this.#found, `programs ${words}`, () => programsOf(words)),
      read.map((name) => process.env[name]),
    ];
  }

  #ofPlugin(version: Version, script?: Script): unknown {
    const { ignored, linked } = this.surroundings(version);
    const texts = (): Buffer[] => [
      Buffer.from(script?.command ?? ''),
      ...(script?.files.map(({ content }) => content) ?? []),
      ...version.files.filter(({ path }) => !/ignore$/.test(path)).map(version.read),
    ];
    const mentions = (name: string): boolean =>
      texts().some((text) =>
        namesInFile(text).some((word) => word === name || (word === 'dotenv' && name === '.env')),
      );
    const answers = new Map<string, boolean>();
    const counts = (path: string): boolean => {
      const [, name] = incidental.exec(path) ?? [];
      return name === undefined || cached(answers, name, () => mentions(name));
    };
    const folders = [
      ...[...linked].flatMap(([path, folder]) => (counts(path) ? folder : [])),
      ...packagesAbove(this.#project.root),
    ];
    return [
      digestFiles(ignored.filter((file) => !isOwnOutput(file) && counts(file.path))),
      folders.map((folder) =>
        cached(this.#found, `packages ${folder}`, () => digestOf([installedIn(folder)])),
      ),
    ];
  }
}
