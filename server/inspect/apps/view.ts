import {
  AppBridge,
  type McpUiHostCapabilities,
  type McpUiHostContext,
  McpUiHostContextSchema,
  McpUiHostStylesSchema,
  SANDBOX_RESOURCE_READY_METHOD,
  TOOL_RESULT_METHOD,
} from '@modelcontextprotocol/ext-apps/app-bridge';
import type { AppCapability, AppHostContext, AppOutcome } from '../../../generated/types.ts';
import { packageVersion } from '../../base/files/package.ts';
import type { Fields } from '../../base/json.ts';
import { type ActionScope, handleActions } from './actions.ts';
import { type Policy, sandboxFlags } from './policy.ts';
import { connectRelay, type Relay } from './relay.ts';
import { permissionNames } from './resource.ts';

const teardownMs = 2000;
const hostInfo = { name: 'agent-bundle', version: packageVersion };

function hostCapabilities(policy: Policy, approved: readonly AppCapability[]): McpUiHostCapabilities {
  const permissions = permissionNames.flatMap(([key, name]) => (approved.includes(name) ? [[key, {}]] : []));
  const content = { text: {}, image: {}, audio: {}, resource: {}, resourceLink: {}, structuredContent: {} };
  return {
    openLinks: {},
    downloadFile: {},
    serverTools: {},
    serverResources: {},
    logging: {},
    message: content,
    updateModelContext: content,
    sandbox: { csp: policy.granted, permissions: Object.fromEntries(permissions) },
  };
}

/** An App's client refuses the whole handshake over one unknown variable or a malformed tool, so those are left out. */
function hostContext({ styles, ...host }: AppHostContext, tool: Fields | undefined): McpUiHostContext {
  const variables = Object.entries(styles?.variables ?? {}).filter(
    ([name, value]) => McpUiHostStylesSchema.safeParse({ variables: { [name]: value } }).success,
  );
  return {
    ...McpUiHostContextSchema.parse({
      displayMode: 'inline',
      ...host,
      ...(styles && { styles: { variables: Object.fromEntries(variables) } }),
      userAgent: `${hostInfo.name}/${hostInfo.version}`,
      platform: 'web',
    }),
    ...(tool && McpUiHostContextSchema.safeParse({ toolInfo: { tool } }).data),
  };
}

export interface ViewScope extends ActionScope {
  /** Absent when the App opens with no call. */
  readonly input?: Fields;
  outcome(): AppOutcome | undefined;
  post(message: Fields): void;
  onInitialized(): void;
}

/** One document in the frame, from its handshake to its teardown. */
export interface View extends Relay {
  /** Hands the App's HTML to the proxy page. */
  load(): void;
  /** Tells the App what has changed in the scope. Nothing is sent before the handshake. */
  update(): void;
  /** Resolves when the App has answered, or has had its time. */
  tearDown(): Promise<void>;
  /** Cancels its requests. */
  close(): Promise<void>;
}

export async function openView(scope: ViewScope, approved: readonly AppCapability[]): Promise<View> {
  const capabilities = hostCapabilities(scope.resource.policy, approved);
  const context = (): McpUiHostContext => hostContext(scope.host(), scope.tool);
  const bridge = new AppBridge(null, hostInfo, capabilities, { hostContext: context() });
  let state: 'new' | 'waiting' | 'told' | 'closed' = 'new';

  function update(): void {
    if (state === 'new' || state === 'closed') return;
    bridge.setHostContext(context());
    const outcome = scope.outcome();
    if (!outcome || state === 'told') return;
    state = 'told';
    if (outcome.status === 'cancelled') void bridge.sendToolCancelled({ reason: outcome.reason });
    else void bridge.notification({ method: TOOL_RESULT_METHOD, params: outcome.result });
  }

  handleActions(bridge, scope);
  bridge.oninitialized = () => {
    if (state !== 'new') return;
    state = 'waiting';
    scope.onInitialized();
    if (scope.input) void bridge.sendToolInput({ arguments: scope.input });
    update();
  };
  return {
    ...(await connectRelay(bridge, () => state !== 'new', scope.post)),
    update,
    load() {
      const params = { html: scope.resource.html, sandbox: sandboxFlags, ...capabilities.sandbox };
      scope.post({ jsonrpc: '2.0', method: SANDBOX_RESOURCE_READY_METHOD, params });
    },
    async tearDown() {
      if (state !== 'new') await bridge.teardownResource({}, { timeout: teardownMs }).catch(() => undefined);
    },
    close() {
      state = 'closed';
      return bridge.close();
    },
  };
}
