import {
  type Client,
  ClientError,
  connect,
  type Diagnostic,
  type Invocation,
  type InvocationRequest,
  type ProjectStatus,
} from '../client/index.ts';
import { accepted } from './exit.ts';

export interface Invoker {
  /** Why the source does not build. The last good build is not run in its place: the caller meant this source. */
  readonly buildErrors: readonly Diagnostic[];
  invoke(request: InvocationRequest, signal: AbortSignal): Promise<Invocation>;
  close(): Promise<void>;
}

function buildErrors({ source }: ProjectStatus): Diagnostic[] {
  return source.diagnostics.filter(({ severity }) => severity === 'error');
}

async function invokeOnServer(
  client: Client,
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

async function serverInvoker(client: Client): Promise<Invoker> {
  let { status } = accepted(await client.GET('/api/project/status'));
  if (status.build.state === 'building')
    ({ status } = accepted(await client.POST('/api/project/rebuild', { body: {} })));
  return {
    buildErrors: buildErrors(status),
    invoke: (request, signal) => invokeOnServer(client, request, signal),
    close: async () => undefined,
  };
}

/** Runs routes on the project's dev server, or on a build of its own when there is none. */
export async function openInvoker(root: string): Promise<Invoker> {
  try {
    return await serverInvoker(await connect({ root }));
  } catch (error) {
    if (!(error instanceof ClientError)) throw error;
  }
  const { openLocalBuild } = await import('../server/invocations/local-build.ts');
  const build = await openLocalBuild(root);
  return { ...build, buildErrors: buildErrors(build.project.status()) };
}
