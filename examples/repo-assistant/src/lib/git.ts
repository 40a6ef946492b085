import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { agent } from 'agent-bundle/runtime';
import { z } from 'zod';

export const commitSchema = z.object({
  hash: z.string(),
  author: z.string(),
  date: z.string(),
  subject: z.string(),
});
export type Commit = z.infer<typeof commitSchema>;

export async function git(cwd: string, ...args: string[]): Promise<string> {
  const { signal } = await agent();
  const { stdout } = await promisify(execFile)('git', args, { cwd, signal, maxBuffer: 2 ** 26 });
  return stdout;
}

export function hasHistory(cwd: string): Promise<boolean> {
  return git(cwd, 'rev-parse', '--verify', 'HEAD').then(
    () => true,
    () => false,
  );
}

export async function recentCommits(cwd: string, limit: number, path?: string): Promise<Commit[]> {
  const log = await git(cwd, 'log', `-${limit}`, '--format=%h%x00%an%x00%as%x00%s', '--', path || ':/');
  return log
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [hash = '', author = '', date = '', subject = ''] = line.split('\0');
      return { hash, author, date, subject };
    });
}

/** The files that the last commits touched, the most often changed first. */
export async function changeCounts(
  cwd: string,
  commits: number,
  path?: string,
): Promise<{ path: string; changes: number }[]> {
  const log = await git(
    cwd,
    'log',
    `-${commits}`,
    '--format=',
    '--name-only',
    '-z',
    '--diff-filter=d',
    '--',
    path || ':/',
  );
  const counts = new Map<string, number>();
  for (const file of log.split('\0').filter(Boolean)) counts.set(file, (counts.get(file) ?? 0) + 1);
  return [...counts]
    .map(([file, changes]) => ({ path: file, changes }))
    .sort((a, b) => b.changes - a.changes);
}
