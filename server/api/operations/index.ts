import { applicationHandlers } from './application.ts';
import { appHandlers } from './apps.ts';
import { artifactHandlers } from './artifacts.ts';
import type { ServerHandlers } from './dispatch.ts';
import { documentHandlers } from './documents.ts';
import { evalHandlers } from './evals.ts';
import { hostHandlers } from './hosts.ts';
import { invocationHandlers } from './invocations.ts';
import { logHandlers } from './logs.ts';
import { projectHandlers } from './project.ts';
import { protocolHandlers } from './protocol.ts';
import { receiptHandlers } from './receipts.ts';
import { serverHandlers } from './servers.ts';
import type { Services } from './services.ts';
import { sessionHandlers } from './sessions.ts';
import { traceHandlers } from './trace.ts';
import { validationHandlers } from './validation.ts';

export function createHandlers(services: Services): ServerHandlers {
  return {
    ...projectHandlers(services),
    ...applicationHandlers(services),
    ...invocationHandlers(services),
    ...traceHandlers(services),
    ...artifactHandlers(services),
    ...documentHandlers(services),
    ...sessionHandlers(services),
    ...receiptHandlers(services),
    ...hostHandlers(services),
    ...serverHandlers(services),
    ...protocolHandlers(services),
    ...appHandlers(services),
    ...validationHandlers(services),
    ...evalHandlers(services),
    ...logHandlers(services),
  };
}
