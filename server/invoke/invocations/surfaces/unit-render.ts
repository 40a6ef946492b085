import type { Manifest, Surface, UnitRenderSurface } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { openScratch } from '../../../base/files/scratch.ts';
import { pluginOptions } from '../../../compile/compiler/entries.ts';
import { frameworkFiles } from '../../../compile/compiler/modules/framework.ts';
import { modulePath } from '../../../compile/compiler/modules/graph.ts';
import type { CompiledPlugin } from '../../../compile/types.ts';
import { type EmittedFile, emitText } from '../../../plugin/artifact/emitted-file.ts';
import { Stage } from '../../../plugin/artifact/stage.ts';
import { listLeaves } from '../../../plugin/leaves/index.ts';
import { runCli } from './command.ts';
import { runEvent } from './event.ts';
import { unbound } from './failures.ts';
import { runMcp } from './mcp.ts';
import { findTarget, type SurfaceResult, type SurfaceRun } from './types.ts';

const chunk = 'runtime/unit-render.mjs';
const worker = 'unit-render.mjs';

/** A value as source text. An object literal would give `__proto__` a meaning. */
function literal(value: unknown): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
}

function workerFile(
  plugin: CompiledPlugin,
  source: string,
  { args, context }: UnitRenderSurface,
): EmittedFile {
  const { name, version } = plugin.manifest.application;
  const specifier = `./${modulePath(source).split('/').map(encodeURIComponent).join('/')}`;
  const code = `import { createUnitWorker } from './${chunk}';

export default createUnitWorker(
  { ...${literal(pluginOptions({ identity: { name, version }, userConfig: plugin.manifest.userConfig ?? [] }, plugin.manifest))}, root: import.meta.dirname },
  { ...${literal({ args, context })}, load: () => import(${JSON.stringify(specifier)}) },
);
`;
  return emitText(worker, code, [source]);
}

/** An event's wrapper decodes its input, and the bin parses arguments, so those run through their own entries. */
function ownSurface(
  manifest: Manifest,
  { route }: SurfaceRun,
  { args }: UnitRenderSurface,
): Extract<Surface, { kind: 'cli' | 'event' }> | undefined {
  if (route.kind === 'event-route') return { kind: 'event' };
  const command = args && manifest.routes.cli.find(({ id }) => id === route.id)?.command;
  return command ? { kind: 'cli', command, args } : undefined;
}

async function render(
  run: SurfaceRun,
  surface: UnitRenderSurface,
  plugin: CompiledPlugin,
  stage: Stage,
): Promise<SurfaceResult> {
  const own = ownSurface(plugin.manifest, run, surface);
  if (own && surface.context) {
    const message = `${run.route.id} takes its context from its ${own.kind === 'cli' ? 'command line' : 'event'}.`;
    return { diagnostics: [diagnostic('AB8251', message, { recovery: 'Leave `context` out.' })] };
  }
  stage.write(plugin.files);
  if (own) return own.kind === 'cli' ? runCli(run, own) : runEvent(run, own);
  stage.write([...frameworkFiles([chunk]), workerFile(plugin, run.route.source, surface)]);
  const { projection: _protocol, ...result } = await runMcp(run, worker, {});
  return result;
}

/** Compiles the source as it is now into a temporary folder, and renders the route from there with fresh state. */
export async function runUnitRender(run: SurfaceRun, surface: UnitRenderSurface): Promise<SurfaceResult> {
  const scratch = await openScratch();
  try {
    const stage = new Stage(scratch.path('plugin'));
    const { plugin, diagnostics } = await run.compileLive(stage);
    if (!plugin) {
      const cause = diagnostic('AB8252', 'The source does not build.', {
        recovery: 'Fix the errors that follow.',
      });
      return { diagnostics: [cause, ...diagnostics] };
    }
    const { manifest, manifestDigest } = plugin;
    const target = findTarget(manifest, run.route.id);
    const surfaces = listLeaves(manifest).find(({ routeId }) => routeId === run.route.id)?.surfaces;
    if (!target || !surfaces?.some(({ kind }) => kind === 'unit-render')) return unbound(run, surface);
    const live: SurfaceRun = {
      ...run,
      ...target,
      artifact: { root: stage.root, manifest, manifestDigest },
      env: {
        ...run.env,
        AGENT_BUNDLE_PLUGIN_ROOT: stage.root,
        AGENT_BUNDLE_STATE_ROOT: scratch.path('state'),
      },
    };
    return await render(live, surface, plugin, stage);
  } finally {
    await scratch.remove();
  }
}
