import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { installSuite } from '../../conformance/install.ts';
import { repositoryRoot } from '../../support/project.ts';
import { installPackages } from '../../support/tools.ts';
import { peerPackages } from './versions.ts';

/** The peers need a newer Node than we do, so all three run on that one, in a network of loopback alone. */
export function comparePeers() {
  const { node } = installSuite();
  for (const [name, versions] of Object.entries(peerPackages)) installPackages(name, versions);
  const script = fileURLToPath(new URL('compare.ts', import.meta.url));
  const isolated = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  const { error, status } = spawnSync('unshare', [...isolated, node, '--import', 'tsx', script], {
    cwd: repositoryRoot,
    stdio: 'inherit',
  });
  if (error) throw new Error('--peers needs Linux, with `unshare` and `ip`.', { cause: error });
  if (status !== 0) process.exitCode = 1;
}
