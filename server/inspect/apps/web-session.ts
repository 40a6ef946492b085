import { isDeepStrictEqual } from 'node:util';
import type { AppOutcome, McpSessionRequest, WebAppOpened } from '../../../generated/types.ts';
import { type Fields, fields } from '../../base/json.ts';
import { isReadOnly } from '../../base/jsonrpc/frames.ts';
import type { McpSessions } from '../protocol/service.ts';
import type { ProtocolSession } from '../protocol/session.ts';
import { endedCall, type OpeningCall, startCall } from './call.ts';

export interface Opening {
  readonly call: OpeningCall;
  readonly report: WebAppOpened['opening'];
}

/** One launch of one server of one epoch, shared by every page that shows one of its Apps. */
export interface WebSession {
  /** Starts the server again if it has gone. The record of calls stays. */
  connect(): Promise<ProtocolSession>;
  /** Calls the tool. One that may change something needs approval, and is called once for each App and input. */
  open(session: ProtocolSession, uri: string, tool: Fields, input: Fields, isApproved: boolean): Opening;
  /** Closes the session once no call that may change something is running. */
  retire(): Promise<void>;
}

type OnDeclined = (sessionId: string, question: string) => void;

interface Execution {
  readonly key: unknown;
  readonly call: OpeningCall;
  outcome?: AppOutcome;
}

/** A page has no form for a server's question, and an unanswered one would hold its call for ever. */
async function declineQuestions(session: ProtocolSession, onDeclined: OnDeclined): Promise<void> {
  for await (const _entry of session.follow(0, session.closed))
    for (const { id, message } of session.describe().questions)
      if (await session.answer({ questionId: id, action: 'decline' })) onDeclined(session.id, message);
}

function unapproved(tool: Fields, input: Fields): Opening {
  const risk = fields(tool.annotations).destructiveHint === true ? 'is destructive' : 'may change something';
  const notice = `This App opens with the tool ${tool.name}, which ${risk}. It has not been called.`;
  const call = endedCall(input, { status: 'cancelled', reason: notice });
  return { call, report: { call: 'unapproved', readOnly: false, notice, input } };
}

function failureOf(outcome: AppOutcome | undefined): string | undefined {
  if (outcome?.status === 'cancelled') return 'was cancelled';
  if (!outcome?.result.isError) return undefined;
  const { text } = fields([outcome.result.content].flat()[0]);
  return typeof text === 'string' ? `failed (${text.slice(0, 300)})` : 'failed';
}

export function createWebSession(
  sessions: McpSessions,
  request: McpSessionRequest,
  onDeclined: OnDeclined,
): WebSession {
  // The config fixes each App's tool and input, so this holds one record for each App at most.
  const executions: Execution[] = [];
  let connection: Promise<ProtocolSession | undefined> = Promise.resolve(undefined);

  async function revive(known: ProtocolSession | undefined): Promise<ProtocolSession> {
    if (known && !known.closed.aborted) {
      if (known.describe().connection.state === 'ended') await known.restart();
      return known;
    }
    const session = await sessions.open(request);
    session.hold();
    void declineQuestions(session, onDeclined);
    return session;
  }

  return {
    connect() {
      const before = connection;
      const next = before.then(revive);
      connection = next.catch(() => before);
      return next;
    },
    open(session, uri, tool, input, isApproved) {
      const name = String(tool.name);
      const key = [uri, name, input];
      const earlier = executions.find((execution) => isDeepStrictEqual(execution.key, key));
      if (!earlier) {
        const readOnly = isReadOnly(tool);
        if (!readOnly && !isApproved) return unapproved(tool, input);
        const execution: Execution = { key, call: startCall(session, name, input, !readOnly) };
        if (!readOnly) executions.push(execution);
        void execution.call.outcome.then((outcome) => Object.assign(execution, { outcome }));
        return { call: execution.call, report: { call: 'started', readOnly } };
      }
      const failure = failureOf(earlier.outcome);
      if (!failure) return { call: earlier.call, report: { call: 'reused', readOnly: false } };
      const notice = `The call of ${name} ${failure}. It may have changed something, so it was not made again. Run the tool from the App.`;
      const call = endedCall(input, { status: 'cancelled', reason: notice });
      return { call, report: { call: 'withheld', readOnly: false, notice } };
    },
    async retire() {
      const session = await connection;
      await Promise.all(executions.map(({ call }) => call.outcome));
      await session?.close('a new build was published');
    },
  };
}
