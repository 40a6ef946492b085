import { EventEmitter, once } from 'node:events';
import type { IPty } from '@lydell/node-pty';
import type { HostSession, HostSessionMessage, TerminalSize } from '../../generated/types.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { guardGroup, hasGroups, signalGroup } from '../processes/groups.ts';

const backlogBytes = 256 * 1024;
const inputBytes = 16 * 1024;
const graceMs = 2000;

/** One host process and its latest output. Readers hold only an offset, so a slow one costs no memory. */
export class Terminal extends EventEmitter {
  session: HostSession;
  readonly pid: number;
  readonly ended: Promise<unknown> = once(this, 'exit');
  readonly #pty: IPty;
  #backlog = Buffer.alloc(0);
  #written = 0;
  #stopping = false;

  constructor(pty: IPty, session: HostSession) {
    super();
    this.setMaxListeners(0);
    this.#pty = pty;
    this.pid = pty.pid;
    this.session = { ...session, pid: pty.pid };
    guardGroup(this);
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
        ...(signal ? { signal: String(signal) } : { exitCode }),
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

  #live(): IPty {
    if (this.running) return this.#pty;
    throw new DiagnosticError('AB8261', 'The session has ended.', { status: 409 });
  }

  write(data: string): void {
    if (Buffer.byteLength(data) > inputBytes)
      throw new DiagnosticError('AB8261', 'The input is over 16 KiB.');
    this.#live().write(data);
  }

  resize(size: TerminalSize): void {
    this.#live().resize(size.cols, size.rows);
    this.update(size);
  }

  async terminate(): Promise<HostSession> {
    if (!this.running) return this.session;
    this.#stopping = true;
    signalGroup(this, 'SIGTERM');
    const timer = setTimeout(() => signalGroup(this, 'SIGKILL'), graceMs);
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
        const data = this.#backlog.subarray(read - this.#written).toString('base64');
        read = this.#written;
        yield { type: 'output', data };
      } else if (this.running) await once(this, 'change', { signal }).catch(() => {});
      else return yield { type: 'end', session: told };
    }
  }
}
