import { Command, CommanderError } from 'commander';
import { clientDiagnostic, type Refused } from '../client/client-error.ts';
import type { Diagnostic } from '../client/index.ts';
import { exitCodes, isStop, misuse } from './exit.ts';
import { packageVersion } from './options.ts';
import { printDiagnostics } from './print/diagnostics.ts';
import { hasPrinted, printJson } from './print/output.ts';

/** Each module adds its command to the program. Only the one that was asked for is loaded. */
const commands = new Map<string, () => Promise<{ register(program: Command): void }>>([
  ['init', () => import('./commands/init.ts')],
  ['dev', () => import('./commands/dev.ts')],
  ['open', () => import('./commands/open.ts')],
  ['build', () => import('./commands/build.ts')],
  ['types', () => import('./commands/types.ts')],
  ['validate', () => import('./commands/validate.ts')],
  ['inspect', () => import('./commands/inspect.ts')],
  ['context', () => import('./commands/context.ts')],
  ['invoke', () => import('./commands/invoke.ts')],
  ['check', () => import('./commands/check.ts')],
  ['rehearse', () => import('./commands/rehearse.ts')],
  ['port', () => import('./commands/port.ts')],
  ['serve-app', () => import('./commands/serve-app.ts')],
  ['install', () => import('./commands/install.ts')],
  ['uninstall', () => import('./commands/install.ts')],
  ['doctor', () => import('./commands/doctor.ts')],
  ['trace', () => import('./commands/trace.ts')],
  ['skill', () => import('./commands/skill.ts')],
  ['eval', () => import('./commands/eval.ts')],
  ['watch', () => import('./commands/watch.ts')],
  ['cancel', () => import('./commands/cancel.ts')],
  ['retry', () => import('./commands/retry.ts')],
]);

/** The errors of an operation, of the client and of a command all carry their diagnostic. */
function isRefusal(error: unknown): error is Refused {
  return error instanceof Error && 'diagnostic' in error;
}

function explain(error: unknown, name: string | undefined): Diagnostic {
  if (isRefusal(error)) return error.diagnostic;
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof CommanderError) {
    const sentence = message.replace(/^error: (.)/, (_all, first: string) => first.toUpperCase());
    const help = ['agent-bundle', ...(name && commands.has(name) ? [name] : []), '--help'].join(' ');
    return misuse(sentence.replaceAll('\n', ' '), `Run \`${help}\`.`).diagnostic;
  }
  if (error instanceof Error && 'syscall' in error) return clientDiagnostic('AB4900', message);
  const recovery = 'This is a fault in agent-bundle. Report it with this message.';
  return { ...clientDiagnostic('AB8007', message), recovery };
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
  const modules = await Promise.all((asked ? [asked] : [...commands.values()]).map((load) => load()));
  for (const { register } of new Set(modules)) register(program);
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
