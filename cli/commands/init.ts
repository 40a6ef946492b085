import { type Command, Option } from 'commander';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import type { Flags } from '../options.ts';
import { print, printJson } from '../print/output.ts';

const templates: Flags<'init'>['template'][] = ['tool', 'skill', 'app'];

async function init(dir: string, { template, json }: Flags<'init'>): Promise<void> {
  const { root, name, files } = await dispatcher({ root: dir })('init', { body: { root: dir, template } });
  if (json) printJson({ root, name, files });
  else
    print(`Made the plugin ${name} in ${root}. Next, in that folder:`, '', '  npm install', '  npm run dev');
}

export function register(program: Command): void {
  program
    .command('init')
    .description('Start a plugin in a new or empty folder')
    .argument('<dir>', "the folder, which also gives the plugin's name")
    .addOption(new Option('--template <name>', 'what it starts with').choices(templates).default('tool'))
    .option('--json', 'print one JSON document')
    .action(init);
}
