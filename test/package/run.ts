import { ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { installSuite } from '../conformance/install.ts';
import { repositoryRoot, scratchFolder } from '../support/project.ts';
import { installWithNode } from '../support/tools.ts';
import { tryAsColleague } from './colleague.ts';
import { tryAsNewcomer } from './newcomer.ts';
import { lintTarball } from './tarball.ts';

// --git also installs from this repository's URL. --built packs dist/ as it is.
const { git, built } = parseArgs({
  options: { git: { type: 'boolean' }, built: { type: 'boolean' } },
}).values;
const { engines } = JSON.parse(readFileSync(`${repositoryRoot}package.json`, 'utf8'));
const oldest = `${engines.node.replace('>=', '')}.0`;
const nodes = [installWithNode('oldest-node', { node: oldest }).node, installSuite().node];
const packed = scratchFolder();

try {
  const packing = ['pack', '--silent', '--foreground-scripts=false', '--pack-destination', packed.root];
  if (built) packing.push('--ignore-scripts');
  const name = execFileSync('npm', packing, { cwd: repositoryRoot, encoding: 'utf8' })
    .trim()
    .split('\n')
    .at(-1);
  ok(name, 'npm pack named no file.');
  const tarball = packed.path(name);
  // npm clones the last commit, and builds it with all the development dependencies.
  const sources = git ? [tarball, `git+${pathToFileURL(repositoryRoot).href}`] : [tarball];
  const results = await Promise.allSettled([
    ...nodes.map(async (node, index) => {
      for (const source of sources) await tryAsNewcomer(node, source, { checksTypes: index === 0 });
    }),
    tryAsColleague(tarball),
    lintTarball(tarball),
  ]);
  const failures = results.flatMap((result) => (result.status === 'rejected' ? result.reason : []));
  for (const failure of failures) console.error(failure);
  process.exitCode = failures.length > 0 ? 1 : 0;
} finally {
  packed.remove();
}
