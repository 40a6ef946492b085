import { createInterface } from 'node:readline/promises';
import { type Command, Option } from 'commander';
import { plural } from '../../client/words.ts';
import { hostIds } from '../../generated/host-ids.ts';
import type { Port } from '../../generated/types.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { failIf, misuse, refusal, stopCommand, stopSignal } from '../exit.ts';
import { type Flags, projectCommand, repeatedChoice } from '../options.ts';
import { countDiagnostics, printDiagnostics } from '../print/diagnostics.ts';
import { inertLine, print, printAside, printJson } from '../print/output.ts';
import { colourPatch } from '../print/patch.ts';

type Options = Flags<'port'> & { readonly yes?: boolean; readonly dryRun?: boolean };

async function agrees(question: string): Promise<boolean> {
  const signal = stopSignal();
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('')));
  terminal.once('SIGINT', stopCommand);
  const answer = await Promise.race([terminal.question(question, { signal }).catch(() => ''), closed]);
  terminal.close();
  signal.throwIfAborted();
  return /^y(es)?$/i.test(answer.trim());
}

function printPlan({ files, diagnostics }: Port): void {
  for (const { diff } of files) if (diff) print(colourPatch(diff));
  printDiagnostics(diagnostics);
  if (diagnostics.length > 0) printAside('');
}

async function port({ json, yes, dryRun, ...body }: Options): Promise<void> {
  if (body.from === body.to) throw misuse('`--from` and `--to` name the same host.');
  const dispatch = dispatcher(body);
  const plan = await dispatch('port', { body });
  const added = plan.files.filter(({ state }) => state === 'new');
  const files = plural(added.length, 'file');
  const subject = `${inertLine(plan.name)} from ${plan.from} to ${plan.to}`;
  const isRefused = plan.diagnostics.some(({ severity }) => severity === 'error');
  const found = countDiagnostics(plan.diagnostics);
  failIf(isRefused);
  if (!json) printPlan(plan);
  if (isRefused || dryRun || added.length === 0) {
    if (json) return printJson(plan);
    if (isRefused) return printAside(`Nothing was written: ${found}.`);
    return printAside(
      `Porting ${subject} ${added.length > 0 ? `would add ${files}` : 'adds nothing'}: ${found}.`,
    );
  }
  const canAsk = !json && process.stdin.isTTY && process.stderr.isTTY;
  if (!yes && !(canAsk && (await agrees(`Add ${files} to port ${subject}, with ${found}? [y/N] `)))) {
    const refused = refusal('AB5610', 'Nothing was written, since that was not confirmed.');
    if (!json) throw refused;
    failIf(true);
    return printJson({ ...plan, diagnostics: [...plan.diagnostics, refused.diagnostic] });
  }
  // From here on, a signal waits until all the files are in place.
  stopSignal();
  const done = await dispatch('port', { body: { ...body, confirmed: plan.digest } });
  if (json) printJson(done);
  else printAside(`Ported ${subject}: added ${files}, with ${found}.`);
}

const hostOption = (flags: string, description: string): Option =>
  new Option(flags, description).argParser((value) => repeatedChoice(hostIds)(value)[0]);

export function register(program: Command): void {
  projectCommand(program, 'port', "Add another host's files to a plain plugin. It overwrites nothing")
    .addOption(hostOption('--to <host>', 'the host that is to get the plugin').makeOptionMandatory())
    .addOption(
      hostOption(
        '--from <host>',
        'the host that it was written for (default: the first that has a manifest)',
      ),
    )
    .option('--yes', 'write the files without asking')
    .addOption(new Option('--dry-run', 'show the diff, and write nothing').conflicts('yes'))
    .option('--allow-lost-guards', 'go on although a guard would protect less in that host')
    .action(port);
}
