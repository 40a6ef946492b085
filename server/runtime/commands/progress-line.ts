import type { Progress, RenderEvent } from '../../../generated/types.ts';
import { leavesOf } from '../document/document.ts';

export interface ProgressLine {
  show(event: RenderEvent): void;
  clear(): void;
}

const eraseLine = '\r\x1b[2K';

function progressIn(event: RenderEvent): Progress | undefined {
  if (event.type === 'progress') return event;
  if (event.type === 'error') return undefined;
  return leavesOf(event.document.root).find((node) => node.kind === 'progress');
}

/** One line of a terminal that holds the latest progress. It is on stderr, so a pipe never gets it. */
export function openProgressLine(): ProgressLine | undefined {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return undefined;
  let isShown = false;
  return {
    show(event) {
      const progress = progressIn(event);
      if (!progress) return;
      const { completed, total, message = '' } = progress;
      const count = total === undefined ? completed : `${completed}/${total}`;
      const line = `[${count}] ${message.slice(0, 1024).replace(/\p{Cc}+/gu, ' ')}`;
      // With wrapping off, a long line stays on the one row that the next erases.
      stderr.write(`${eraseLine}\x1b[?7l${line}\x1b[?7h`);
      isShown = true;
    },
    clear() {
      if (isShown) stderr.write(eraseLine);
      isShown = false;
    },
  };
}
