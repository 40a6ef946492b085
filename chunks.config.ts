import { fileURLToPath } from 'node:url';
import type { ChunkingContext, CodeSplittingGroup } from 'rolldown';

const idOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Commands that a person or a host waits for, and that leave the work to a running server. */
const lightCommands = [
  'cli/program.ts',
  'cli/commands/invoke.ts',
  'cli/commands/open.ts',
  'cli/commands/trace.ts',
  'cli/commands/dev-proxy.ts',
  'server/live/proxy/bridge.ts',
];

function planChunks(graph: ChunkingContext): [name: string, modules: Set<string>][] {
  /** What loading `paths` loads. */
  function loadedBy(paths: string[]): Set<string> {
    const reached = new Set(paths.map(idOf));
    for (const id of reached) {
      const module = graph.getModuleInfo(id);
      if (!module && paths.map(idOf).includes(id)) throw new Error(`${id} is no longer in the build.`);
      for (const imported of module?.importedIds ?? []) reached.add(imported);
    }
    return reached;
  }
  const both = (a: Set<string>, b: Set<string>): Set<string> => new Set([...a].filter((id) => b.has(id)));
  const services = loadedBy(['server/main/dev/server.ts']);
  return [
    ['client', loadedBy(['client/index.ts'])],
    ['common', both(services, loadedBy(lightCommands))],
    ['program', loadedBy(['cli/program.ts', 'cli/options.ts'])],
    ['services', services],
    [
      'builders',
      both(loadedBy(['server/compile/compiler/compiler.ts']), loadedBy(['server/compile/plain/reader.ts'])),
    ],
  ];
}

let plan: ReturnType<typeof planChunks> | undefined;

/**
 * Left to itself, the bundler splits the server into some 90 files, and Node takes longer to find and link
 * them than to run them. A module goes to the first chunk that lists it, so each imports only earlier ones.
 */
export const fewChunks: CodeSplittingGroup = {
  debugName: 'few-chunks',
  name(id, graph) {
    plan ??= planChunks(graph);
    return plan.find(([, modules]) => modules.has(id))?.[0];
  },
  includeDependenciesRecursively: false,
};
