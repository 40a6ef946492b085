import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { repositoryRoot } from './output.ts';

function redocly(...args: string[]): void {
  const bin = createRequire(import.meta.url).resolve('@redocly/cli/bin/cli.js');
  execFileSync(process.execPath, [bin, ...args], {
    cwd: join(repositoryRoot, 'spec'),
    env: { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' },
    stdio: ['ignore', 'inherit', 'pipe'],
  });
}

/** Lints the spec and writes it as one file, because the generators misname types in a split one. */
export function bundleSpec(directory: string): string {
  const path = join(directory, 'openapi.json');
  redocly('lint', 'openapi.yaml', '--format', 'stylish');
  redocly('bundle', 'openapi.yaml', '--output', path);
  return path;
}
