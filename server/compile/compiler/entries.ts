import { type EmittedFile, emitText } from '../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../plugin/layout/project-root.ts';
import type { PluginOptions } from '../../runtime/worker-contract.ts';
import { modulePath } from './modules/graph.ts';
import type { PartContext, PluginDraft } from './part.ts';

/** Code that gives the artifact's root, in an ES module one folder below it. */
export const rootExpression = "process.getBuiltinModule('node:path').dirname(import.meta.dirname)";

/** What every generated entry tells the runtime about its plugin. The entry adds `root` when it runs. */
export function pluginOptions(
  { identity, userConfig }: Pick<PartContext, 'identity' | 'userConfig'>,
  { routes: { providers, layouts, state } }: Pick<PluginDraft, 'routes'>,
): Omit<PluginOptions, 'root'> {
  const byName = providers.map(({ id, name, source }) => [name, { id, path: modulePath(source) }]);
  const byId = layouts.map(({ id, source }) => [id, modulePath(source)]);
  return {
    plugin: identity,
    ...(byName.length > 0 && { providers: Object.fromEntries(byName) }),
    ...(byId.length > 0 && { layouts: Object.fromEntries(byId) }),
    ...(state && { state: modulePath(state.source) }),
    ...(userConfig.length > 0 && { userConfig }),
  };
}

interface Launcher {
  /** One folder below the artifact's root. */
  readonly path: string;
  readonly chunk: string;
  /** The chunk's export that takes the options. */
  readonly start: string;
  readonly options: object;
  readonly sources: readonly string[];
}

/** An executable file that hands its options to the runtime. */
export function emitLauncher({ path, chunk, start, options, sources }: Launcher): EmittedFile {
  const code = `#!/usr/bin/env node
import { ${start} } from '../${chunk}';

const options = ${JSON.stringify(options, null, 2)};

await ${start}({ ...options, root: ${rootExpression} });
`;
  return { ...emitText(path, code, [configPath, 'package.json', ...sources]), executable: true };
}
