import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Schema } from './document.ts';
import { repositoryRoot } from './output.ts';

const specFolder = join(repositoryRoot, 'spec');

function redocly(...args: string[]): void {
  const bin = createRequire(import.meta.url).resolve('@redocly/cli/bin/cli.js');
  execFileSync(process.execPath, [bin, ...args], {
    cwd: specFolder,
    env: { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
    stdio: ['ignore', 'inherit', 'pipe'],
  });
}

/**
 * Schemas that stand without an operation, such as stored files. `x-validator` (true, or `all-errors` for
 * what people write) also gives one a file in generated/validators; `x-standalone` gives only its type.
 */
function standaloneSchemas(): Record<string, Schema> {
  const references = readdirSync(join(specFolder, 'schemas'))
    .sort()
    .flatMap((file) => {
      const { $defs }: { $defs: Record<string, Schema> } = parse(
        readFileSync(join(specFolder, 'schemas', file), 'utf8'),
      );
      return Object.entries($defs)
        .filter(([, schema]) => schema['x-validator'] || schema['x-standalone'])
        .map(([name]) => [name, { $ref: `./schemas/${file}#/$defs/${name}` }]);
    });
  return Object.fromEntries(references);
}

/** Lints the spec and writes it as one file, because the generators misname types in a split one. */
export function bundleSpec(directory: string): string {
  const path = join(directory, 'openapi.json');
  redocly('lint', 'openapi.yaml', '--format', 'stylish');
  const root = parse(readFileSync(join(specFolder, 'openapi.yaml'), 'utf8'));
  root.components.schemas = standaloneSchemas();
  const rootPath = join(directory, 'root.json');
  writeFileSync(
    rootPath,
    JSON.stringify(root, (key, value) => (key === '$ref' ? `${specFolder}/${value}` : value)),
  );
  redocly('bundle', rootPath, '--output', path);
  return path;
}
