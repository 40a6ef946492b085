import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import type { EvalAdapterName, EvalGraderName } from '../../client/index.ts';
import { refuseAny } from '../../server/agents/evals/refusals.ts';
import type { Fields } from '../../server/agents/evals/source/edit.ts';
import { errorMessage } from '../../server/base/diagnostics/diagnostic.ts';
import { decodeText } from '../../server/base/files/text.ts';
import { failIf } from '../exit.ts';
import { type CommonOptions, projectCommand } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { inert, print, printJson } from '../print/output.ts';
import { table } from '../print/table.ts';
import { adapters, graders, setting } from './options.ts';
import { openProject, printNext } from './project.ts';

const editing = () => import('../../server/agents/evals/source/edit.ts');

function jsonFields(read: () => string): Fields {
  try {
    const value: unknown = JSON.parse(read());
    if (typeof value === 'object' && value && !Array.isArray(value)) return { ...value };
  } catch (error) {
    throw new InvalidArgumentError(`${errorMessage(error)}.`);
  }
  throw new InvalidArgumentError('Give a JSON object, such as {"criteria": ["Cites its sources."]}.');
}

async function showGrader(options: CommonOptions): Promise<void> {
  const { grader, diagnostics } = (await openProject(options)).source();
  refuseAny(diagnostics.filter(({ sourcePath = '' }) => /^\.workbench\/eval\.ya?ml$/i.test(sourcePath)));
  const { adapter, ...inputs } = grader;
  if (options.json) return printJson({ grade: { adapter, with: inputs } });
  const lines = Object.entries(inputs).flatMap(([key, value]) =>
    [value].flat().map((item) => inert(`  ${key}: ${item}`)),
  );
  const meaning =
    adapter === 'none' ? ' A case is graded by its assertions alone, unless it names a grader.' : '';
  print(`The default grader is ${adapter}.${meaning}`, ...lines);
  printNext(
    options,
    ['eval case draft <id>', 'add a case'],
    ['eval grade', 'grade the output that there is'],
  );
}

async function setGrader(
  adapter: EvalGraderName,
  options: CommonOptions & { authoring?: Fields; authoringJson?: Fields; authoringFile?: Fields },
): Promise<void> {
  const { root } = await openProject(options);
  (await editing()).setGrader(root, adapter, {
    ...options.authoringFile,
    ...options.authoringJson,
    ...options.authoring,
  });
  await showGrader(options);
}

async function listCases(options: CommonOptions): Promise<void> {
  const { cases, diagnostics } = (await openProject(options)).cases();
  failIf(diagnostics.some(({ code }) => code !== 'AB9000'));
  if (options.json) return printJson({ cases, diagnostics });
  const rows = cases.map(({ id, grader, assertions, draft, description, prompt }) => [
    id,
    grader,
    String(assertions.length || ''),
    draft ? 'draft' : '',
    inert((description ?? prompt).replace(/\s+/g, ' ')).slice(0, 60),
  ]);
  print(rows.length > 0 ? table(['Case', 'Grader', 'Assertions', 'State', 'About'], rows) : 'No cases.');
  printDiagnostics(diagnostics);
  printNext(options, rows.length > 0 ? ['eval run', 'run them'] : ['eval case draft case-001', 'add one']);
}

async function draftCase(id: string, options: CommonOptions & { grader?: EvalGraderName }): Promise<void> {
  const evals = await openProject(options);
  const files = (await import('../../server/agents/evals/source/scaffold.ts')).draftCase(
    evals.root,
    id,
    options.grader,
  );
  if (options.json) return printJson({ id, files });
  print(
    `Drafted ${id}. Replace each TODO(draft) in:`,
    ...files.map((path) => `  ${join(options.root, path)}`),
  );
  const run = [`eval run --cases ${id}`, 'run it'] as const;
  if (evals.source().agents.size > 0) printNext(options, run);
  else printNext(options, ['eval agent add default --adapter claude', 'or codex, or command'], run);
}

async function listAgents(options: CommonOptions): Promise<void> {
  const evals = await openProject(options);
  const { agents, diagnostics } = evals.agents();
  failIf(diagnostics.length > 0);
  if (options.json) return printJson({ agents, diagnostics });
  const rows = [...evals.source().agents].map(([name, { adapter, model = '', with: settings }]) =>
    [name, adapter, model, settings?.command?.trim().replace(/\n.*/s, ' …') ?? ''].map(inert),
  );
  print(rows.length > 0 ? table(['Agent', 'Adapter', 'Model', 'Command'], rows) : 'No agents.');
  printDiagnostics(diagnostics);
  if (rows.length === 0)
    printNext(options, ['eval agent add default --adapter claude', 'or codex, or command']);
}

async function addAgent(
  name: string,
  options: CommonOptions & { adapter: EvalAdapterName; model?: string; with?: Fields },
): Promise<void> {
  const evals = await openProject(options);
  const agent = { adapter: options.adapter, model: options.model, with: options.with };
  const replaced = evals.source().agents.has(name);
  const path = (await editing()).setAgent(evals.root, name, agent);
  if (options.json) return printJson({ name, agent, replaced });
  print(`${replaced ? 'Replaced' : 'Added'} the agent ${name} in ${path}.`);
  if (name === 'editor') printNext(options, ['skill improve', 'have it try a fix']);
  else
    printNext(
      options,
      name === 'judge' ? ['eval grade', 'have it grade'] : [`eval run --agents ${name}`, 'run it'],
    );
}

async function removeAgent(name: string, options: CommonOptions): Promise<void> {
  const { root } = await openProject(options);
  const path = (await editing()).removeAgent(root, name);
  if (options.json) printJson({ name });
  else print(`Removed the agent ${name} from ${path}. Its evidence is kept.`);
}

/** The commands that read and write `.workbench/`. */
export function registerSource(parent: Command): void {
  const grader = parent.command('grader').description('Show or set the default grader');
  projectCommand(grader, 'show', 'Show the default grader', { isDefault: true }).action(showGrader);
  projectCommand(grader, 'set', 'Set the default grader in .workbench/eval.yaml')
    .addArgument(new Argument('<adapter>', 'how output is judged').choices(graders))
    .option(
      '--authoring <key=value>',
      'command, criteria (repeatable), judge, passScore or timeoutSeconds',
      setting,
    )
    .option('--authoring-json <json>', 'the same inputs as a JSON object', (text) => jsonFields(() => text))
    .option('--authoring-file <file>', 'the same inputs in a JSON file', (path) =>
      jsonFields(() => decodeText(readFileSync(path), path)),
    )
    .action(setGrader);

  const cases = parent.command('case').description('List cases, or draft one');
  projectCommand(cases, 'list', 'List the cases', { isDefault: true }).action(listCases);
  projectCommand(cases, 'draft', 'Write a new case, with placeholders to fill')
    .argument('<id>', 'such as case-001')
    .addOption(new Option('--grader <adapter>', "use this one instead of the eval's").choices(graders))
    .action(draftCase);

  const agent = parent.command('agent').description('List, add or remove agents');
  projectCommand(agent, 'list', 'List the agents', { isDefault: true }).action(listAgents);
  projectCommand(agent, 'add', 'Add an agent to .workbench/agents.yaml, or replace one')
    .argument('<name>')
    .addOption(new Option('--adapter <name>', 'what runs it').choices(adapters).makeOptionMandatory())
    .option('--model <label>', "passed on as it is (default: the host's)")
    .option('--with <key=value>', 'command, allowTools (repeatable), timeoutSeconds or auth', setting)
    .action(addAgent);
  projectCommand(agent, 'remove', 'Remove an agent').argument('<name>').action(removeAgent);
}
