import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { compileProject } from '../../../compile/epochs/build.ts';
import { writeToolTypes } from '../../../compile/epochs/tool-types.ts';
import { findProjectRoot, isPlainPlugin } from '../../../plugin/layout/project-root.ts';
import type { Handler } from '../dispatch.ts';

export const writeTypes: Handler<'writeTypes'> = async ({ body }) => {
  const root = findProjectRoot(body.root, body.plugin);
  if (isPlainPlugin(root))
    return { diagnostics: [diagnostic('AB5003', 'This is a plain plugin, so it has no routes to type.')] };
  const { diagnostics, plugin } = await compileProject(body);
  if (plugin) return { diagnostics: [], path: writeToolTypes(root, plugin.manifest) };
  return { diagnostics: diagnostics.filter(({ severity }) => severity === 'error') };
};
