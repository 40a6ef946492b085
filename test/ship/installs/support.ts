import { createHash } from 'node:crypto';
import { chmodSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { buildArtifact } from '../../../server/compile/epochs/build.ts';
import { listFolder } from '../../../server/plugin/artifact/folder.ts';
import { readJson, testFolder } from '../../support/build.ts';
import { type Files, scratchProject } from '../../support/project.ts';
import { isolatedEnvironment } from '../../support/server.ts';

export const skill = 'skills/jot/SKILL.md';
export const script = 'skills/jot/run.sh';
export const manifestName = 'agent-bundle.manifest.json';
const skillText = (body: string) => `---\nname: jot\ndescription: Takes a note.\n---\n\n${body}\n`;

/** One plugin, built three times for the file's tests: `first`, the same version `edited`, and a `newer` one with other files. */
export function sharedEditions() {
  let project: ReturnType<typeof scratchProject>;
  const build = async (name: string, files: Files) => {
    project.write(files);
    const { diagnostics } = await buildArtifact({ root: project.root, output: project.path(name) });
    expect(diagnostics).toEqual([]);
  };
  afterAll(() => project.remove());
  beforeAll(async () => {
    project = scratchProject({ [`src/${skill}`]: skillText('First.'), [`src/${script}`]: '#!/bin/sh\n' });
    chmodSync(project.path(`src/${script}`), 0o755);
    await build('first', {});
    await build('edited', { [`src/${skill}`]: skillText('Edited.') });
    await build('newer', {
      'package.json': '{"version":"2.0.0"}',
      'src/skills/jot/added.md': 'Added.',
      'src/commands/hi.md': '---\ndescription: Greets.\n---\nSay hi.\n',
    });
  });
  return {
    get project() {
      return project;
    },
    /** A copy for one test, in a folder with a space in its name. */
    copy(name: 'first' | 'edited' | 'newer', to = testFolder().path('plugin')) {
      cpSync(project.path(name), to, { recursive: true });
      return to;
    },
  };
}

export function testHome() {
  const { home, env } = isolatedEnvironment();
  onTestFinished(home.remove);
  return { home, env };
}

export function editManifest(root: string, edit: (manifest) => void) {
  const manifest = readJson(root, manifestName);
  edit(manifest);
  writeFileSync(join(root, manifestName), JSON.stringify(manifest));
}

/** Changes a file and its entry alike, so that the digests still agree. */
export function rewriteListed(root: string, path: string, text: string) {
  writeFileSync(join(root, path), text);
  const sha256 = createHash('sha256').update(text).digest('hex');
  editManifest(root, ({ files }) =>
    Object.assign(
      files.find((file) => file.path === path),
      { sha256, bytes: text.length },
    ),
  );
}

/** Changes when anything below `root` is written, added or removed. */
export function fingerprint(root: string) {
  return [...listFolder(root)].map(([path, { ino, size, mtimeMs }]) => `${path} ${ino} ${size} ${mtimeMs}`);
}

export const textOf = (...path: string[]) => readFileSync(join(...path), 'utf8');
