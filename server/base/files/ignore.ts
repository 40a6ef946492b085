import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { relativeInside } from './containment.ts';
import { isRepository, type Repository, repositoryOf } from './git.ts';
import { looseText } from './text.ts';

/** What tools and editors leave in a folder, `init`'s copy of this package included. It is no part of a plugin, and no run needs it. */
export function isAlwaysIgnored(name: string): boolean {
  return /^(\.git|\.agent-bundle(-build.*)?|agent-bundle-\d[\w.+-]*\.tgz|\.workbench|__pycache__|\.DS_Store|\._.*|\.#.*|#.*#|\..*\.sw[a-px]|.*~|[Tt]humbs\.db|[Dd]esktop\.ini)$/.test(
    name,
  );
}

/** These hold keys, and count as ignored in a project that has no rule for them. */
const keyFile =
  /(^|\/)(\.env(?![^/]*\.(example|sample|template)$)(\.[^/]+)?|\.envrc|\.dev\.vars|\.netrc|\.pypirc|\.pgpass|\.docker\/config\.json|\.kube|\.git-credentials|\.ssh|\.aws|\.claude\/settings\.local\.json)$/i;

export const isKeyFile = (path: string): boolean => keyFile.test(path);

/** Patterns in the form of a .gitignore. Letter case counts where git's default has it count. */
export function ignorePatterns(lines: readonly string[]): Ignore {
  return ignore({ ignoreCase: process.platform !== 'linux', allowRelativePaths: true }).add(lines);
}

/** The lines of one ignore file. */
interface RuleFile {
  /** Its folder, from the top of the repository: empty, or ending in a slash. */
  readonly base: string;
  readonly lines: readonly string[];
  readonly patterns: Ignore;
}

/** The library remembers its answers, which spares a rebuild from matching each path again. */
const parsed = new Map<string, Ignore>();

function ruleFile(base: string, lines: readonly string[]): RuleFile {
  const key = lines.join('\n');
  const patterns = parsed.get(key) ?? ignorePatterns(lines);
  if (parsed.size >= 1000) parsed.clear();
  parsed.set(key, patterns);
  return { base, lines, patterns };
}

/** An ignore file without the lines that match a path. */
function without({ base, lines }: RuleFile, path: string): RuleFile {
  const others = lines.filter((line) => !ignorePatterns([line]).ignores(path.slice(base.length)));
  return ruleFile(base, others);
}

const entryFile = /^(SKILL\.md|agent-bundle\.config\.ts)$/;

/** The deepest file that has a rule for a path decides. A folder's path ends in a slash. */
function matches(files: readonly RuleFile[], path: string): boolean {
  for (const { base, patterns } of files.toReversed()) {
    const { ignored, unignored } = patterns.test(path.slice(base.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

interface Nested {
  readonly folder: string;
  readonly rules: IgnoreRules;
}

/** What holds for every entry of a folder, and so is worked out once. */
interface Folder {
  readonly holdsKeys: boolean;
  /** A rule matches the folder or one around it. */
  readonly isMatched: boolean;
  /** The outermost submodule or other repository that holds it, which has rules and an index of its own. */
  readonly nested?: Nested;
  readonly rules: readonly RuleFile[];
}

interface IgnoreOptions {
  /** Told of each ignore file below the root before it is read. */
  readonly onRead?: (absolutePath: string) => void;
  /** Stands in for the ignore files at these paths. Undefined is a file that is not there. */
  readonly replaced?: ReadonlyMap<string, Buffer | undefined>;
}

/**
 * Says which files are not the plugin's, for builds, versions, evidence and installs: those that git ignores,
 * and those that hold keys. It reads each ignore file once. Paths are from the root, with forward slashes.
 */
export class IgnoreRules {
  readonly #root: string;
  readonly #options: IgnoreOptions;
  readonly #repository: Repository;
  /** The root from the top of the repository: empty, or ending in a slash. */
  readonly #prefix: string;
  readonly #named = new Set<string>();
  readonly #rulesByFolder = new Map<string, readonly RuleFile[]>();
  readonly #folders = new Map<string, Folder>();

  constructor(root: string, options: IgnoreOptions = {}) {
    this.#root = root;
    this.#options = options;
    this.#repository = repositoryOf(root);
    const inner = relativeInside(this.#repository.top, root);
    this.#prefix = inner ? `${inner}/` : '';
  }

  /** Includes a file or folder that the user has named. What is ignored inside the folder stays ignored. */
  allow(path: string): void {
    this.#named.add(path);
    this.#rulesByFolder.clear();
    this.#folders.clear();
  }

  ignores(path: string, isFolder = false): boolean {
    if (path === '.' || this.#named.has(path)) return false;
    if (isFolder && [...this.#named].some((named) => named.startsWith(`${path}/`))) return false;
    const parent = this.#folder(posix.dirname(path));
    if (parent.holdsKeys || keyFile.test(path)) return true;
    const { nested } = parent;
    if (nested)
      return (
        this.ignores(nested.folder, true) ||
        nested.rules.ignores(path.slice(nested.folder.length + 1), isFolder)
      );
    // No rule applies to a file that has been added to git.
    return this.#matches(parent, isFolder ? `${path}/` : path) && !this.#repository.tracks(path);
  }

  #matches(parent: Folder, path: string): boolean {
    return parent.isMatched || matches(parent.rules, this.#prefix + path);
  }

  #folder(path: string): Folder {
    const folder = this.#folders.get(path) ?? this.#open(path);
    this.#folders.set(path, folder);
    return folder;
  }

  #open(path: string): Folder {
    if (path === '.') return { holdsKeys: false, isMatched: false, rules: this.#rulesIn(this.#prefix) };
    const parent = this.#folder(posix.dirname(path));
    const isNamed = this.#named.has(path);
    const nested = parent.nested ?? this.#nestedAt(path);
    const isMatched = !isNamed && this.#matches(parent, `${path}/`);
    return {
      holdsKeys: !isNamed && (parent.holdsKeys || keyFile.test(path)),
      isMatched,
      nested,
      rules: nested || isMatched ? [] : this.#rulesIn(`${this.#prefix}${path}/`),
    };
  }

  #nestedAt(folder: string): Nested | undefined {
    if (!isRepository(join(this.#root, folder))) return undefined;
    const rules = new IgnoreRules(join(this.#root, folder), { onRead: this.#options.onRead });
    for (const named of this.#named)
      if (named.startsWith(`${folder}/`)) rules.allow(named.slice(folder.length + 1));
    return { folder, rules };
  }

  /** The rules for the entries of a folder, whose path is from the top of the repository. */
  #rulesIn(folder: string): readonly RuleFile[] {
    const known = this.#rulesByFolder.get(folder);
    if (known) return known;
    const { top, excludeFiles } = this.#repository;
    const outer = folder
      ? this.#enter(this.#rulesIn(parentOf(folder)), folder)
      : excludeFiles.flatMap((path) => this.#read(path, ''));
    const all = [...outer, ...this.#read(join(top, folder, '.gitignore'), folder)];
    const rules = folder === this.#prefix ? this.#sparingPlugin(all) : all;
    this.#rulesByFolder.set(folder, rules);
    return rules;
  }

  /** The library takes all of an ignored folder for ignored, so it must be told of one that is let back in. */
  #enter(rules: readonly RuleFile[], folder: string): RuleFile[] {
    const isIgnored = matches(rules, folder);
    return rules.map((file) => {
      const inner = folder.slice(file.base.length);
      if (!file.patterns.ignores(inner)) return file;
      if (!isIgnored) return ruleFile(file.base, [...file.lines, `!/${inner.replace(/[*[\]\\]/g, '?')}`]);
      // The root, or a folder that the user named. Rules such as `*` would leave nothing of it.
      return without(file, `${folder}\u0001`);
    });
  }

  /** Drops rules that ignore the plugin's own entry file. They were written for something else, such as dotfiles. */
  #sparingPlugin(rules: RuleFile[]): RuleFile[] {
    const names = rules.length > 0 && existsSync(this.#root) ? readdirSync(this.#root) : [];
    return names
      .flatMap((name) =>
        /^\.\w+-plugin$/.test(name) ? `${name}/plugin.json` : entryFile.test(name) ? name : [],
      )
      .filter((path) => matches(rules, this.#prefix + path) && !this.#repository.tracks(path))
      .reduce((rest, path) => rest.map((file) => without(file, this.#prefix + path)), rules);
  }

  #read(absolute: string, base: string): RuleFile[] {
    const { onRead, replaced } = this.#options;
    const own = onRead || replaced ? relativeInside(this.#root, absolute) : undefined;
    if (own !== undefined && !own.startsWith('.git/')) onRead?.(absolute);
    const content = own !== undefined && replaced?.has(own) ? replaced.get(own) : readIfFile(absolute);
    if (!content) return [];
    // Git reads bytes, so a comment in another encoding must not cost the rules around it.
    const lines = looseText(content)
      .split('\n')
      .filter((line) => /^[^#]/.test(line));
    return lines.length > 0 ? [ruleFile(base, lines)] : [];
  }
}

const parentOf = (path: string): string => path.replace(/[^/]+\/?$/, '');

function readIfFile(path: string): Buffer | undefined {
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path) : undefined;
}

/** Whether a mode keeps all other users out. Under a strict umask every file's does, and that says nothing. */
export const isOwnerOnly = (mode: number): boolean => (mode & 0o077) === 0;
