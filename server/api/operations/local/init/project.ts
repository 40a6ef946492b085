import { jsonText } from '../../../../base/json.ts';
import { tarballPath } from './tarball.ts';

export type Files = Record<string, string>;

export const zod = { zod: '^4.2.0' };

/** What every template has. `name` is a valid plugin name, so neither text needs quoting. */
export function project(name: string, description: string, dependencies?: Record<string, string>): Files {
  return {
    'package.json': jsonText({
      name,
      version: '0.1.0',
      private: true,
      type: 'module',
      scripts: {
        dev: 'agent-bundle dev',
        build: 'agent-bundle build',
        check: 'agent-bundle check',
        rehearse: 'agent-bundle rehearse',
        typecheck: 'agent-bundle types && tsc',
      },
      dependencies,
      devDependencies: {
        '@types/node': '^20.19.0',
        // A route may import from `react`, and not every package manager lets it see our own copy.
        '@types/react': '^19.3.0',
        'agent-bundle': `file:${tarballPath}`,
        typescript: '^5.9.3',
      },
    }),
    'tsconfig.json': jsonText({
      compilerOptions: {
        target: 'es2023',
        module: 'preserve',
        jsx: 'react-jsx',
        jsxImportSource: 'agent-bundle',
        types: ['node'],
        strict: true,
        allowImportingTsExtensions: true,
        skipLibCheck: true,
        noEmit: true,
      },
      include: ['src', 'agent-bundle.config.ts'],
      files: ['.agent-bundle/types.ts'],
    }),
    '.gitignore': `node_modules
artifact

# A clone installs agent-bundle from here, whatever other rules ignore.
!/vendor/
!/vendor/agent-bundle-*.tgz
`,
    'agent-bundle.config.ts': `import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: '${name}', description: '${description}' },
});
`,
  };
}
