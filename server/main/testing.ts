import type {
  Host,
  Invocation,
  InvocationRequest,
  Rehearsal,
  Scenario,
  UnitRenderSurface,
} from '../../generated/types.ts';
import { validateInvocationRequest } from '../../generated/validators/invocation-request.ts';
import { DiagnosticError } from '../base/diagnostics/diagnostic.ts';
import { schemaErrors } from '../base/diagnostics/schema-errors.ts';
import { isHost } from '../hosts/wire/index.ts';
import { openLocalBuild } from '../invoke/invocations/local-build.ts';
import { workspaceAt } from '../plugin/workspace.ts';

export type { Invocation, Rehearsal, Scenario };

export interface InvokeOptions
  extends Pick<
    InvocationRequest,
    'input' | 'surface' | 'fixtureId' | 'state' | 'answers' | 'can' | 'userConfig'
  > {
  /** Cancels the run, which then resolves with the status `cancelled`. */
  readonly signal?: AbortSignal;
}

export interface RenderRouteOptions extends Omit<InvokeOptions, 'surface'>, Omit<UnitRenderSurface, 'kind'> {
  /** The project's folder. The default is the working directory. */
  readonly root?: string;
}

export interface OpenPluginOptions {
  /** Picks one of a marketplace's plugins. */
  readonly plugin?: string;
  /** The folder that routes run in. The default is the project's, or a scratch one for a plain plugin. */
  readonly workspace?: string;
}

export interface RehearseOptions {
  /** Picks one of a marketplace's plugins. */
  readonly plugin?: string;
  /** The default is each host that the plugin is for, and that can be rehearsed. */
  readonly hosts?: readonly Host[];
  /** Scenarios and fixtures by name or path, or a scenario itself. The default is all the plugin's scenarios. */
  readonly scenarios?: readonly (string | Scenario)[];
  /** Where the hosts are looked for. The default is this process's environment. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly signal?: AbortSignal;
}

export interface TestPlugin {
  /** Runs a route from the built files. It rejects, with an error that has a `code`, where the HTTP API refuses. */
  invoke(routeId: string, options?: InvokeOptions): Promise<Invocation>;
  /** Ends every run, and removes the build and its state. */
  close(): Promise<void>;
}

/** The request as the HTTP API would receive it. */
function asSent(request: InvocationRequest): InvocationRequest {
  const sent: unknown = JSON.parse(JSON.stringify(request));
  if (validateInvocationRequest(sent)) return sent;
  const [first] = schemaErrors(validateInvocationRequest.errors, 'The request');
  throw new DiagnosticError('AB8237', first?.message ?? 'The request is malformed.');
}

/** Builds the project into a temporary folder. Its runs share a state that starts empty. */
export async function openPlugin(
  root: string = '.',
  { plugin, workspace: folder }: OpenPluginOptions = {},
): Promise<TestPlugin> {
  const workspace = folder === undefined ? undefined : workspaceAt('caller', folder);
  const build = await openLocalBuild({ root, plugin, workspace, disposableState: 'build' });
  if (!build.artifact) {
    await build.close();
    const errors = build.diagnostics
      .filter(({ severity }) => severity === 'error')
      .map(
        ({ code, sourcePath, line, message }) =>
          `${code} ${[sourcePath, line].filter(Boolean).join(':')} ${message}`,
      );
    throw new DiagnosticError('AB8232', ['The plugin does not build.', ...errors].join('\n'));
  }
  return {
    invoke: async (routeId, { signal, ...request } = {}) =>
      JSON.parse(JSON.stringify(await build.invoke(asSent({ ...request, routeId }), signal))),
    close: build.close,
  };
}

/** Renders a route's source with disposable state, on the `unit-render` surface. */
export async function renderRoute(routeId: string, options: RenderRouteOptions = {}): Promise<Invocation> {
  const { root, args, context, ...rest } = options;
  const plugin = await openPlugin(root);
  try {
    return await plugin.invoke(routeId, { ...rest, surface: { kind: 'unit-render', args, context } });
  } finally {
    await plugin.close();
  }
}

/**
 * Does what `agent-bundle rehearse --json` does, and gives the same. A missing host or a failed scenario makes
 * `passed` false. It rejects, with an error that has a `code`, for a folder or a name that stands for nothing.
 */
export async function rehearse(root: string = '.', options: RehearseOptions = {}): Promise<Rehearsal> {
  const { plugin, hosts = [], scenarios = [], env, signal, ...others } = options;
  // A misspelt option would leave what it names unchecked, and pass.
  const [unknown] = Object.keys(others);
  if (unknown || !Array.isArray(scenarios) || !Array.isArray(hosts) || !hosts.every(isHost))
    throw new DiagnosticError(
      'AB8237',
      unknown
        ? `\`rehearse\` has no option \`${unknown}\`.`
        : '`hosts` is a list of hosts, and `scenarios` a list of names or scenarios.',
      {
        recovery: 'It takes `plugin`, `hosts`, `scenarios`, `env` and `signal`.',
      },
    );
  const { rehearse: run } = await import('../agents/rehearsal/rehearse.ts');
  return JSON.parse(JSON.stringify(await run(root, { plugin, hosts, scenarios, env, signal })));
}
