import type { ReactNode } from 'react';
import type { Correlation } from '../../../client/browser.ts';
import { hrefOf } from '../../ui/address.ts';

const correlationLabels: Record<keyof Correlation, string> = {
  routeId: 'Route',
  host: 'Host',
  epochId: 'Epoch',
  conversationId: 'Conversation',
  sessionId: 'Session',
  invocationId: 'Invocation',
  executionId: 'Execution',
  mcpSessionId: 'MCP session',
  mcpRequestId: 'MCP request',
  requestId: 'Request',
  correlationId: 'Correlation',
};

export function correlationFacts(known: Record<string, string | undefined>): Record<string, ReactNode> {
  return Object.fromEntries(Object.entries(correlationLabels).map(([key, label]) => [label, known[key]]));
}

export const traceHref = (correlation: string): string => hrefOf('/trace', { correlation });
