import type { ComponentType } from 'react';
import type { InvocationProps, LiveRun } from '../../shared/runs/live-run.ts';
import type { Tab } from '../../ui/tabs.tsx';
import { CliProjectionView } from '../command/cli-projection.tsx';
import { EventInput } from '../event/event-views.tsx';
import {
  JsonResult,
  McpResult,
  Output,
  Rendered,
  RequestContext,
  RunTrace,
  type ViewProps,
} from './result-views.tsx';

interface ResultTab extends Tab {
  view: ComponentType<ViewProps>;
  /** Without it, every run has the tab. */
  applies?: (run: LiveRun) => boolean;
}

/** A view of a run that has ended. */
function ended(View: ComponentType<InvocationProps>): ComponentType<ViewProps> {
  return ({ run }) => run.invocation && <View invocation={run.invocation} />;
}

const isEvent = (run: LiveRun): boolean => run.invocation?.event !== undefined;
/** An event or a command that has ended without a document has no use for these tabs. */
const mayRender = ({ document, invocation }: LiveRun): boolean =>
  document !== undefined || !(invocation?.event ?? invocation?.projection.cli);

/** In the order of the strip. Results open on the first. */
export const resultTabs: [ResultTab, ...ResultTab[]] = [
  { id: 'rendered', label: 'Rendered', view: Rendered },
  {
    id: 'structured',
    label: 'Structured result',
    view: ({ run }) => <JsonResult run={run} what="structured result" value={run.invocation?.result} />,
    applies: (run) => mayRender(run) || run.invocation?.result !== undefined,
  },
  {
    id: 'document',
    label: 'Raw AgentDocument',
    view: ({ run }) => <JsonResult run={run} what="document" value={run.document} />,
    applies: mayRender,
  },
  {
    id: 'mcp',
    label: 'MCP projection',
    view: McpResult,
    applies: ({ invocation }) =>
      invocation?.surface.kind === 'mcp' || invocation?.projection.mcp !== undefined,
  },
  {
    id: 'cli',
    label: 'CLI projection',
    view: ended(CliProjectionView),
    applies: (run) => run.invocation?.projection.cli !== undefined,
  },
  { id: 'canonical', label: 'Canonical input', view: ended(EventInput), applies: isEvent },
  { id: 'context', label: 'Context', view: ended(RequestContext), applies: isEvent },
  { id: 'trace', label: 'Trace', view: RunTrace },
  { id: 'output', label: 'Output', view: Output, applies: (run) => run.invocation?.output !== undefined },
];
