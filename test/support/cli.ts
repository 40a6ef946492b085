import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { repositoryRoot } from './project.ts';
import { checkProject } from './requirements.ts';
import { isolatedEnvironment } from './server.ts';

export const cliPath = join(repositoryRoot, 'dist/cli.js');

/** Starts the built CLI with a temporary home, and on its own PATH as `npm link` would leave it. */
export function startCli(cwd: string, args: string[], extraEnv: Record<string, string> = {}) {
  checkProject('the command line');
  const { home, env } = isolatedEnvironment();
  mkdirSync(home.path('linked'));
  symlinkSync(cliPath, home.path('linked/agent-bundle'));
  const PATH = [env.PATH, home.path('linked')].join(delimiter);
  const child = spawn(process.execPath, [cliPath, ...args], { cwd, env: { ...env, PATH, ...extraEnv } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      output[name] += chunk;
    });
  }
  const ended = once(child, 'close').then(([code]) => {
    home.remove();
    return { code, ...output, json: () => JSON.parse(output.stdout) };
  });
  return { child, output, ended };
}

export function runCli(cwd: string, ...args: string[]) {
  const { child, ended } = startCli(cwd, args);
  child.stdin.end();
  return ended;
}
