import { Command, CommanderError } from 'commander';
import { ClientError } from '../client/client-error.ts';
import type { Diagnostic } from '../client/index.ts';
import { diagnostic } from '../server/base/diagnostics/diagnostic.ts';
import { failureDiagnostic } from '../server/base/diagnostics/failure.ts';
import { packageVersion } from '../server/base/files/package.ts';
import { exitCodes, isStop, Refused } from './exit.ts';
import { printDiagnostics } from './print/diagnostics.ts';
import { hasPrinted, printJson } from './print/output.ts';

/** Each module adds its command to the program. Only the one that was asked for is loaded. */
const commands = new Map<string, () => Promise<{ register(program: Command): void }>>([
  ['init', () => import('./commands/init.ts')],
  ['dev', () => import('./commands/dev.ts')],
  ['open', () => import('./commands/open.ts')],
  ['build', () => import('./commands/build.ts')],
  ['validate', () => import('./commands/validate.ts')],
  ['inspect', () => import('./commands/inspect.ts')],
  ['invoke', () => import('./commands/invoke.ts')],
  ['check', () => import('./commands/check.ts')],
  ['serve-app', () => import('./commands/serve-app.ts')],
  ['install', () => import('./commands/install.ts')],
  ['uninstall', () => import('./commands/uninstall.ts')],
  ['doctor', () => import('./commands/doctor.ts')],
  ['trace', () => import('./commands/trace.ts')],
  ['skill', () => import('./commands/skill.ts')],
  ['eval', () => import('./commands/eval.ts')],
  ['watch', () => import('./commands/watch.ts')],
  ['cancel', () => import('./commands/cancel.ts')],
  ['retry', () => import('./commands/retry.ts')],
]);

function explain(error: unknown, name: string | undefined): Diagnostic {
  if (error instanceof Refused || error instanceof ClientError) return error.diagnostic;
  if (!(error instanceof CommanderError)) return failureDiagnostic(error);
  const message = error.message.replace(/^error: (.)/, (_all, first: string) => first.toUpperCase());
  const help = ['agent-bundle', ...(name && commands.has(name) ? [name] : []), '--help'].join(' ');
  return diagnostic('AB1000', message.replaceAll('\n', ' '), { recovery: `Run \`${help}\`.` });
}

/** Runs one command line, and gives its exit code. */
export async function run(args: readonly string[]): Promise<number> {
  const program = new Command('agent-bundle')
    .description('Build, run and watch plugins for Claude Code, Codex and Cursor.')
    .version(packageVersion)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  const asked = commands.get(args[0] ?? '');
  // A host waits for `dev proxy`, which needs nothing that `dev` loads.
  if (args[0] === 'dev' && args[1] === 'proxy')
    (await import('./commands/dev-proxy.ts')).register(program.command('dev'));
  else for (const load of asked ? [asked] : commands.values()) (await load()).register(program);
  try {
    await program.parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? exitCodes.success);
  } catch (error) {
    if (error instanceof CommanderError && /help|version/.test(error.code)) {
      return error.exitCode === 0 ? exitCodes.success : exitCodes.usage;
    }
    if (isStop(error)) return exitCodes.interrupted;
    const found = explain(error, args[0]);
    // A second document would spoil the one that stdout already has.
    if (args.includes('--json') && !hasPrinted()) printJson({ diagnostics: [found] });
    else printDiagnostics([found]);
    return found.code === 'AB1000' ? exitCodes.usage : exitCodes.failure;
  }
}
