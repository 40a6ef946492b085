import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { templates } from '../../server/api/operations/local/init.ts';
import { type Files, repositoryRoot, scratchFolder } from '../support/project.ts';
import type { Block } from './manual.ts';

const configPath = 'agent-bundle.config.ts';

export const filesOf = (blocks: Block[]): Files =>
  Object.fromEntries(blocks.map(({ path, text }) => [path, `${text}\n`]));

/** Files that a config in the manual names, and whose contents are beside its point. */
const unshownFiles = {
  'tools/setup.sh': 'echo ready\n',
  'tools/sync.ts': "export default () => console.log('synced');\n",
  'lib/server.ts': "export { default } from '../src/mcp/search.ts';\n",
  'assets/index.mjs': "import '../mcp/search.mjs';\n",
};

/** Each page shows the part of the config that it is about. Remote servers are type-checked, and left out. */
function mergedConfig(paths: string[]) {
  return `${paths.map((path, index) => `import part${index} from './${path}';`).join('\n')}
const isMap = (value: any) => value?.constructor === Object;
const merge = (all: any, part: any): any => {
  if (!isMap(part)) return part;
  const kept = Object.entries<any>(part).filter(([, value]) => !value.url);
  return { ...all, ...Object.fromEntries(kept.map(([key, value]) => [key, merge(all?.[key], value)])) };
};
export default [${paths.map((_path, index) => `part${index}`)}].reduce(merge, {});
`;
}

/** What `init` writes, with the manual's files, and the packages that `npm install` and the manual add. */
export function notesProject(blocks: Block[]) {
  const project = scratchFolder();
  const configs = blocks
    .filter(({ path }) => path === configPath)
    .map((block) => ({ ...block, path: `configs/${block.place.replace(/\W/g, '-')}.ts` }));
  project.write({
    ...templates.skill('notes'),
    ...unshownFiles,
    ...filesOf([...blocks, ...configs]),
    [configPath]: mergedConfig(configs.map(({ path }) => path)),
    'tsconfig.all.json': JSON.stringify({
      extends: './tsconfig.json',
      compilerOptions: { checkJs: true },
      include: [...blocks, ...configs].map(({ path }) => path).filter((path) => /\.[jt]sx?$/.test(path)),
    }),
  });
  const { devDependencies } = JSON.parse(readFileSync(project.path('package.json'), 'utf8'));
  for (const name of [...Object.keys(devDependencies), 'zod', '@modelcontextprotocol/sdk']) {
    const link = project.path(`node_modules/${name}`);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(
      name === 'agent-bundle' ? repositoryRoot : join(repositoryRoot, 'node_modules', name),
      link,
      'junction',
    );
  }
  return project;
}

export function secretGuard(blocks: Block[]) {
  const plugin = scratchFolder();
  const filter = (path: string) => !path.endsWith('.agent-bundle');
  cpSync(join(repositoryRoot, 'examples/secret-guard'), plugin.root, { recursive: true, filter });
  plugin.write(filesOf(blocks));
  return plugin;
}
