import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { quote } from 'shlex';
import type { EvalAdapterName } from '../../client/index.ts';
import { ownCommand } from '../../client/own-command.ts';
import { DiagnosticError } from '../../server/base/diagnostics/diagnostic.ts';
import { filesOf, formatFiles, printFile, splitRef } from '../evals/files.ts';
import { improve } from '../evals/improve.ts';
import { adapters, countUpTo, withLaunch } from '../evals/options.ts';
import { commandLine, openProject, printNext } from '../evals/project.ts';
import { formatVersions } from '../evals/results.ts';
import { type CommonOptions, commandGroup, projectCommand } from '../options.ts';
import { colourPatch, formatChanges, patchOf } from '../print/changes.ts';
import { inert, plural, print, printAside, printJson, style } from '../print/output.ts';
import { pluginName } from '../templates.ts';

async function create(
  dir: string,
  { agent, json }: { agent: EvalAdapterName; json?: boolean },
): Promise<void> {
  const { newSkill } = await import('../../server/agents/evals/source/scaffold.ts');
  const root = resolve(dir);
  const files = newSkill(root, pluginName(root), agent);
  if (json) return printJson({ root, files });
  print(
    files.length > 0 ? `Made these in ${root}:` : `${root} has its eval files already.`,
    ...files.map((path) => `  ${path}`),
  );
  const enter = root === process.cwd() ? [] : [`  cd ${quote(dir)}`];
  printAside('', 'Next:', ...enter, `  ${ownCommand(root)} eval case draft case-001`);
}

async function show(given: string, options: CommonOptions): Promise<void> {
  const evals = await openProject(options);
  const { ref, path } = splitRef(given);
  if (/^(run_|job_|eval-v\d)/.test(ref))
    throw new DiagnosticError('AB8077', `${ref} is no Skill version.`, {
      recovery: `Run \`${commandLine(options, `eval show ${quote(given)}`)}\`.`,
    });
  const name = ref || 'current';
  const version = evals.skills.get(name);
  if (path !== undefined) return printFile('skill show', filesOf(version, name), path, options);
  if (options.json) return printJson({ root: evals.root, version });
  const { id, parent, note } = version;
  const { cases, agents } = evals.source();
  const about =
    name === 'current'
      ? `${evals.root}: ${plural(cases.length, 'case')}, ${plural(agents.size, 'agent')}`
      : [parent && `Made from ${parent}.`, note].filter(Boolean).join(' ');
  print(style.bold(`Skill ${id}`), ...(about ? [inert(about)] : []), '', formatFiles(version));
  if (id === 'draft') printNext(options, ['eval run', 'save it as a version, and measure it']);
}

async function versions(options: CommonOptions): Promise<void> {
  const { skills, names } = (await openProject(options)).versions();
  if (options.json) return printJson({ skills, names });
  print(
    formatVersions(skills),
    ...(names.length > 0 ? ['', `Names in versions.yaml: ${names.join(', ')}`] : []),
  );
  const other = skills.findLast(({ current }) => !current);
  if (other) printNext(options, [`skill diff ${other.id}`, 'compare it with the source']);
}

async function diff(
  range: string | undefined,
  second: string | undefined,
  options: CommonOptions,
): Promise<void> {
  const evals = await openProject(options);
  const [left, right = second] = range?.split(/\.{2,3}/) ?? [];
  const from = evals.skills.get(left || (evals.versions().skills.at(-1)?.id ?? 'current'));
  const to = evals.skills.get(right || 'current');
  const changes = evals.skills
    .changes(from, to)
    .map((each) => ({ ...each, patch: patchOf(from, to, each.path) }));
  if (options.json) return printJson({ from: from.id, to: to.id, changes });
  if (changes.length === 0) printAside(`${from.id} and ${to.id} have the same files.`);
  for (const { patch } of changes) process.stdout.write(process.stdout.isTTY ? colourPatch(patch) : patch);
}

async function switchTo(
  name: string,
  options: CommonOptions & { dryRun?: boolean; yes?: boolean },
): Promise<void> {
  const { dryRun = false, yes } = options;
  const { skills } = await openProject(options);
  const { version, changes, kept, unsaved, savedAs } = await skills.switchTo(name, {
    dryRun,
    overwrite: yes,
  });
  if (options.json) return printJson({ version: version.id, dryRun, changes, kept, unsaved, savedAs });
  if (kept.length > 0)
    printAside(`Ignored files and their rules stay as they are: ${inert(kept.join(', '))}`);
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
    .action(show);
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
