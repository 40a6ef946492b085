import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { configSource } from '../../support/build.ts';
import { repositoryRoot, type Scratch, scratchProject, toolSource } from '../../support/project.ts';

/** The files of a package in a folder, with `code` as its index.js. */
export function packageAt(
  folder: string,
  code: string,
  fields = {},
  more: Record<string, string | Uint8Array> = {},
) {
  const name = folder.split('node_modules/').at(-1);
  const files = {
    'package.json': JSON.stringify({ name, version: '1.0.0', ...fields }),
    'index.js': code,
    ...more,
  };
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
}

/** What each route of `nativeProject` says: a sum from SQLite's addon, and a count from tiktoken's WebAssembly. */
export const proof = 'sum 42, tokens 2';

export const skillSource = (body: string) => `---\nname: count\ndescription: Counts.\n---\n${body}\n`;

/** Uses libsql and tiktoken from a tool, a hook, a command, a script and a skill's script. */
export function nativeProject(): Scratch {
  const project = scratchProject({
    'agent-bundle.config.ts': configSource("packages: ['libsql', 'tiktoken']"),
    'src/prove.ts': `import Database from 'libsql';
import { get_encoding } from 'tiktoken';
export function prove(): string {
  const { sum } = new Database(':memory:').prepare('select 40 + 2 as sum').get();
  return \`sum \${sum}, tokens \${get_encoding('gpt2').encode('hello world').length}\`;
}`,
    'src/mcp/notes/tools/prove.ts': `import { prove } from '../../../prove.ts';
${toolSource('() => ({ said: prove() })', 'annotations: { readOnlyHint: true }')}`,
    'src/events/session/start.ts': `import { events } from 'agent-bundle/routes';
import { prove } from '../../prove.ts';
export default events.session.start({}, () => ({ outcome: 'continue', additionalContext: 'hook: ' + prove() }));`,
    'src/cli/prove.ts': `import { defineCommand } from 'agent-bundle/routes';
import { prove } from '../prove.ts';
export default defineCommand({}, () => ({ said: prove() }));`,
    'src/scripts/prove.ts':
      "import { prove } from '../prove.ts';\nexport default () => console.log(prove());",
    'src/skills/count/SKILL.md': skillSource("Run `node scripts/prove.mjs`, from this skill's folder."),
    'src/skills/count/scripts/prove.ts':
      "import { prove } from '../../../prove.ts';\nconsole.log('skill: ' + prove());",
  });
  for (const name of ['libsql', 'tiktoken'])
    symlinkSync(join(repositoryRoot, 'node_modules', name), project.path(`node_modules/${name}`), 'junction');
  return project;
}
