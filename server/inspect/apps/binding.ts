import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { SANDBOX_PROXY_READY_METHOD } from '@modelcontextprotocol/ext-apps/app-bridge';
import type {
  AppCapability,
  AppChallenge,
  AppCloseReason,
  AppConsentRequest,
  AppExchange,
  AppFrame,
  AppHostContext,
  AppLifecycle,
  AppOpened,
  AppOutcome,
  AppStreamMessage,
  AppViolation,
  Diagnostic,
  WebAllowance,
} from '../../../generated/types.ts';
import type { Fields } from '../../base/json.ts';
import { isId, type RequestId } from '../../base/jsonrpc/frames.ts';
import type { Reporter } from '../../base/trace/types.ts';
import { cancelledByUser, type OpeningCall } from './call.ts';
import { createConsent } from './consent.ts';
import { grantsOf } from './grants.ts';
import { sizeProblem } from './limits.ts';
import { createOutbox } from './outbox.ts';
import { sandboxViolationOf } from './policy.ts';
import { createProblems } from './problems.ts';
import type { ServedApp } from './resource.ts';
import type { Sandbox } from './sandbox.ts';
import { openView, type View, type ViewScope } from './view.ts';
import { blockedMethod, errorMethod } from './watcher.ts';

const maxViolations = 100;

export interface BindingOptions extends ServedApp {
  readonly host: AppHostContext;
  /** The actions that need no challenge. */
  readonly allow?: WebAllowance;
}

/** One App in one frame, tied to one session. */
export interface Binding {
  readonly id: string;
  readonly ended: AbortSignal;
  describe(): AppOpened;
  isFollowed(): boolean;
  follow(after: number, signal: AbortSignal): AsyncGenerator<AppStreamMessage, void>;
  receive(message: Fields): Promise<AppExchange>;
  setHost(changes: AppHostContext): Promise<AppExchange>;
  challenges(): AppChallenge[];
  decide(answer: AppConsentRequest): Promise<AppExchange>;
  /** Takes back all that was approved for the session. */
  revoke(): Promise<AppExchange>;
  cancelCall(): Promise<AppExchange>;
  /** Shows a problem beside the App. */
  report(problem: Diagnostic): void;
  /** Tells the page that the newest build failed or, with no errors, that it no longer does. */
  setBuildErrors(errors: Diagnostic[]): void;
  /** Lets the App tear down first. */
  close(): Promise<AppExchange>;
  end(reason: AppCloseReason): void;
}

/** `begin` starts the call, and runs only once nothing can refuse the binding any more. */
export type Bind = (options: BindingOptions, begin: () => OpeningCall | undefined) => Promise<Binding>;

export async function createBinding(
  options: BindingOptions,
  call: OpeningCall | undefined,
  sandbox: Sandbox,
  reporter: Reporter,
): Promise<Binding> {
  const { session, resource, tool, allow = [] } = options;
  const id = `ab_${randomBytes(16).toString('hex')}`;
  const ending = new AbortController();
  const outbox = createOutbox(() => end('abandoned'));
  const grants = grantsOf(session, resource.uri);
  const consent = createConsent(allow, grants, (waits) => {
    tellOfConsent();
    if (waits !== undefined) view.wake(waits);
  });
  const problems = createProblems(session, resource, reporter, (diagnostics) =>
    outbox.add({ type: 'diagnostics', diagnostics }),
  );
  const violations = new Set<string>();
  let buildErrors: Diagnostic[] = [];
  let { host } = options;
  let lifecycle: AppLifecycle = 'created';
  let approved: AppCapability[] = [];
  let outcome: AppOutcome | undefined;
  let frame: AppFrame | undefined;

  function tellOfConsent(): void {
    outbox.add({ type: 'consent', challenges: consent.pending(), grants: grants.list() });
  }

  function enter(next: AppLifecycle, reason?: AppCloseReason): void {
    if (lifecycle === 'closed' || lifecycle === next) return;
    lifecycle = next;
    if (next !== 'created') problems.stopWaiting(next === 'initialized');
    outbox.add({ type: 'lifecycle', lifecycle, ...(reason && { reason }) });
  }

  function end(reason: AppCloseReason): void {
    enter('closed', reason);
    ending.abort();
    void view.close();
    if (!call?.shared) call?.cancel();
  }

  /** The first outcome stands, so a result that comes after a cancellation is dropped. */
  function settle(first: AppOutcome): boolean {
    if (outcome) return false;
    outcome = first;
    outbox.add({ type: 'outcome', outcome });
    view.update();
    return true;
  }

  function onViolation(violation: AppViolation): void {
    if (violations.size >= maxViolations || violations.has(violation.message)) return;
    violations.add(violation.message);
    outbox.add({ type: 'violation', violation });
  }

  /** A frame's permissions are fixed when it loads, so it waits for the user's answers. */
  async function mount(): Promise<void> {
    const answers = resource.permissions.map(async (capability) => {
      const summary = `Use ${capability} while the App is open`;
      const question = { capability, scope: 'document', summary, details: {} } as const;
      return (await consent.ask(question, ending.signal)) === 'approved' ? [capability] : [];
    });
    if (answers.length > 0) approved = (await Promise.all(answers)).flat();
    if (lifecycle === 'closed') return;
    const page = { policy: resource.policy.text, allow: approved.join('; '), onViolation };
    frame = sandbox.mount(page, ending.signal);
    outbox.add({ type: 'frame', frame });
  }

  /** The proxy has loaded, perhaps not for the first time, so a new document begins. */
  async function load(): Promise<boolean> {
    if (!frame || lifecycle === 'closing') return false;
    void view.close();
    view = await openView(scope, approved);
    enter('created');
    problems.awaitHandshake();
    view.load();
    return true;
  }

  async function exchange(accepted: boolean, requestId?: RequestId): Promise<AppExchange> {
    if (accepted && requestId !== undefined && !outbox.isFollowed()) await view.rest(requestId);
    // The bridge works through promises, and this message must have had its effect before the next comes.
    await nextTurn();
    return { accepted, messages: outbox.take(), lifecycle };
  }

  const scope: ViewScope = {
    ...options,
    consent,
    input: call?.input,
    host: () => host,
    outcome: () => outcome,
    post: (message) => outbox.add({ type: 'message', message }),
    onInitialized: () => lifecycle === 'created' && enter('initialized'),
    perform(effect) {
      outbox.add({ type: 'effect', effect });
      if (effect.kind !== 'display-mode') return;
      host = { ...host, displayMode: effect.mode };
      view.update();
    },
  };
  let view: View = await openView(scope, approved);
  // One session may carry every binding.
  setMaxListeners(0, session.closed, grants);
  grants.addEventListener('change', consent.applyGrants, { signal: ending.signal });
  if (grants.list().length > 0) tellOfConsent();
  ending.signal.addEventListener('abort', session.hold());
  session.closed.addEventListener('abort', () => end('session-closed'), { signal: ending.signal });
  void call?.outcome.then(settle);
  void mount();

  return {
    id,
    ended: ending.signal,
    isFollowed: outbox.isFollowed,
    follow: outbox.follow,
    challenges: consent.pending,
    end,
    report: problems.add,
    setBuildErrors(errors) {
      if (!isDeepStrictEqual(errors, buildErrors)) outbox.add({ type: 'build', errors });
      buildErrors = errors;
    },
    describe() {
      const { uri, policy, permissions, prefersBorder } = resource;
      const preview = {
        bindingId: id,
        sessionId: session.id,
        ...session.describe().binding,
        ...(tool && { toolName: String(tool.name) }),
        resourceUri: uri,
        policy: policy.text,
        permissions,
        refusedDomains: policy.refused,
        prefersBorder,
        frame,
      };
      return { preview, lifecycle };
    },
    async receive(message) {
      if (message.method === SANDBOX_PROXY_READY_METHOD) return exchange(await load());
      if (message.method === errorMethod)
        return exchange(!sizeProblem('The report', message) && problems.addError(message.params));
      if (message.method === blockedMethod) {
        const violation = sandboxViolationOf(message.params);
        if (violation) onViolation(violation);
        return exchange(violation !== undefined);
      }
      const requestId = 'method' in message && isId(message.id) ? message.id : undefined;
      return exchange(view.receive(message), requestId);
    },
    setHost(changes) {
      host = { ...host, ...changes };
      view.update();
      return exchange(true);
    },
    decide(answer) {
      const decided = consent.decide(answer);
      return exchange(decided !== undefined, decided?.requestId);
    },
    revoke() {
      grants.clear();
      return exchange(true);
    },
    cancelCall() {
      const accepted = call !== undefined && settle(cancelledByUser);
      if (accepted) call.cancel();
      return exchange(accepted);
    },
    close() {
      if (lifecycle === 'closing') return exchange(false);
      enter('closing');
      void view.tearDown().then(() => end('requested'));
      return exchange(true);
    },
  };
}
