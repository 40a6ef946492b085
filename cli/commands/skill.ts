import { type Command, Option } from 'commander';
import { quote } from 'shlex';
import type { EvalAdapterName } from '../../client/index.ts';
import { ownCommand } from '../../client/own-command.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { improve } from '../evals/improve.ts';
import { adapters, countUpTo, withLaunch } from '../evals/options.ts';
import { printNext } from '../evals/project.ts';
import { formatVersions } from '../evals/results.ts';
import { showSkill } from '../evals/show.ts';
import { type CommonOptions, commandGroup, projectCommand } from '../options.ts';
import { formatChanges } from '../print/eval-run.ts';
import { inertLine, print, printAside, printJson, style } from '../print/output.ts';
import { colourPatch } from '../print/patch.ts';

async function create(
  dir: string,
  { agent, json }: { agent: EvalAdapterName; json?: boolean },
): Promise<void> {
  const body = { folder: dir, adapter: agent };
  const { root, files } = await dispatcher({ root: dir })('createSkill', { body });
  if (json) return printJson({ root, files });
  print(
    files.length > 0 ? `Made these in ${root}:` : `${root} has its eval files already.`,
    ...files.map((path) => `  ${path}`),
  );
  const enter = root === process.cwd() ? [] : [`  cd ${quote(dir)}`];
  printAside('', 'Next:', ...enter, `  ${ownCommand(root)} eval case draft case-001`);
}

async function versions(options: CommonOptions): Promise<void> {
  const { skills, names } = await dispatcher(options)('listEvalVersions', {});
  if (options.json) return printJson({ skills, names });
  print(
    formatVersions(skills),
    ...(names.length > 0 ? ['', `Names in versions.yaml: ${names.join(', ')}`] : []),
  );
  const other = skills.findLast(({ current }) => !current);
  if (other) printNext(options, [`skill diff ${other.id}`, 'compare it with the source']);
}

async function diff(from: string | undefined, to: string | undefined, options: CommonOptions): Promise<void> {
  const result = await dispatcher(options)('diffSkill', { body: { from, to } });
  if (options.json) return printJson(result);
  const { changes } = result;
  if (changes.length === 0) printAside(`${result.from} and ${result.to} have the same files.`);
  for (const { patch } of changes) process.stdout.write(process.stdout.isTTY ? colourPatch(patch) : patch);
}

async function switchTo(
  name: string,
  options: CommonOptions & { dryRun?: boolean; yes?: boolean },
): Promise<void> {
  const body = { version: name, dryRun: options.dryRun, overwrite: options.yes };
  const result = await dispatcher(options)('switchSkill', { body });
  if (options.json) return printJson(result);
  const { dryRun, changes, kept, unsaved, savedAs } = result;
  if (kept.length > 0)
    printAside(`Ignored files and their rules stay as they are: ${inertLine(kept.join(', '))}`);
  if (changes.length === 0) return print(`The source is ${name} already.`);
  print(dryRun ? `Switching to ${name} would change:` : `Switched to ${name}:`, ...formatChanges(changes));
  if (savedAs) print(`What it replaced is saved as ${savedAs}.`);
  if (!dryRun) return savedAs ? printNext(options, [`skill switch ${savedAs}`, 'undo it']) : undefined;
  if (unsaved)
    print(
      style.yellow(
        'That overwrites unsaved changes, so it needs --yes. They would be saved as a version first.',
      ),
    );
  printNext(
    options,
    [`skill diff current..${name}`, 'read the changes'],
    [`skill switch ${name}${unsaved ? ' --yes' : ''}`, 'switch'],
  );
}

export function register(program: Command): void {
  const parent = commandGroup(
    program,
    'skill',
    'Start a skill, and work with the versions of a skill or plugin',
  );
  parent
    .command('new')
    .description('Start a skill with its eval files, or add them to a plugin that you have')
    .argument('<dir>', "the folder, which also gives the skill's name")
    .addOption(
      new Option('--agent <adapter>', 'what runs the default agent').choices(adapters).default('command'),
    )
    .option('--json', 'print one JSON document')
    .action(create);
  projectCommand(parent, 'show', "List a version's files, or print one")
    .argument('[ref]', 'a version, with :PATH for a file', 'current')
    .action(showSkill);
  projectCommand(parent, 'versions', 'List the saved versions').action(versions);
  projectCommand(parent, 'diff', 'Print the changes between two versions')
    .argument('[from]', 'a version, or a range such as v1..v2 (default: the newest saved)')
    .argument('[to]', 'a version (default: current)')
    .action(diff);
  projectCommand(parent, 'switch', 'Make the source a saved version')
    .argument('<version>')
    .option('--dry-run', 'list what would change, and change nothing')
    .option('--yes', 'overwrite unsaved changes, which are first saved as a version')
    .action(switchTo);
  withLaunch(
    projectCommand(parent, 'improve', 'Have an agent edit a copy, and switch to it if it proves better'),
    'the one version to start from (default: current)',
  )
    .option('--budget <count>', 'how many candidates to try', countUpTo(20), 1)
    .option('--editor <agent>', 'who edits (default: `editor`, or else the first measured agent)')
    .option('--dry-run', 'prove a candidate, and leave the source as it is')
    .action(improve);
}
