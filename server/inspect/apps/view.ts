import {
  AppBridge,
  type McpUiHostCapabilities,
  type McpUiHostContext,
  TOOL_RESULT_METHOD,
} from '@modelcontextprotocol/ext-apps/app-bridge';
import type { AppOutcome } from '../../../generated/types.ts';
import type { Fields } from '../../base/json.ts';
import { type ActionScope, handleActions } from './actions.ts';
import { hostInfo } from './host-context.ts';
import { connectRelay, type Relay } from './relay.ts';

const teardownMs = 2000;

export interface ViewScope extends ActionScope {
  /** Absent when the App opens with no call. */
  readonly input?: Fields;
  capabilities(): McpUiHostCapabilities;
  context(): McpUiHostContext;
  outcome(): AppOutcome | undefined;
  post(message: Fields): void;
  onInitialized(): void;
}

/** One document in the frame, from its handshake to its teardown. */
export interface View extends Relay {
  /** Tells the App what has changed in the scope. Nothing is sent before the handshake. */
  update(): void;
  /** Resolves when the App has answered, or has had its time. */
  tearDown(): Promise<void>;
  /** Cancels its requests. */
  close(): Promise<void>;
}

export async function openView(scope: ViewScope): Promise<View> {
  const bridge = new AppBridge(null, hostInfo, scope.capabilities(), { hostContext: scope.context() });
  let state: 'new' | 'waiting' | 'told' | 'closed' = 'new';

  function update(): void {
    if (state === 'new' || state === 'closed') return;
    bridge.setHostContext(scope.context());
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
    async tearDown() {
      if (state !== 'new') await bridge.teardownResource({}, { timeout: teardownMs }).catch(() => undefined);
    },
    close() {
      state = 'closed';
      return bridge.close();
    },
  };
}
