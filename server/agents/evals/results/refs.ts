import { isUtf8 } from 'node:buffer';
import type { EvalShown } from '../../../../generated/types.ts';
import type { Evals } from '../engine.ts';
import { unknownName } from '../refusals.ts';
import type { Version } from '../store/snapshots.ts';

interface StoredFile {
  readonly path: string;
  /** The ref that names this file alone. */
  readonly ref: string;
  read(): Buffer;
}

/** Splits `REF:PATH`. */
function splitRef(given: string): { ref: string; path?: string } {
  const [, ref = '', path] = /^([^:]*)(?::(?:\.\/)?(.+)?)?$/s.exec(given) ?? [];
  return { ref, path };
}

/** The file at `path`, or else those whose path ends so. */
function showFile(files: readonly StoredFile[], path: string): EvalShown {
  const exact = files.filter((file) => file.path === path);
  const matches = exact.length > 0 ? exact : files.filter((file) => file.path.endsWith(`/${path}`));
  const [file] = matches;
  if (!file) throw unknownName('AB8085', 'file', path, [...new Set(files.map((each) => each.path))]);
  if (matches.length > 1) return { matches: { path, refs: matches.map(({ ref }) => ref) } };
  const content = file.read();
  const encoding = isUtf8(content) ? 'utf8' : 'base64';
  return { file: { ref: file.ref, encoding, content: content.toString(encoding) } };
}

function showVersion({ read, ...version }: Version, name: string, path?: string): EvalShown {
  if (path === undefined) return { version };
  const files = version.files.map((file) => ({
    ...file,
    ref: `${name}:${file.path}`,
    read: () => read(file),
  }));
  return showFile(files, path);
}

function jobFiles(evals: Evals, jobId: string, runId?: string): StoredFile[] {
  return evals.job(jobId, runId).artifacts.map(({ ref, path }) => ({
    path,
    ref: ref.replace('/', ':'),
    read: () => evals.artifact(ref).content,
  }));
}

function showJob(evals: Evals, id: string, path?: string): EvalShown {
  if (path === undefined) return { job: evals.job(id) };
  const files = jobFiles(evals, id);
  // An agent and its grader can write the same path. The job that was named is the one meant.
  const own = files.filter(({ ref }) => ref === `${id}:${path}`);
  return showFile(own.length > 0 ? own : files, path);
}

function showRun(evals: Evals, id: string, path?: string): EvalShown {
  const run = evals.run(id);
  if (path === undefined) return { run };
  const files = run.samples.flatMap(({ slot, gradeId, executionId }) =>
    jobFiles(evals, gradeId ?? executionId, id).map((file) => ({
      ...file,
      path: `cases/${slot.caseId}/${file.path}`,
    })),
  );
  return showFile(files, path);
}

export function showEval(evals: Evals, given: string): EvalShown {
  const { ref, path } = splitRef(given);
  if (ref.startsWith('job_')) return showJob(evals, ref, path);
  if (ref === 'current' || ref.startsWith('eval-'))
    return showVersion(evals.evalVersion(ref), ref, path?.replace(/^\.workbench\//, ''));
  return showRun(evals, evals.find(ref).id, path);
}

export function showSkill(evals: Evals, given: string): EvalShown {
  const { ref, path } = splitRef(given);
  const name = ref || 'current';
  return { root: evals.root, ...showVersion(evals.skills.get(name), name, path) };
}
