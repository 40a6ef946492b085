import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { startWithHosts } from '../../live/terminals/support.ts';
import { hasHost } from '../../support/hosts/rig.ts';
import { repositoryRoot, scratchFolder, toolSource } from '../../support/project.ts';
import { requires } from '../../support/requirements.ts';
import { readLock } from '../../support/server.ts';
import { notesFiles, startNotesServer } from '../notes-server.ts';

const here = join(repositoryRoot, 'test/contract/schemathesis');
const environment = join(repositoryRoot, '.tools/schemathesis');
// Not its scripts, which stop working when the checkout is moved.
const ownPython = join(environment, process.platform === 'win32' ? 'Scripts' : 'bin', 'python');

const isRecentPython = (command: string) =>
  spawnSync(command, ['-c', 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))']).status === 0;

function install(python: string) {
  execFileSync(python, ['-m', 'venv', environment], { stdio: 'inherit' });
  const args = ['install', '--quiet', '--disable-pip-version-check', '-r', join(here, 'requirements.txt')];
  execFileSync(ownPython, ['-m', 'pip', ...args], { stdio: 'inherit' });
}

async function fuzz(server, selection: string[]) {
  const folder = scratchFolder();
  try {
    const config = ['--config-file', join(here, 'schemathesis.toml')];
    const target = [`${server.url}/api/openapi.json`, '--url', server.url, ...selection];
    const options = process.argv.slice(2).filter((option) => option !== '--terminals');
    const child = spawn(ownPython, ['-m', 'schemathesis.cli', ...config, 'run', ...target, ...options], {
      // What it keeps between runs is thrown away, so that no run depends on an earlier one.
      cwd: folder.root,
      // No proxy variable comes along, so nothing leaves loopback.
      env: {
        SYSTEMROOT: process.env.SYSTEMROOT,
        PYTHONUTF8: '1',
        PYTHONDONTWRITEBYTECODE: '1',
        PYTHONHASHSEED: '0',
        PYTHONPATH: here,
        SCHEMATHESIS_HOOKS: 'hooks',
        SERVER_URL: server.url,
        SERVER_TOKEN: server.token,
        RECEIPT_TOKEN: server.receiptToken,
      },
      stdio: 'inherit',
    });
    const [exitCode] = await once(child, 'exit');
    return exitCode ?? 1;
  } finally {
    await server.close();
    folder.remove();
  }
}

/** Every operation but those on one terminal, which needs a host. */
async function fuzzWithoutHost() {
  const wait = toolSource(`async ({ text }) => {
  if (text === 'until cancelled') await new Promise((resolve) => setTimeout(resolve, 30_000));
  return <Agent.Text>Waited</Agent.Text>;
}`);
  const server = await startNotesServer({ ...notesFiles, 'src/mcp/notes/tools/wait.tsx': wait });
  return fuzz(server, ['--exclude-path-regex', '^/api/sessions/']);
}

async function fuzzTerminals() {
  if (!hasHost('claude')) return 0;
  const { project, close } = await startWithHosts(['claude']);
  return fuzz({ ...readLock(project.root), receiptToken: 'unused', close }, ['--include-tag', 'Sessions']);
}

const python = ['python3', 'python'].find(isRecentPython);
const howToGet = 'Install it from python.org, or with `apt-get install python3 python3-venv`.';
if (requires('Python 3.11 or later with venv', python, howToGet)) {
  install(python);
  process.exitCode = await (process.argv.includes('--terminals') ? fuzzTerminals() : fuzzWithoutHost());
}
