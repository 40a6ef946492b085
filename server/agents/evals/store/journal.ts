import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { EvalEvent, EvalPlan, EvalProgress, EvalSample } from '../../../../generated/types.ts';
import { validateEvalEvent } from '../../../../generated/validators/eval-event.ts';
import { DiagnosticError, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { isRunning } from '../../../base/files/lock.ts';
import { tryParseJson } from '../../../base/json.ts';
import { writeRecord } from './records.ts';

export const planFile = 'plan.json';
export const eventsFile = 'events.ndjson';

const pollMs = 100;
/** A process id can pass to another program, so an owner also has to show signs of life. */
const silenceMs = 60_000;
const tailBytes = 128 * 1024;

export const isLast = ({ type }: EvalEvent): boolean => type.startsWith('run.') && type !== 'run.started';

function noProgress(total: number): EvalProgress {
  return { total, finished: 0, reused: 0, passed: 0, failed: 0, inconclusive: 0, ungraded: 0 };
}

/** The whole lines of a growing file from a byte offset. A negative one counts from the end, and gives the last line. */
function readLines(path: string, offset: number): { lines: string[]; end: number } {
  if (!existsSync(path)) return { lines: [], end: 0 };
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const start = offset < 0 ? Math.max(0, size + offset) : offset;
    const bytes = Buffer.alloc(Math.max(0, size - start));
    readSync(file, bytes, { position: start });
    const whole = bytes.lastIndexOf('\n') + 1;
    const lines = bytes.toString('utf8', 0, whole).split('\n').slice(0, -1);
    return { lines: offset < 0 ? lines.slice(-1) : lines, end: start + whole };
  } finally {
    closeSync(file);
  }
}

interface JournalWriter {
  readonly progress: EvalProgress;
  append(event: Omit<EvalEvent, 'sequence' | 'at' | 'progress'>): void;
  /** Without a last event before it, the run is interrupted. */
  release(): void;
}

/** One run's folder. Its owner appends to it, and any process may read it or ask for a stop. */
export class Journal {
  readonly folder: string;
  readonly plan: EvalPlan;

  constructor(folder: string, plan: EvalPlan) {
    this.folder = folder;
    this.plan = plan;
  }

  begin(onCancel?: () => void): JournalWriter {
    const [owner, events, cancel] = [this.#path('owner'), this.#path(eventsFile), this.#path('cancel')];
    const progress = noProgress(this.plan.total);
    let sequence = 0;
    let wholeBytes = 0;
    const append: JournalWriter['append'] = (event) => {
      const next = { ...progress };
      if (event.sample) {
        next.finished++;
        next[event.sample.status]++;
        if (event.sample.reused) next.reused++;
      }
      const at = new Date().toISOString();
      const line = `${JSON.stringify({ sequence: sequence + 1, at, ...event, progress: next } satisfies EvalEvent)}\n`;
      try {
        appendFileSync(events, line);
      } catch (error) {
        // A full disk takes half a line, and the next event would be joined to it.
        if (existsSync(events)) truncateSync(events, wholeBytes);
        throw error;
      }
      sequence++;
      wholeBytes += Buffer.byteLength(line);
      Object.assign(progress, next);
    };
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(owner, String(process.pid));
    append({ type: 'run.started' });
    // The plan comes last, since it is what makes the run visible.
    writeRecord(this.#path(planFile), this.plan);
    const timer = setInterval(() => {
      try {
        utimesSync(owner, new Date(), new Date());
        if (existsSync(cancel)) onCancel?.();
      } catch {
        // The folder was deleted, so nobody can see this run any more.
        onCancel?.();
      }
    }, pollMs);
    return {
      progress,
      append,
      release() {
        clearInterval(timer);
        for (const path of [owner, cancel]) rmSync(path, { force: true });
      },
    };
  }

  /** Refuses a run that is under way. */
  ended(): this {
    if (isLast(this.latest())) return this;
    throw new DiagnosticError('AB9004', `The run ${this.plan.id} is still under way.`);
  }

  requestCancel(): void {
    if (!isLast(this.latest())) writeFileSync(this.#path('cancel'), '');
  }

  /** The newest event, whatever the journal's length. */
  latest(): EvalEvent {
    const { events } = this.#read(-tailBytes);
    return events.at(-1) ?? this.#interruption(undefined);
  }

  events(): EvalEvent[] {
    return this.#read(0).events;
  }

  samples(): EvalSample[] {
    return this.events().flatMap(({ sample }) => sample ?? []);
  }

  async *follow(after: number, signal?: AbortSignal): AsyncGenerator<EvalEvent> {
    let previous: EvalEvent | undefined;
    for (let offset = 0; !signal?.aborted; await delay(pollMs)) {
      const { events, end } = this.#read(offset, previous);
      offset = end;
      for (const event of events) {
        previous = event;
        if (event.sequence > after || isLast(event)) yield event;
        if (isLast(event)) return;
      }
    }
  }

  #path(name: string): string {
    return join(this.folder, name);
  }

  #isOwned(): boolean {
    try {
      const pid = Number(readFileSync(this.#path('owner'), 'utf8'));
      return pid > 0 && isRunning(pid) && Date.now() - statSync(this.#path('owner')).mtimeMs < silenceMs;
    } catch {
      return false;
    }
  }

  #interruption(previous: EvalEvent | undefined): EvalEvent {
    const { sequence = 0, at = this.plan.createdAt, progress = noProgress(this.plan.total) } = previous ?? {};
    const message = `The run was interrupted after ${progress.finished} of ${progress.total} samples.`;
    const recovery = `Its finished samples are kept. Go on with \`agent-bundle retry ${this.plan.id}\`.`;
    return {
      sequence: sequence + 1,
      type: 'run.failed',
      at,
      progress,
      interrupted: true,
      diagnostic: diagnostic('AB9005', message, { recovery }),
    };
  }

  #read(offset: number, previous?: EvalEvent): { events: EvalEvent[]; end: number } {
    // Asked first, because an owner writes its last event before it lets go.
    const isOwned = this.#isOwned();
    const { lines, end } = readLines(this.#path(eventsFile), offset);
    const events = lines.map((line) => {
      const event = tryParseJson(line);
      if (validateEvalEvent(event)) return event;
      throw new DiagnosticError('AB8078', `${this.#path(eventsFile)} is damaged.`);
    });
    const newest = events.at(-1) ?? previous;
    if (!isOwned && !(newest && isLast(newest))) events.push(this.#interruption(newest));
    return { events, end };
  }
}
