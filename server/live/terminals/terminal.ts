import { EventEmitter, once } from 'node:events';
import { constants } from 'node:os';
import type { IPty } from '@lydell/node-pty';
import type { HostSession, HostSessionMessage, TerminalSize } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { sizeText } from '../../base/limits.ts';
import { guardGroup, hasGroups, stopGroup } from '../../base/processes/groups.ts';
import { openInput } from './input.ts';

const backlogBytes = 256 * 1024;
const inputBytes = 16 * 1024;
const graceMs = 2000;

function signalName(signal: number): string {
  return Object.entries(constants.signals).find(([, number]) => number === signal)?.[0] ?? `SIG${signal}`;
}

/** One host process and its latest output. Readers hold only an offset, so a slow one costs no memory. */
export class Terminal extends EventEmitter {
  session: HostSession;
  readonly pid: number;
  readonly ended: Promise<unknown> = once(this, 'exit');
  readonly #pty: IPty;
  readonly #type: (text: string) => void;
  #backlog = Buffer.alloc(0);
  #written = 0;
  #delivered = 0;
  #stopping = false;

  constructor(pty: IPty, session: HostSession) {
    super();
    this.setMaxListeners(0);
    this.#pty = pty;
    this.#type = openInput(pty);
    this.pid = pty.pid;
    this.session = { ...session, pid: pty.pid };
    guardGroup(this, session.id, { endsDaemons: true });
    pty.onData((text) => {
      const bytes = Buffer.from(text);
      this.#written += bytes.length;
      this.#backlog = Buffer.concat([this.#backlog, bytes]).subarray(-backlogBytes);
      this.emit('change');
    });
    pty.onExit(({ exitCode, signal }) => {
      delete this.session.pid;
      const state = this.#stopping ? 'terminated' : 'exited';
      this.update({
        state,
        endedAt: new Date().toISOString(),
        ...(signal ? { signal: signalName(signal) } : { exitCode }),
      });
      this.emit('exit');
    });
  }

  get running(): boolean {
    return this.session.state === 'running';
  }

  update(change: Partial<HostSession>): void {
    this.session = { ...this.session, ...change };
    this.emit('change');
  }

  kill(signal: NodeJS.Signals): void {
    this.#pty.kill(hasGroups ? signal : undefined);
  }

  #requireRunning(): void {
    if (!this.running) throw new DiagnosticError('AB8261', 'The terminal has ended.', { status: 409 });
  }

  write(data: string): void {
    if (Buffer.byteLength(data) > inputBytes)
      throw new DiagnosticError('AB8261', `The input is over ${sizeText(inputBytes)}.`);
    this.#requireRunning();
    this.#type(data);
  }

  resize(size: TerminalSize): void {
    this.#requireRunning();
    this.#pty.resize(size.cols, size.rows);
    this.update(size);
  }

  async terminate(): Promise<HostSession> {
    if (!this.running) return this.session;
    this.#stopping = true;
    stopGroup(this, 'SIGTERM');
    const timer = setTimeout(() => stopGroup(this, 'SIGKILL'), graceMs);
    await this.ended;
    clearTimeout(timer);
    return this.session;
  }

  async *follow(signal: AbortSignal): AsyncGenerator<HostSessionMessage> {
    let read = 0;
    let told: HostSession | undefined;
    while (!signal.aborted) {
      if (told !== this.session) {
        told = this.session;
        yield { type: 'state', session: told };
      } else if (read < this.#written) {
        const oldest = this.#written - this.#backlog.length;
        const from = Math.max(read, oldest);
        const replayed = from < this.#delivered;
        read = replayed ? this.#delivered : this.#written;
        this.#delivered = read;
        const data = this.#backlog.toString('base64', from - oldest, read - oldest);
        yield { type: 'output', data, ...(replayed && { replayed }) };
      } else if (this.running) await once(this, 'change', { signal }).catch(() => {});
      else return yield { type: 'end', session: told };
    }
  }
}
