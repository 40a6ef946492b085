import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { isFolder } from '../../../base/files/tree.ts';
import type { Handler } from '../dispatch.ts';
import { appTemplate } from './init/checklist.ts';
import { skillTemplate, toolTemplate } from './init/prose.ts';
import { packOwnPackage, tarballPath } from './init/tarball.ts';

/** The name that a folder gives to a new plugin or skill. */
export function pluginName(root: string): string {
  const plain = basename(root).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().slice(0, 64);
  return plain.match(/[a-z0-9]+/g)?.join('-') ?? 'plugin';
}

export const templates = { tool: toolTemplate, skill: skillTemplate, app: appTemplate };

export const init: Handler<'init'> = async ({ body }) => {
  const root = resolve(body.root);
  const name = pluginName(root);
  if (existsSync(root) && !isFolder(root)) throw new DiagnosticError('AB1001', `${root} is a file.`);
  const entries = existsSync(root) ? readdirSync(root) : [];
  const taken = entries.find((entry) => !['.git', '.DS_Store'].includes(entry));
  if (taken) throw new DiagnosticError('AB1001', `${root} already holds ${taken}.`);
  const files = { ...templates[body.template](name), [tarballPath]: await packOwnPackage() };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content, { flag: 'wx' });
  }
  return { root, name, files: Object.keys(files).sort() };
};
