import { randomBytes } from 'node:crypto';
import which from 'which';
import type {
  Host,
  HostAvailability,
  HostSession,
  HostSessionLaunch,
  HostSessionList,
  TerminalSize,
} from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { markedAs } from '../../base/processes/groups.ts';
import type { Recorder } from '../../base/trace/recorder.ts';
import type { TraceDraft } from '../../base/trace/types.ts';
import { allHosts, getHost } from '../../hosts/index.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import type { Project } from '../../plugin/artifact/types.ts';
import type { Adoption } from '../adoption/adoption.ts';
import type { DevInstalls } from '../installs/service.ts';
import type { SessionAliases } from '../receipts/aliases.ts';
import { Terminal } from './terminal.ts';

export interface Terminals {
  list(): Promise<HostSessionList>;
  launch(request: HostSessionLaunch): Promise<HostSession>;
  restart(id: string, size: TerminalSize): Promise<HostSession>;
  get(id: string): Terminal;
  delete(id: string): void;
  close(): Promise<void>;
}

const maxLive = 4;
const maxEnded = 16;
const noPty = 'The module @lydell/node-pty cannot load. Install it in the project.';
const loadPty = () => import('@lydell/node-pty').catch(() => undefined);

interface Deps {
  readonly adoption: Adoption;
  readonly project: Project;
  readonly installs: DevInstalls;
  readonly aliases: SessionAliases;
  readonly recorder: Recorder;
}

/** What Trace says of the state that a terminal has just entered. */
function changeOf(session: HostSession): Pick<TraceDraft, 'kind' | 'summary' | 'status' | 'details'> {
  const { host, state, exitCode, signal } = session;
  const name = labelOf(host);
  if (state === 'running') return { kind: 'session.started', summary: `${name} started in a terminal` };
  const details = { exitCode, signal };
  if (state === 'terminated')
    return { kind: 'session.terminated', summary: `${name} was terminated`, details };
  return {
    kind: 'session.exited',
    summary: signal ? `${name} was ended by ${signal}` : `${name} exited with ${exitCode}`,
    status: exitCode === 0 ? 'ok' : 'error',
    details,
  };
}

export function openTerminals({ adoption, project, installs, aliases, recorder }: Deps): Terminals {
  const { AGENT_BUNDLE_AGENT_API_TOKEN: _withheld, ...env } = process.env;
  const terminals = new Map<string, Terminal>();
  const all = () => [...terminals.values()];
  let closed = false;
  const detach = aliases.onAttached((id, traceSessionId) => terminals.get(id)?.update({ traceSessionId }));
  const stopFollowing = adoption.onAdopted(
    () => void installs.settled().then(followInstalls, followInstalls),
  );

  /** Tells each running terminal of its host's new epoch, and of any step that its user must take to get all of it. */
  function followInstalls(): void {
    for (const terminal of all().filter(({ running }) => running)) {
      const { host, authority, startedAt } = terminal.session;
      const step = installs.step(host);
      if (step && step.changedAt > startedAt && step !== terminal.session.step) terminal.update({ step });
      const epochId = installs.status(host)?.epochId;
      if (epochId && epochId !== authority.epochId) terminal.update({ authority: { ...authority, epochId } });
    }
  }

  async function availability(host: Host, command: string): Promise<HostAvailability> {
    const refuse = (reason: string) => ({ host, launchable: false, reason });
    if (!(await loadPty())) return refuse(`AB8260 ${noPty}`);
    const executable = await which(command, { nothrow: true, path: env.PATH });
    const state = installs.status(host)?.state;
    if (!executable) return refuse(`Put ${command} on the PATH of the development server.`);
    if (!state) return refuse(`Run agent-bundle dev --install-host ${host}.`);
    if (state !== 'synced')
      return refuse('The development install is not synced. Wait for the build, or see Problems.');
    return { host, launchable: true, executable };
  }

  function trace({ session }: Terminal): void {
    const { id, host, authority } = session;
    recorder.reporter.trace({
      ...changeOf(session),
      source: 'session',
      correlation: { host, epochId: authority.epochId, sessionId: aliases.resolve(id) },
      href: `/sessions?session=${id}`,
    });
  }

  function get(id: string): Terminal {
    const terminal = terminals.get(id);
    if (!terminal) throw new DiagnosticError('AB8262', 'No terminal has that id.');
    return terminal;
  }

  function requireRoom(leaving?: Terminal): void {
    if (closed) throw new DiagnosticError('AB8265', 'The server is closing.');
    if (all().filter((terminal) => terminal.running && terminal !== leaving).length >= maxLive)
      throw new DiagnosticError('AB8264', `${maxLive} terminals are already running.`);
  }

  async function launch(request: HostSessionLaunch, replaced?: Terminal): Promise<HostSession> {
    const { host, prompt, cols, rows } = request;
    const fixed = getHost(host).terminal;
    if (!fixed)
      throw new DiagnosticError('AB8263', `${labelOf(host)} cannot run in a terminal here.`, {
        recovery: 'Start it yourself, outside the Workbench.',
      });
    const pty = await loadPty();
    if (!pty) throw new DiagnosticError('AB8260', noPty);
    const { executable, reason } = await availability(host, fixed.command);
    const install = installs.status(host);
    if (!executable || !install?.epochId)
      throw new DiagnosticError('AB8263', reason ?? 'Nothing is installed yet.');
    if (prompt !== undefined && /\.(cmd|bat)$/i.test(executable)) {
      const message = `${executable} is a batch file, so cmd.exe would run the prompt's text.`;
      const recovery = 'Launch it without a prompt, and type the prompt in the terminal.';
      throw new DiagnosticError('AB8263', message, { recovery });
    }
    if (replaced) {
      // A restart that is refused leaves the old terminal running.
      requireRoom(replaced);
      await replaced.terminate();
    }
    requireRoom();
    const id = `hs_${randomBytes(8).toString('hex')}`;
    // The space keeps a lone word, such as "login", from naming a subcommand.
    const words = prompt === undefined ? [] : [/\s/.test(prompt) ? prompt : `${prompt} `];
    const child = pty.spawn(executable, [...fixed.args, ...words], {
      cols,
      rows,
      name: 'xterm-256color',
      cwd: project.root,
      env: { ...env, ...markedAs(id), AGENT_BUNDLE_DEV_SESSION: id, COLORTERM: 'truecolor' },
    });
    const terminal = new Terminal(child, {
      ...request,
      ...(replaced && { restartOf: replaced.session.id }),
      id,
      state: 'running',
      startedAt: new Date().toISOString(),
      authority: { projectRoot: project.root, epochId: install.epochId, install: install.destination },
    });
    const ended = all().filter(({ running }) => !running);
    for (const old of ended.slice(0, -maxEnded)) terminals.delete(old.session.id);
    terminals.set(id, terminal);
    trace(terminal);
    terminal.once('exit', () => trace(terminal));
    return terminal.session;
  }

  return {
    get,
    list: async () => ({
      hosts: await Promise.all(
        allHosts.flatMap(({ id, terminal }) => (terminal ? availability(id, terminal.command) : [])),
      ),
      sessions: all().map(({ session }) => session),
    }),
    launch,
    restart(id, size) {
      const replaced = get(id);
      const { host, prompt } = replaced.session;
      return launch({ host, ...(prompt && { prompt }), ...size }, replaced);
    },
    delete(id) {
      if (get(id).running)
        throw new DiagnosticError('AB8261', 'The terminal is running. Terminate it first.', { status: 409 });
      terminals.delete(id);
    },
    async close() {
      closed = true;
      detach();
      stopFollowing();
      await Promise.all(all().map((terminal) => terminal.terminate()));
    },
  };
}
