import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);
// The package finds itself by name, which holds in the source tree and in the bundle alike.
const packageJsonPath = require.resolve('agent-bundle/package.json');

export const packageRoot: string = dirname(packageJsonPath);
export const packageVersion: string = require(packageJsonPath).version;

export function distPath(...segments: string[]): string {
  return join(packageRoot, 'dist', ...segments);
}
