import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { DiagnosticError } from '../../server/base/diagnostics/diagnostic.ts';
import { print, printJson } from '../print/output.ts';
import { pluginName, templates } from '../templates.ts';

function init(dir: string, { template, json }: { template: keyof typeof templates; json?: boolean }): void {
  const root = resolve(dir);
  const name = pluginName(root);
  const [taken] = existsSync(root)
    ? readdirSync(root).filter((entry) => !['.git', '.DS_Store'].includes(entry))
    : [];
  if (taken) throw new DiagnosticError('AB1001', `${root} already holds ${taken}.`);
  const files = templates[template](name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
  }
  if (json) printJson({ root, name, files: Object.keys(files).sort() });
  else
    print(`Made the plugin ${name} in ${root}. Next, in that folder:`, '', '  npm install', '  npm run dev');
}

export function register(program: Command): void {
  program
    .command('init')
    .description('Start a plugin in a new or empty folder')
    .argument('<dir>', "the folder, which also gives the plugin's name")
    .addOption(
      new Option('--template <name>', 'what it starts with').choices(Object.keys(templates)).default('tool'),
    )
    .option('--json', 'print one JSON document')
    .action(init);
}
