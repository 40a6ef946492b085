import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DiagnosticError } from '../../../../base/diagnostics/diagnostic.ts';
import { distPath, packageRoot, packageVersion } from '../../../../base/files/package.ts';
import { isFolder, walkTree } from '../../../../base/files/tree.ts';

/** This package is on no registry, where its name could be someone else's. So a project keeps a copy. */
export const tarballPath: string = `vendor/agent-bundle-${packageVersion}.tgz`;

const blockBytes = 512;

/** One file in the ustar format. It has no owner and no time, so the same build gives the same archive. */
function entry(path: string, content: Buffer): Buffer[] {
  const header = Buffer.alloc(blockBytes);
  const octal = (value: number, offset: number, digits: number): number =>
    header.write(value.toString(8).padStart(digits, '0'), offset);
  header.write(posix.basename(path), 0, 100);
  octal(0o644, 100, 7);
  for (const offset of [108, 116]) octal(0, offset, 7);
  octal(content.length, 124, 11);
  octal(0, 136, 11);
  header.write('0', 156);
  header.write('ustar\u000000', 257);
  header.write(posix.dirname(`package/${path}`), 345, 155);
  // The checksum counts its own field as spaces.
  header.fill(' ', 148, 156);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  octal(checksum, 148, 7);
  return [header, content, Buffer.alloc(-content.length & (blockBytes - 1))];
}

/**
 * The running copy, be it a checkout or installed, as a tarball for npm. `npm pack` takes seconds, and in npm 10
 * it rebuilds a checkout despite `--ignore-scripts`.
 */
export function packOwnPackage(): Buffer {
  const missing = ['types', 'workbench'].find((part) => !existsSync(distPath(part)));
  if (missing) throw new DiagnosticError('AB1002', `There is no ${distPath(missing)}.`);
  const written = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  const { scripts: _scripts, devDependencies: _devDependencies, ...manifest } = written;
  const blocks = entry('package.json', Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`));
  for (const top of ['LICENSE', 'README.md', ...manifest.files])
    for (const { path, absolute, enter } of walkTree(packageRoot, top))
      if (isFolder(absolute)) enter();
      else if (existsSync(absolute)) blocks.push(...entry(path, readFileSync(absolute)));
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(2 * blockBytes)]));
}
