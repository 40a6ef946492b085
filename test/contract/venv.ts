import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { repositoryRoot } from '../support/project.ts';
import { requires } from '../support/requirements.ts';

const isRecentPython = (command: string) =>
  spawnSync(command, ['-c', 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))']).status === 0;

/**
 * Installs test/contract/<name>/requirements.txt into .tools/<name>, which needs the network only the first time.
 * Gives that folder's Python, and not its scripts, which stop working when the checkout is moved.
 */
export function installPython(name: string): string | undefined {
  const python = ['python3', 'python'].find(isRecentPython);
  const howToGet = 'Install it from python.org, or with `apt-get install python3 python3-venv`.';
  if (!requires('Python 3.11 or later with venv', python, howToGet)) return undefined;
  const environment = join(repositoryRoot, '.tools', name);
  const own = join(environment, process.platform === 'win32' ? 'Scripts' : 'bin', 'python');
  if (spawnSync(own, ['-c', 'import pip']).status !== 0)
    execFileSync(python, ['-m', 'venv', environment], { stdio: 'inherit' });
  const requirements = join(repositoryRoot, 'test/contract', name, 'requirements.txt');
  const args = ['install', '--quiet', '--disable-pip-version-check', '-r', requirements];
  execFileSync(own, ['-m', 'pip', ...args], { stdio: 'inherit' });
  return own;
}

/** No proxy variable comes along, so nothing leaves loopback. */
export const pythonEnv = {
  SYSTEMROOT: process.env.SYSTEMROOT,
  PYTHONUTF8: '1',
  PYTHONDONTWRITEBYTECODE: '1',
  PYTHONHASHSEED: '0',
};
