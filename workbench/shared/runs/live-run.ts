import type {
  AgentDocument,
  Diagnostic,
  Invocation,
  InvocationMessage,
  OpenQuestion,
  Progress,
} from '../../../client/browser.ts';

/** One invocation as far as it has been read. Only the latest document is kept, so a long render costs no more memory than a short one. */
export interface LiveRun {
  id: string;
  /** `loading` until the server has said whether it knows the run. */
  phase: 'loading' | 'running' | 'ended' | 'refused';
  document?: AgentDocument;
  progress?: Progress;
  /** The question that it waits on. */
  open?: OpenQuestion;
  invocation?: Invocation;
  refusal?: Diagnostic;
}

export function advance(run: LiveRun, message: InvocationMessage): LiveRun {
  if (message.type === 'final') {
    const { invocation } = message;
    return { id: run.id, phase: 'ended', invocation, document: invocation.document };
  }
  if (message.type === 'question') return { ...run, open: message.open };
  if (message.type !== 'render' || message.event.type === 'error') return run;
  const { event } = message;
  return event.type === 'progress' ? { ...run, progress: event } : { ...run, document: event.document };
}

/** Of a view of a run that has ended. */
export interface InvocationProps {
  invocation: Invocation;
}
