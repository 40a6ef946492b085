import { relative } from 'node:path';
import type { Command } from 'commander';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { failIf } from '../exit.ts';
import { type Flags, projectCommand } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { print, printJson } from '../print/output.ts';

async function types({ json, ...body }: Flags<'writeTypes'>): Promise<void> {
  const { diagnostics, path } = await dispatcher(body)('writeTypes', { body });
  failIf(!path);
  if (json) printJson({ path, diagnostics });
  else if (path) print(`Wrote ${relative('.', path)}`);
  else printDiagnostics(diagnostics);
}

export function register(program: Command): void {
  projectCommand(program, 'types', "Write the types of the project's tools, for its Apps").action(types);
}
