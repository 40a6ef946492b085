import { randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { accepted, ClientError } from '../../../../client/client-error.ts';
import { connectLight, type LightClient } from '../../../../client/light.ts';
import type {
  Diagnostic,
  Invocation,
  InvocationRequest,
  Leaf,
  OptionValues,
  UserOption,
} from '../../../../generated/types.ts';
import { DiagnosticError, errorMessage } from '../../../base/diagnostics/diagnostic.ts';
import { ensureWorkDirectory } from '../../../base/files/work-directory.ts';
import type { BuildOptions } from '../../../compile/epochs/build.ts';

export interface Invoker {
  /** The diagnostics of the build, if it failed. */
  readonly failedBuild: readonly Diagnostic[];
  leaves(): Promise<readonly Leaf[]>;
  invoke(request: InvocationRequest, signal: AbortSignal): Promise<Invocation>;
  close(): Promise<void>;
}

type Choice = BuildOptions & { readonly workspace: string; readonly signal: AbortSignal };

async function invokeOnServer(
  client: LightClient,
  request: InvocationRequest,
  signal: AbortSignal,
): Promise<Invocation> {
  const body = { ...request, stream: true } as const;
  const { invocation } = accepted(await client.POST('/api/routes/invocations', { body }));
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

/** The server has variables of its own, and this command's must count as they would without it. */
async function optionsSetHere(options: readonly UserOption[] = []): Promise<OptionValues | undefined> {
  const set = options.filter(({ variable }) => process.env[variable]?.trim());
  if (set.length === 0) return undefined;
  const { readOption } = await import('../../../runtime/user-config.ts');
  try {
    return Object.fromEntries(set.map((option) => [option.key, readOption(option, process.env) ?? '']));
  } catch (error) {
    throw new DiagnosticError('AB4051', errorMessage(error));
  }
}

async function serverInvoker({ root, workspace }: Choice): Promise<Invoker> {
  const client = await connectLight({ root });
  let { status } = accepted(await client.GET('/api/project/status'));
  if (status.build.state === 'building')
    ({ status } = accepted(await client.POST('/api/project/rebuild', { body: {} })));
  const userConfig = await optionsSetHere(status.artifact.activeEpoch?.userConfig);
  return {
    failedBuild: status.build.state === 'failed' ? status.source.diagnostics : [],
    leaves: async () => accepted(await client.GET('/api/application')).application.leaves,
    invoke(request, signal) {
      // A request never holds a path. The folder is named in an owner-only file, which a browser cannot write.
      const workspaceId = `ws_${randomBytes(8).toString('hex')}`;
      const file = join(ensureWorkDirectory(root), workspaceId);
      writeFileSync(file, resolve(workspace), { mode: 0o600 });
      return invokeOnServer(client, { ...request, workspaceId, userConfig }, signal).finally(() =>
        rmSync(file, { force: true }),
      );
    },
    close: async () => undefined,
  };
}

async function localInvoker(choice: Choice, folder?: string): Promise<Invoker> {
  const { openLocalBuild } = await import('../../../invoke/invocations/local-build.ts');
  const { listLeaves } = await import('../../../plugin/leaves/index.ts');
  const { workspaceAt } = await import('../../../plugin/workspace.ts');
  const workspace = workspaceAt('caller', choice.workspace);
  const artifact = folder
    ? (await import('../../../plugin/artifact/artifact.ts')).readArtifact(folder)
    : undefined;
  const build = await openLocalBuild({ ...choice, workspace, artifact });
  return {
    failedBuild: build.artifact ? [] : build.diagnostics,
    leaves: async () => (build.artifact ? listLeaves(build.artifact.manifest) : []),
    invoke(request, signal) {
      // A server that never answers its handshake must not keep an interrupted command waiting.
      signal.addEventListener('abort', () => void build.listings.close());
      return build.invoke(request, signal);
    },
    close: build.close,
  };
}

/** Runs routes from the artifact in `folder`, or else on the project's dev server, or else on a build of its own. */
export async function openInvoker(choice: Choice, folder?: string): Promise<Invoker> {
  // A dev server has the targets that it was started with.
  if (folder || choice.targets) return localInvoker(choice, folder);
  return serverInvoker(choice).catch((error: unknown) => {
    if (error instanceof ClientError) return localInvoker(choice);
    throw error;
  });
}
