import type { StateCommit, StateReceipt } from '../../../generated/types.ts';
import { validateStateCommit } from '../../../generated/validators/state-commit.ts';
import { validateStateReceipt } from '../../../generated/validators/state-receipt.ts';
import { isObject, tryParseJson } from '../../base/json.ts';
import { defineFormat } from '../../base/store/format.ts';
import { messageOf, RequestError } from '../errors.ts';
import type { Store } from './store.ts';

const fs = process.getBuiltinModule('node:fs');
const { randomUUID } = process.getBuiltinModule('node:crypto');
const { dirname, join } = process.getBuiltinModule('node:path');

export const stateFormat = defineFormat({ version: 1, field: 'format', validate: validateStateCommit });

/** Gives undefined if the work meets one of the errors that a faster writer causes. */
function unless<Value>(codes: readonly string[], work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (isObject(error) && codes.includes(String(error.code))) return undefined;
    throw error;
  }
}

function readText(path: string): string | undefined {
  return unless(['ENOENT'], () => new TextDecoder().decode(fs.readFileSync(path)));
}

function flush(path: string, flags: 'a' | 'r' | 'wx', text?: string): void {
  const file = fs.openSync(path, flags, 0o600);
  try {
    if (text) fs.writeFileSync(file, text);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

function flushFolder(path: string): void {
  // Windows cannot flush a folder.
  if (process.platform !== 'win32') flush(path, 'r');
}

function parseCommit(path: string, revision: number, text: string): StateCommit {
  const { value, newer } = stateFormat.open(tryParseJson(text));
  if (value?.receipt.revision === revision) return value;
  if (newer) throw new RequestError('AB4526', `${path} ${newer}. Update this copy of the plugin.`);
  throw new RequestError('AB4527', `${path} is damaged. Restore it, or remove its folder to start again.`);
}

/**
 * A store that takes no lock, so a writer that dies or hangs holds up nobody. A commit is a finished draft
 * that is hard-linked to `<revision>.json`, which succeeds for one writer only.
 */
function folderStore(folder: string): Store {
  const keys = join(folder, 'keys');
  const commitPath = (revision: number): string => join(folder, `${revision}.json`);
  const bucketPath = (key: string): string => join(keys, `${key.slice(0, 3)}.jsonl`);
  const list = (): string[] => unless(['ENOENT'], () => fs.readdirSync(folder)) ?? [];
  const isCommit = (name: string): boolean => /^[1-9]\d*\.json$/.test(name);
  const revisionOf = (name: string): number => Number.parseInt(name, 10);
  const newest = (): number => Math.max(0, ...list().filter(isCommit).map(revisionOf));

  function head(): StateCommit | undefined {
    for (let revision = newest(); revision > 0; ) {
      const text = readText(commitPath(revision));
      const next = text === undefined ? newest() : revision;
      if (next === revision) return parseCommit(commitPath(revision), revision, text ?? '');
      revision = next;
    }
    return undefined;
  }

  function findKey(key: string): StateReceipt | undefined {
    const lines = readText(bucketPath(key))?.split('\n') ?? [];
    return lines
      .filter((line) => line.includes(key))
      .map(tryParseJson)
      .find((found): found is StateReceipt => validateStateReceipt(found) && found.key === key);
  }

  /** A commit's key is filed before the commit is replaced, so a crash never parts the two. */
  function fileKey(filed: StateReceipt): void {
    const path = bucketPath(filed.key);
    const isNew = !fs.existsSync(path);
    // The line break comes first, to end a line that a killed writer left unfinished.
    flush(path, 'a', findKey(filed.key) ? undefined : `\n${JSON.stringify(filed)}`);
    if (isNew) flushFolder(keys);
  }

  /** Drafts go first: removing a commit frees its name, which a slow writer's draft could then take. */
  function sweep(revision: number): void {
    const names = list();
    const drafts = names.filter((name) => name.endsWith('.draft') && revisionOf(name) <= revision);
    const commits = names.filter((name) => isCommit(name) && revisionOf(name) < revision);
    try {
      for (const name of [...drafts, ...commits]) fs.rmSync(join(folder, name), { force: true });
    } catch {
      // The commit stands, and the next one sweeps again.
    }
  }

  function commit(previous: StateCommit | undefined, next: StateCommit): boolean {
    const { revision } = next.receipt;
    if (newest() !== revision - 1) return false;
    fs.mkdirSync(keys, { recursive: true, mode: 0o700 });
    if (previous) fileKey(previous.receipt);
    const draft = join(folder, `${revision}.${randomUUID()}.draft`);
    try {
      flush(draft, 'wx', `${JSON.stringify(next)}\n`);
      // Asked again now that the draft exists: whoever overtakes it from here on also sweeps it.
      if (newest() !== revision - 1) return false;
      const linked = unless(['EEXIST', 'ENOENT'], () => {
        fs.linkSync(draft, commitPath(revision));
        return true;
      });
      if (!linked) return false;
    } finally {
      fs.rmSync(draft, { force: true });
    }
    flushFolder(folder);
    sweep(revision);
    return true;
  }

  return { head, findKey, commit };
}

/** Starts `folder` as a copy of `source` at `head`. Of several writers that do so at once, one succeeds. */
function copyState(source: string, head: StateCommit, folder: string): void {
  const draft = `${folder}.${randomUUID()}.draft`;
  try {
    fs.mkdirSync(join(draft, 'keys'), { recursive: true, mode: 0o700 });
    for (const name of unless(['ENOENT'], () => fs.readdirSync(join(source, 'keys'))) ?? [])
      fs.copyFileSync(join(source, 'keys', name), join(draft, 'keys', name));
    // The copy would then hold the keys of commits that it lacks.
    if (folderStore(source).head()?.receipt.revision !== head.receipt.revision) return;
    flush(join(draft, `${head.receipt.revision}.json`), 'wx', `${JSON.stringify(head)}\n`);
    flushFolder(draft);
    unless(['EEXIST', 'ENOTEMPTY'], () => fs.renameSync(draft, folder));
    flushFolder(dirname(folder));
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
}

/**
 * The state in `folder`. Until that exists it is the one in `earlier`, which the first commit copies. It does not
 * move it, since other plugins may have their state there too.
 */
export function fileStore(folder: string, earlier?: string): Store {
  const own = folderStore(folder);
  /** The folder that the last head came from. */
  let source = folder;

  function head(): StateCommit | undefined {
    source = earlier && !fs.existsSync(folder) ? earlier : folder;
    return folderStore(source).head();
  }

  function commit(previous: StateCommit | undefined, next: StateCommit): boolean {
    if (!previous || source === folder) return own.commit(previous, next);
    // The writer starts over from the copy, which may be another writer's.
    copyState(source, previous, folder);
    return false;
  }

  function explained<Args extends unknown[], Value>(
    work: (...args: Args) => Value,
  ): (...args: Args) => Value {
    return (...args) => {
      try {
        return work(...args);
      } catch (cause) {
        if (cause instanceof RequestError) throw cause;
        const message = `The state cannot be kept in ${folder}: ${messageOf(cause)}. Make it writable, or set AGENT_BUNDLE_STATE_ROOT.`;
        throw new RequestError('AB4528', message, { cause });
      }
    };
  }

  return {
    head: explained(head),
    findKey: explained((key) => folderStore(source).findKey(key)),
    commit: explained(commit),
  };
}
