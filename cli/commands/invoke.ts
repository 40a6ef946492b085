import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { hostIds } from '../../generated/host-ids.ts';
import { DiagnosticError, errorMessage } from '../../server/base/diagnostics/diagnostic.ts';
import { refuseDeepInput } from '../../server/base/diagnostics/json.ts';
import { decodeText } from '../../server/base/files/text.ts';
import { workspaceAt } from '../../server/plugin/workspace.ts';
import { exitCodes, failIf, stopSignal } from '../exit.ts';
import { openInvoker } from '../invoker.ts';
import { type CommonOptions, projectCommand, type TargetOption, targetOption } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { printInvocation } from '../print/invocation.ts';
import { printJson } from '../print/output.ts';
import { chooseSurface, type SurfaceOptions } from '../surface.ts';

interface InvokeOptions extends CommonOptions, SurfaceOptions, TargetOption {
  readonly fixture?: string;
  readonly artifact?: string;
  readonly workspace?: string;
  readonly input?: string;
  readonly inputFile?: string;
}

async function readInput({ input, inputFile }: InvokeOptions): Promise<unknown> {
  try {
    const written = inputFile
      ? decodeText(await buffer(inputFile === '-' ? process.stdin : createReadStream(inputFile)), inputFile)
      : input;
    return written === undefined ? undefined : JSON.parse(written);
  } catch (error) {
    const recovery = `Give one JSON value in UTF-8, as in --input '{"text":"hello"}'.`;
    throw new DiagnosticError(
      'AB1000',
      `${inputFile ?? '--input'} cannot be read as JSON: ${errorMessage(error)}`,
      { recovery },
    );
  }
}

async function invoke(routeId: string, args: string[], options: InvokeOptions): Promise<void> {
  const input = await readInput(options);
  // Sending it to a server would overflow the stack.
  refuseDeepInput(input);
  const signal = stopSignal();
  const { root, artifact, plugin, target: targets } = options;
  const workspace = workspaceAt('caller', options.workspace ?? '.');
  const invoker = await openInvoker(root, artifact, { plugin, targets, workspace, signal });
  try {
    if (invoker.buildErrors.length > 0) {
      failIf(true);
      return options.json
        ? printJson({ diagnostics: invoker.buildErrors })
        : printDiagnostics(invoker.buildErrors);
    }
    const surface = await chooseSurface(routeId, options, args, invoker.leaves);
    const invocation = await invoker.invoke({ routeId, input, surface, fixtureId: options.fixture }, signal);
    if (options.json) printJson({ invocation });
    else printInvocation(invocation);
    failIf(invocation.outcome?.kind !== 'success');
    if (signal.aborted) process.exitCode = exitCodes.interrupted;
  } finally {
    await invoker.close();
  }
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
    .addOption(
      new Option('--surface <kind>', 'how to run it').choices([
        'mcp',
        'cli',
        'event',
        'script',
        'unit-render',
      ]),
    )
    .addOption(
      new Option('--host <host>', "run this host's hook, with its native event as the input").choices(
        hostIds,
      ),
    )
    .option('--workspace <dir>', "run in this folder instead of the shell's")
    .option('--artifact <dir>', 'run this build instead of the source')
    .addOption(targetOption().conflicts('artifact'))
    .action(invoke);
}
