import { ClientError } from '../client/client-error.ts';
import type { Diagnostic, Invocation, InvocationRequest, Leaf } from '../client/index.ts';
import { connectLight, type LightClient } from '../client/light.ts';
import type { Workspace } from '../client/types.ts';
import type { BuildChoice } from '../server/invoke/invocations/live-source.ts';
import type { Artifact } from '../server/plugin/artifact/types.ts';
import { withWorkspaceId } from '../server/plugin/workspace.ts';
import { accepted } from './exit.ts';

interface Invoker {
  /** Why the source does not build. The last good build is not run in its place: the caller meant this source. */
  readonly buildErrors: readonly Diagnostic[];
  leaves(): Promise<readonly Leaf[]>;
  invoke(request: InvocationRequest, signal: AbortSignal): Promise<Invocation>;
  close(): Promise<void>;
}

type OwnBuild = BuildChoice & { readonly workspace: Workspace; readonly signal: AbortSignal };

function errorsOf(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

async function invokeOnServer(
  client: LightClient,
  request: InvocationRequest,
  signal: AbortSignal,
): Promise<Invocation> {
  const { invocation } = accepted(
    await client.POST('/api/routes/invocations', { body: { ...request, stream: true } }),
  );
  const params = { path: { invocationId: invocation.id } };
  const gone = new AbortController();
  const onConnection = ({ state }: { state: string }): void => {
    if (state !== 'open') gone.abort();
  };
  const cancel = (): void => {
    client.POST('/api/routes/invocations/{invocationId}/cancel', { params }).catch(() => gone.abort());
  };
  if (signal.aborted) cancel();
  signal.addEventListener('abort', cancel);
  for await (const item of client.stream('/api/routes/invocations/{invocationId}/stream', {
    params,
    signal: gone.signal,
    onConnection,
  })) {
    const message = accepted(item);
    if (message.type === 'final') return message.invocation;
  }
  throw new ClientError(
    'DEV_SERVER_UNREACHABLE',
    'The development server stopped before the route had ended.',
  );
}

async function serverInvoker(client: LightClient, root: string, { path }: Workspace): Promise<Invoker> {
  let { status } = accepted(await client.GET('/api/project/status'));
  if (status.build.state === 'building')
    ({ status } = accepted(await client.POST('/api/project/rebuild', { body: {} })));
  return {
    buildErrors: status.build.state === 'failed' ? errorsOf(status.source.diagnostics) : [],
    leaves: async () => accepted(await client.GET('/api/application')).application.leaves,
    invoke: (request, signal) =>
      withWorkspaceId(root, path, (workspaceId) =>
        invokeOnServer(client, { ...request, workspaceId }, signal),
      ),
    close: async () => undefined,
  };
}

export async function openArtifact(folder: string): Promise<Artifact> {
  const { readArtifact } = await import('../server/plugin/artifact/artifact.ts');
  return readArtifact(folder);
}

async function localInvoker(
  root: string,
  artifact: Artifact | undefined,
  choice: OwnBuild,
): Promise<Invoker> {
  const { openLocalBuild } = await import('../server/invoke/invocations/local-build.ts');
  const { listLeaves } = await import('../server/plugin/leaves/index.ts');
  const build = await openLocalBuild({ root, artifact, ...choice });
  return {
    ...build,
    buildErrors: build.artifact ? [] : errorsOf(build.diagnostics),
    invoke(request, signal) {
      // A server that never answers its handshake must not keep an interrupted command waiting.
      signal.addEventListener('abort', () => void build.listings.close());
      return build.invoke(request, signal);
    },
    leaves: async () => (build.artifact ? listLeaves(build.artifact.manifest) : []),
  };
}

/** Runs routes from the artifact in `folder`, or else on the project's dev server, or else on a build of its own. */
export async function openInvoker(
  root: string,
  folder: string | undefined,
  choice: OwnBuild,
): Promise<Invoker> {
  if (folder) return localInvoker(root, await openArtifact(folder), choice);
  // A dev server has the targets that it was started with.
  if (choice.targets) return localInvoker(root, undefined, choice);
  try {
    return await serverInvoker(await connectLight({ root }), root, choice.workspace);
  } catch (error) {
    if (!(error instanceof ClientError)) throw error;
  }
  return localInvoker(root, undefined, choice);
}
