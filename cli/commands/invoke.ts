import { type Command, Option } from 'commander';
import { hostIds } from '../../generated/host-ids.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { exitCodes, failIf, stopSignal } from '../exit.ts';
import { type Flags, projectCommand, targetOption } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { printInvocation } from '../print/invocation.ts';
import { printJson } from '../print/output.ts';

const surfaces: NonNullable<Flags<'invoke'>['surface']>[] = ['mcp', 'cli', 'event', 'script', 'unit-render'];

async function invoke(routeId: string, args: string[], { json, ...flags }: Flags<'invoke'>): Promise<void> {
  const signal = stopSignal();
  const body = { ...flags, routeId, args };
  const { invocation, markdown, diagnostics } = await dispatcher(flags)('invoke', { body }, signal);
  failIf(invocation?.outcome?.kind !== 'success');
  if (!invocation) return json ? printJson({ diagnostics }) : printDiagnostics(diagnostics);
  if (json) printJson({ invocation });
  else printInvocation(invocation, markdown);
  if (signal.aborted) process.exitCode = exitCodes.interrupted;
}

export function register(program: Command): void {
  projectCommand(program, 'invoke', 'Run one route, through the dev server if one is running')
    .argument('<routeId>', 'such as tool:notes/add; `inspect` lists them')
    .argument('[args...]', "after --, a command's or a script's arguments")
    .addOption(new Option('--input <json>', "the route's input").conflicts('inputFile'))
    .option('--input-file <path>', 'read the input from a file, or from stdin with -')
    .addOption(
      new Option('--fixture <id>', 'take the input and the surface from a fixture').conflicts([
        'input',
        'inputFile',
      ]),
    )
    .option('--state <json>', 'run with a disposable state that starts as this')
    .option(
      '--answer <answer>',
      `the next question's answer: decline, cancel, {"accept":{…}} or {"model":"…"}. Repeat for more`,
      (answer, earlier: string[] = []) => [...earlier, answer],
    )
    .addOption(new Option('--surface <kind>', 'how to run it').choices(surfaces))
    .addOption(
      new Option('--host <host>', "run this host's hook, with its native event as the input").choices(
        hostIds,
      ),
    )
    .option('--together', "run all the plugin's hooks that fire for the event, and merge their answers")
    .option('--workspace <dir>', "run in this folder instead of the shell's")
    .option('--artifact <dir>', 'run this build instead of the source')
    .addOption(targetOption().conflicts('artifact'))
    .action(invoke);
}
