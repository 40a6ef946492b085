import { FitAddon } from '@xterm/addon-fit';
import { Terminal } from '@xterm/xterm';
import type { Client, Diagnostic, HostSession } from '../../../client/browser.ts';
import { plural } from '../../../client/words.ts';
import { answerOf } from '../../shared/connection/connection.ts';
import { fromBase64 } from '../../ui/bytes.ts';
import { withAdoptedStyles } from './adopted-styles.ts';
import '@xterm/xterm/css/xterm.css';

/** A request takes 16 KiB, and a UTF-16 unit is at most three bytes. */
const chunkLength = 5000;
const maxWaiting = 1_000_000;

/**
 * Sends text in order, one request at a time. When `send` gives false, what waits is dropped, since the
 * rest of a command must not arrive without its start. The result says whether the text had room.
 */
function inputQueue(send: (data: string) => Promise<boolean>): (text: string) => boolean {
  let waiting = '';
  let isSending = false;
  async function drain(): Promise<void> {
    isSending = true;
    while (waiting) {
      const splitsPair = (waiting.codePointAt(chunkLength - 1) ?? 0) > 0xffff;
      const data = waiting.slice(0, splitsPair ? chunkLength - 1 : chunkLength);
      waiting = waiting.slice(data.length);
      if (!(await send(data))) waiting = '';
    }
    isSending = false;
  }
  return (text) => {
    if (waiting.length + text.length > maxWaiting) return false;
    waiting += text;
    if (!isSending) void drain();
    return true;
  };
}

export const leaveKey = 'F6';
const maxCells = 500;
const settleMs = 60;
/** A full reset, then bracketed paste: hosts ask for it as they start, which a long backlog no longer holds. */
const freshScreen = '\x1bc\x1b[?2004h';

interface ScreenEvents {
  onSession(session: HostSession): void;
  /** Undefined once a request has gone through again. */
  onFailure(message: string | undefined): void;
}

export interface Screen {
  follow(signal: AbortSignal): Promise<void>;
  focus(): void;
  dispose(): void;
}

/** Draws a session in `element`, and sends it what is typed there. */
export function openScreen(
  element: HTMLElement,
  client: Client,
  sessionId: string,
  events: ScreenEvents,
): Screen {
  const params = { path: { sessionId } };
  const { fontFamily, color, backgroundColor } = getComputedStyle(element);
  const terminal = new Terminal({
    fontFamily,
    fontSize: 13,
    scrollback: 5000,
    minimumContrastRatio: 4.5,
    theme: { foreground: color, background: backgroundColor },
  });
  const fitter = new FitAddon();
  terminal.loadAddon(fitter);
  withAdoptedStyles(() => terminal.open(element));
  terminal.attachCustomKeyEventHandler(({ key }) => key !== leaveKey);
  let isRunning = false;
  let isReplaying = false;

  function report(failure: Diagnostic | undefined): void {
    events.onFailure(failure && `${failure.code} ${failure.message}`);
  }

  const type = inputQueue(async (data) => {
    if (!isRunning) return false;
    const { failure } = await answerOf(
      client.POST('/api/sessions/{sessionId}/input', { params, body: { data } }),
    );
    report(failure);
    return !failure;
  });
  terminal.onData((text) => {
    // Old output holds the host's questions to the terminal, and a second answer would arrive as typing.
    if (isReplaying && text.startsWith('\x1b')) return;
    if (!type(text)) events.onFailure(`Nothing was pasted: the limit is ${plural(maxWaiting, 'character')}.`);
  });

  let resized: Promise<unknown> = Promise.resolve();
  function fit(): void {
    const { cols = 0, rows = 0 } = fitter.proposeDimensions() ?? {};
    if (!cols || !rows) return;
    const body = { cols: Math.min(cols, maxCells), rows: Math.min(rows, maxCells) };
    terminal.resize(body.cols, body.rows);
    resized = resized.then(async () => {
      // A size that is lost is sent again with the next connection.
      if (isRunning) await client.POST('/api/sessions/{sessionId}/resize', { params, body }).catch(() => {});
    });
  }
  let settling: number | undefined;
  function fitSoon(): void {
    clearTimeout(settling);
    settling = window.setTimeout(fit, settleMs);
  }
  const observer = new ResizeObserver(fitSoon);
  observer.observe(element);

  const draw = (data: string | Uint8Array): Promise<void> =>
    new Promise((done) => terminal.write(data, done));

  return {
    async follow(signal) {
      let isNew = true;
      const messages = client.stream('/api/sessions/{sessionId}/stream', {
        params,
        signal,
        onConnection() {
          isNew = true;
        },
      });
      for await (const { data: message, error } of messages) {
        if (error) return report(error.diagnostic);
        if (message.type === 'output') {
          isReplaying = message.replayed === true;
          // Waiting for each write leaves a flood with the server, which bounds it.
          await draw(fromBase64(message.data));
          isReplaying = false;
          continue;
        }
        const { session } = message;
        isRunning = session.state === 'running';
        events.onSession(session);
        if (!isNew) continue;
        isNew = false;
        // Each connection starts with the backlog, which the host drew for the size that it knows.
        await draw(freshScreen);
        terminal.resize(session.cols, session.rows);
        fitSoon();
      }
    },
    focus: () => terminal.focus(),
    dispose() {
      observer.disconnect();
      clearTimeout(settling);
      terminal.dispose();
    },
  };
}
