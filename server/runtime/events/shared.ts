import type { JsonObject } from '../../../generated/types.ts';
import { textOf } from '../../base/json.ts';
import { wireOf, workspaceUrlIn } from '../../hosts/wire/index.ts';
import { type AgentContext, currentContext } from '../request/context.ts';
import type { RequestScope } from '../request/types.ts';
import type { HookCall, HookResult, McpWorker } from '../worker-contract.ts';
import type { EventOptions, SharedHook } from './contract.ts';
import { findEndpoint, takeEndpointPath } from './endpoint.ts';
import { guarded, refuseExit } from './faults.ts';
import { type Output, outputOf } from './output.ts';
import { watchHook } from './receipt.ts';
import { runEvent } from './run-event.ts';
import { WorkingFolder } from './working-folder.ts';

/** Has a stray error or an exit fail the hook that it came from, and leave the server's other requests alone. */
function faultCatcher(): (scope: RequestScope) => () => void {
  const scopes = new WeakMap<AgentContext, RequestScope>();
  const running = new Set<RequestScope>();
  process.on('uncaughtException', (error) => {
    const context = currentContext();
    // One that has lost its context may be any hook's, and a guard must not pass over a check that broke.
    for (const scope of running) if (!context || context === scope.context) scope.abort(error);
  });
  const { exit } = process;
  process.exit = (code) => {
    const context = currentContext();
    const scope = context && scopes.get(context);
    return scope ? refuseExit(scope, code) : exit(code);
  };
  return (scope) => {
    scopes.set(scope.context, scope);
    running.add(scope);
    return () => void running.delete(scope);
  };
}

/** Where the host would start the wrapper. Where it names the session's folder, the event's `cwd` is the model's choice. */
function folderOf(envelope: JsonObject, meta: JsonObject): string | undefined {
  const url = workspaceUrlIn(meta);
  try {
    if (url) return process.getBuiltinModule('node:url').fileURLToPath(url);
  } catch {
    // It is on another machine.
  }
  return textOf(envelope.cwd);
}

/** The worker of a server that also answers these hooks, each under its own id as a tool that is not listed. */
export function withHooks(worker: McpWorker, hooks: Readonly<Record<string, SharedHook>>): McpWorker {
  const { root } = worker.options;
  const folder = new WorkingFolder();
  const catchFaults = faultCatcher();
  const endpointPath = takeEndpointPath();

  async function runHere(hook: SharedHook, envelope: JsonObject, signal: AbortSignal): Promise<Output> {
    const options: EventOptions = { ...worker.options, ...hook };
    const watch = watchHook(options, findEndpoint(endpointPath));
    watch?.received(envelope);
    const ended = await runEvent(
      options,
      envelope,
      (observation) => observation.type === 'kernel' && watch?.step(observation.event),
      { signal, catchFaults },
    );
    const result = guarded(options, ended);
    void watch?.report(result);
    return outputOf(options, result);
  }

  /** For a hook that cannot have its folder now. To wait for a route could take longer than the host allows. */
  function runWrapper(
    hook: SharedHook,
    envelope: JsonObject,
    signal: AbortSignal,
    cwd?: string,
  ): Promise<Output> {
    const { execFile } = process.getBuiltinModule('node:child_process');
    const env = { ...process.env, AGENT_BUNDLE_DEV_RECEIPTS: endpointPath };
    const start = { cwd, env, signal, killSignal: 'SIGKILL', maxBuffer: Infinity } as const;
    return new Promise((resolve) => {
      const child = execFile(process.execPath, [`${root}/${hook.wrapper}`], start, (error, stdout, stderr) =>
        resolve({ stdout, stderr: stderr || (error?.message ?? ''), exitCode: error ? 1 : 0 }),
      );
      child.stdin?.on('error', () => {}).end(JSON.stringify(envelope));
    });
  }

  async function answer(hook: SharedHook, { input, meta, signal }: HookCall): Promise<HookResult> {
    const rules = wireOf(hook.host).sharedHooks;
    for (const name of rules?.rootVariables ?? []) process.env[name] = root;
    const envelope = rules?.envelopeOf(input, meta) ?? input;
    const cwd = folderOf(envelope, meta);
    const { stdout, stderr, exitCode } = await (folder.tryIn(cwd, () => runHere(hook, envelope, signal)) ??
      runWrapper(hook, envelope, signal, cwd));
    if (stderr) process.stderr.write(stderr);
    const isError = exitCode !== 0;
    return { content: [{ type: 'text', text: isError ? stderr : stdout }], isError };
  }

  return {
    options: worker.options,
    call: (call) => folder.atHome(() => worker.call(call)),
    complete: (call) => folder.atHome(() => worker.complete(call)),
    hook(call) {
      const hook = Object.hasOwn(hooks, call.name) ? hooks[call.name] : undefined;
      return hook && answer(hook, call);
    },
  };
}
