import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import type { Invocation } from '../../client/index.ts';
import { DiagnosticError, errorMessage } from '../../server/diagnostics/diagnostic.ts';
import { exitCodes, failIf, stopSignal } from '../exit.ts';
import { openInvoker } from '../invoker.ts';
import { type CommonOptions, projectCommand } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { documentText } from '../print/document.ts';
import { inert, print, printAside, printJson } from '../print/output.ts';

interface InvokeOptions extends CommonOptions {
  readonly input?: string;
  readonly inputFile?: string;
}

async function readInput({ input, inputFile }: InvokeOptions): Promise<unknown> {
  try {
    const written = inputFile
      ? await text(inputFile === '-' ? process.stdin : createReadStream(inputFile))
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

function printInvocation({ document, output, diagnostics, status }: Invocation): void {
  const printed = `${output?.stdout ?? ''}${output?.stderr ?? ''}`.trimEnd();
  if (printed) printAside(inert(printed));
  if (document && status === 'succeeded') print(inert(documentText(document.root)));
  printDiagnostics(diagnostics);
}

async function invoke(routeId: string, options: InvokeOptions): Promise<void> {
  const input = await readInput(options);
  const signal = stopSignal();
  const invoker = await openInvoker(options.root);
  try {
    if (invoker.buildErrors.length > 0) {
      failIf(true);
      return options.json
        ? printJson({ diagnostics: invoker.buildErrors })
        : printDiagnostics(invoker.buildErrors);
    }
    const invocation = await invoker.invoke({ routeId, input }, signal);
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
    .addOption(new Option('--input <json>', "the route's input").conflicts('inputFile'))
    .option('--input-file <path>', 'read the input from a file, or from stdin with -')
    .action(invoke);
}
