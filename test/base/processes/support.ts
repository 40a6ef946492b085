import { execFileSync } from 'node:child_process';

/** A zombie has ended, though it still has an id until something reaps it. */
export function isAlive(pid: number) {
  try {
    process.kill(pid, 0);
    if (process.platform === 'win32') return true;
    return !execFileSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' })
      .trim()
      .startsWith('Z');
  } catch {
    return false;
  }
}

/** Statements that start an idle `grandchild`, which shares its parent's pipes. */
export function spawnGrandchild(options = '') {
  return `const grandchild = process.getBuiltinModule('node:child_process').spawn(
    process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { stdio: 'inherit', ${options} });
  grandchild.unref();`;
}
