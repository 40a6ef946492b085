import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packTar, type TarEntry } from 'modern-tar';
import { DiagnosticError } from '../../../../base/diagnostics/diagnostic.ts';
import { distPath, packageRoot, packageVersion } from '../../../../base/files/package.ts';
import { isFolder, walkTree } from '../../../../base/files/tree.ts';
import { fields, jsonText } from '../../../../base/json.ts';
import { stringsOf } from '../../../../compile/compiler/modules/whole/installed.ts';

/** This package is on no registry, where its name could be someone else's. So a project keeps a copy. */
export const tarballPath: string = `vendor/agent-bundle-${packageVersion}.tgz`;

/** It has no owner and no time, so the same build gives the same archive. */
function entry(path: string, body: Buffer): TarEntry {
  return { header: { name: `package/${path}`, size: body.length, mode: 0o644, mtime: new Date(0) }, body };
}

/**
 * The running copy, be it a checkout or installed, as a tarball for npm. `npm pack` takes seconds, and in npm 10
 * it rebuilds a checkout despite `--ignore-scripts`.
 */
export async function packOwnPackage(): Promise<Buffer> {
  const missing = ['types', 'workbench'].find((part) => !existsSync(distPath(part)));
  if (missing) throw new DiagnosticError('AB1002', `There is no ${distPath(missing)}.`);
  const written = fields(JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')));
  const { scripts: _scripts, devDependencies: _devDependencies, ...manifest } = written;
  const entries = [entry('package.json', Buffer.from(jsonText(manifest)))];
  for (const top of ['LICENSE', 'README.md', ...stringsOf(manifest.files)])
    for (const { path, absolute, enter } of walkTree(packageRoot, top))
      if (isFolder(absolute)) enter();
      else if (existsSync(absolute)) entries.push(entry(path, readFileSync(absolute)));
  return gzipSync(await packTar(entries));
}
