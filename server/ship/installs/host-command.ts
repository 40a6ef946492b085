import which from 'which';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { withScratch } from '../../base/files/scratch.ts';
import { runProcess } from '../../base/processes/runner.ts';
import type { Environment, HostProgram, MarketplaceInstall } from '../../hosts/contract/install.ts';

const commandTimeoutMs = 120_000;
const versionTimeoutMs = 15_000;

/** Looks in the PATH of `env` alone. */
export function findHost({ executable }: HostProgram, env: Environment): string | undefined {
  const path = env.PATH ?? env.Path;
  return (path && which.sync(executable, { path, nothrow: true })) || undefined;
}

/** Asked in a throwaway home, because Codex writes to its home even for this. */
export function hostVersion(
  host: HostProgram,
  command: string,
  env: Environment,
): Promise<string | undefined> {
  return withScratch((scratch) => {
    const cwd = scratch.path();
    const options = { command, args: ['--version'], cwd, timeoutMs: versionTimeoutMs };
    return runProcess({ ...options, env: { ...env, [host.homeVariable]: cwd } }).then(
      ({ stdout }) => /\d+\.\d+\.\d+\S*/.exec(stdout)?.[0],
      () => undefined,
    );
  });
}

type RunHost = (commands: string[][], projectRoot?: string) => Promise<void>;

export function hostRunner(host: MarketplaceInstall, env: Environment): RunHost {
  const { label, executable } = host;
  const command = findHost(host, env);
  if (!command)
    throw new DiagnosticError('AB7000', `${label} was not found: there is no ${executable} on PATH.`);
  const home = host.home(env);
  // A relative home would move with the command's folder.
  const hostEnv = env[host.homeVariable] ? { ...env, [host.homeVariable]: home } : env;
  return async (commands, cwd = home) => {
    for (const args of commands) {
      const result = await runProcess({ command, args, cwd, env: hostEnv, timeoutMs: commandTimeoutMs });
      if (result.exitCode === 0) continue;
      const said =
        result.ending === 'timeout' ? 'It did not end.' : `${result.stdout}\n${result.stderr}`.trim();
      throw new DiagnosticError('AB7005', `\`${executable} ${args.join(' ')}\` failed: ${said.slice(-2000)}`);
    }
  };
}

/** `text` as one word of a POSIX shell command. It is always quoted, so a command has one shape for every path. */
export function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
