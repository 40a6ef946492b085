import { agentHandlers } from './agent.ts';
import { applicationHandlers } from './application.ts';
import { appHandlers } from './apps.ts';
import { artifactHandlers } from './artifacts.ts';
import type { ServerHandlers } from './dispatch.ts';
import { evalHandlers } from './evals.ts';
import { hostHandlers } from './hosts.ts';
import { invocationHandlers } from './invocations.ts';
import { projectHandlers } from './project.ts';
import { protocolHandlers } from './protocol.ts';
import { recordHandlers } from './records.ts';
import type { Services } from './services.ts';
import { terminalHandlers } from './terminals.ts';

export function createHandlers(services: Services): ServerHandlers {
  return {
    ...projectHandlers(services),
    ...applicationHandlers(services),
    ...invocationHandlers(services),
    ...recordHandlers(services),
    ...artifactHandlers(services),
    ...terminalHandlers(services),
    ...hostHandlers(services),
    ...protocolHandlers(services),
    ...appHandlers(services),
    runCheck: ({ signal }) => services.checks.run(signal),
    runValidation: ({ signal }) => services.checks.validate(signal),
    ...evalHandlers(services),
    ...agentHandlers(services),
  };
}
