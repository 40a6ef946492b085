import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toolsFolder } from '../support/hosts/copies.ts';

// The suite calls `fs.globSync`, which Node 20 lacks.
const versions = { '@modelcontextprotocol/conformance': '0.1.16', node: '24.24.0' };
const folder = join(toolsFolder, 'conformance');
const installed = (path: string) => join(folder, 'node_modules', path);

function isInstalled([name, version]: [string, string]) {
  const manifest = installed(`${name}/package.json`);
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
}

/** Installs the suite and its Node under .tools, unless they are there. */
export function installSuite() {
  const node = installed('node/bin/node');
  if (!existsSync(node) || !Object.entries(versions).every(isInstalled)) {
    mkdirSync(folder, { recursive: true });
    const packages = Object.entries(versions).map(([name, version]) => `${name}@${version}`);
    execFileSync(
      'npm',
      ['install', '--prefix', folder, '--save-exact', '--no-audit', '--no-fund', ...packages],
      { stdio: 'inherit' },
    );
  }
  return { node, program: installed('@modelcontextprotocol/conformance/dist/index.js') };
}
