import type {
  Manifest,
  McpExecutable,
  McpServerChoice,
  McpSessionList,
  McpSessionRequest,
  Target,
} from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import type { Recorder } from '../../base/trace/recorder.ts';
import { launchAs } from '../../live/proxy/launch.ts';
import type { EpochLease, Project } from '../../plugin/artifact/types.ts';
import { createInspector, type Inspector } from './inspector.ts';
import { createSession, type ProtocolSession } from './session.ts';

export interface McpSessions {
  open(request: McpSessionRequest): Promise<ProtocolSession>;
  /** Throws AB8015 when there is none. */
  get(id: string): ProtocolSession;
  list(): McpSessionList;
  readonly inspector: Inspector;
  /** Closes them all. */
  close(): Promise<void>;
}

const maxSessions = 16;
const defaultTimeoutMs = 30_000;

function choices({ executables }: Manifest): McpServerChoice[] {
  const found = new Map<string, McpServerChoice>();
  for (const { name, hosts, remote } of executables.mcpServers) {
    const known = found.get(name) ?? { name, transport: remote?.transport ?? 'stdio', targets: [] };
    found.set(name, { ...known, targets: [...known.targets, ...hosts] });
  }
  return [...found.values()];
}

function findServer(manifest: Manifest, request: McpSessionRequest): [McpExecutable, Target] {
  const { serverName } = request;
  for (const server of manifest.executables.mcpServers) {
    const target = request.target ?? server.hosts[0];
    if (server.name === serverName && target && server.hosts.includes(target)) return [server, target];
  }
  const known = choices(manifest).map(({ name, targets }) => `${name} (${targets.join(', ')})`);
  const wanted = `"${serverName}"${request.target ? ` for ${request.target}` : ''}`;
  const message = `The epoch has no server ${wanted}. It has: ${known.join(', ') || 'none'}.`;
  throw new DiagnosticError('AB8015', message);
}

interface Deps {
  readonly project: Project;
  readonly recorder: Recorder;
  /** The folder that servers take for the user's project. */
  readonly workspacePath?: string;
}

export function openMcpSessions({ project, recorder, workspacePath = project.root }: Deps): McpSessions {
  const sessions = new Map<string, ProtocolSession>();
  const leaving = new Set<Promise<void>>();
  const inspector = createInspector(project.root);
  let isClosing = false;

  function makeRoom(): void {
    if (isClosing) throw new DiagnosticError('AB8014', 'The dev server is closing.');
    if (sessions.size < maxSessions) return;
    const [unused] = [...sessions.values()]
      .filter((session) => session.idleSince() !== undefined)
      .sort((a, b) => Number(a.idleSince()) - Number(b.idleSince()));
    if (!unused) throw new DiagnosticError('AB8014', `All ${maxSessions} Protocol sessions are in use.`);
    sessions.delete(unused.id);
    void unused.close('it made way for a new one');
  }

  function admit(lease: EpochLease, request: McpSessionRequest): ProtocolSession {
    const { serverName, revision = 'auto', timeoutMs = defaultTimeoutMs, offersSampling = false } = request;
    const [server, target] = findServer(lease.manifest, request);
    const launch = launchAs(lease, server, { target }, project.root, workspacePath);
    makeRoom();
    const binding = { epochId: lease.epoch.id, target, serverName };
    const { reporter } = recorder;
    const session = createSession({
      binding,
      lease,
      launch,
      revision,
      timeoutMs,
      offersSampling,
      reporter,
      workspacePath,
    });
    sessions.set(session.id, session);
    session.closed.addEventListener('abort', () => {
      const gone = session.close().finally(() => leaving.delete(gone));
      leaving.add(gone);
      sessions.delete(session.id);
    });
    return session;
  }

  return {
    inspector,
    async open(request) {
      const { epochId } = request;
      const lease = project.lease(epochId);
      if (!lease) {
        const message = epochId ? `The epoch ${epochId} is not retained.` : 'Nothing is built yet.';
        throw new DiagnosticError('AB8018', message);
      }
      let session: ProtocolSession | undefined;
      try {
        session = admit(lease, request);
        await session.restart();
        return session;
      } catch (error) {
        await session?.close('it did not open');
        lease.release();
        throw error;
      }
    },
    get(id) {
      const session = sessions.get(id);
      if (!session) throw new DiagnosticError('AB8015', `There is no Protocol session ${id}.`);
      return session;
    },
    list() {
      const active = project.active();
      return {
        sessions: [...sessions.values()].reverse().map((session) => session.describe()),
        epochId: active?.epoch.id,
        servers: active ? choices(active.manifest) : [],
      };
    },
    async close() {
      isClosing = true;
      const closing = [...sessions.values()].map((session) => session.close('the dev server stopped'));
      await Promise.all([...closing, ...leaving, inspector.close()]);
    },
  };
}
