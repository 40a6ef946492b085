import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import which from 'which';
import type { InspectorStatus } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { openScratch } from '../../base/files/scratch.ts';
import { hideCredentials } from '../../base/files/secrets.ts';
import { listen } from '../../base/net/listen.ts';
import { type PipedProcess, startPipedProcess } from '../../base/processes/runner.ts';
import type { ProtocolSession } from './session.ts';

/** The user's own MCP Inspector. One runs at a time. */
export interface Inspector {
  status(): InspectorStatus;
  /** Ends one that runs for another session. It runs until its session closes, which keeps the epoch for it. */
  launch(session?: ProtocolSession): Promise<InspectorStatus>;
  close(): Promise<void>;
}

const startTimeoutMs = 30_000;
const missing = 'MCP Inspector is not installed in this project or on PATH.';
const announcement = /running at:\s+(http:\/\/(?:localhost|127\.0\.0\.1):\d+\S*)\s/;

/** The Inspector refuses port 0. */
async function freePort(): Promise<string> {
  const { server, origin } = await listen(0);
  await once(server.close(), 'close');
  return new URL(origin).port;
}

function announcedUrl(child: PipedProcess): Promise<string> {
  let output = '';
  return new Promise((resolve, reject) => {
    function fail(how: string): void {
      const frame = hideCredentials(output, '[REDACTED]').trim();
      reject(new DiagnosticError('AB8112', `MCP Inspector ${how}.`, frame ? { frame } : {}));
    }
    for (const pipe of [child.stdout, child.stderr])
      pipe?.setEncoding('utf8').on('data', (text: string) => {
        output += stripVTControlCharacters(text);
        const url = announcement.exec(output)?.[1];
        if (url) resolve(url);
        output = output.slice(-2000);
      });
    setTimeout(fail, startTimeoutMs, `did not start in ${startTimeoutMs / 1000} s`).unref();
    child.ended.then(
      ({ exitCode, signal }) => fail(`ended (${signal ?? `code ${exitCode}`}) before it was ready`),
      (error: unknown) => fail(`could not start (${errorMessage(error)})`),
    );
  });
}

export function createInspector(projectRoot: string): Inspector {
  let current: { sessionId?: string; url?: string; stop: AbortController; ready: Promise<void> } | undefined;
  let over: Promise<unknown> = Promise.resolve();

  function find(): string | null {
    const path = [join(projectRoot, 'node_modules/.bin'), process.env.PATH].join(delimiter);
    return which.sync('mcp-inspector', { path, nothrow: true });
  }

  function status(): InspectorStatus {
    if (current)
      return { state: current.url ? 'running' : 'starting', url: current.url, sessionId: current.sessionId };
    return find() ? { state: 'idle' } : { state: 'unavailable', diagnostic: diagnostic('AB8113', missing) };
  }

  /** Resolves when the Inspector has ended. */
  async function run(
    command: string,
    session: ProtocolSession | undefined,
    signal: AbortSignal,
    onUrl: (url: string) => void,
  ): Promise<void> {
    const [scratch, port] = await Promise.all([openScratch(), freePort()]);
    const release = session?.hold();
    try {
      if (signal.aborted) throw new DiagnosticError('AB8112', 'MCP Inspector was stopped before it started.');
      const args: string[] = [];
      if (session) {
        const { transport: type, omitted: _omitted, ...launch } = session.config();
        const file = join(scratch.path(), 'mcp.json');
        const mcpServers = { [session.describe().binding.serverName]: { type, ...launch } };
        writeFileSync(file, JSON.stringify({ mcpServers }));
        args.push('--config', file);
      }
      const ports = { CLIENT_PORT: port, MCP_SANDBOX_PORT: '0', MCP_APP_ORIGIN_PORT: '0' };
      const guards = { HOST: '127.0.0.1', MCP_AUTO_OPEN_ENABLED: 'false', DANGEROUSLY_OMIT_AUTH: undefined };
      const env = { ...process.env, ...ports, ...guards };
      const child = startPipedProcess({ command, args, cwd: projectRoot, env });
      signal.addEventListener('abort', child.stop);
      await announcedUrl(child)
        .then(onUrl, (error: unknown) => {
          child.stop();
          throw error;
        })
        .finally(() => child.ended.catch(() => undefined));
    } finally {
      release?.();
      await scratch.remove();
    }
  }

  function start(session: ProtocolSession | undefined): NonNullable<typeof current> {
    const command = find();
    if (!command) throw new DiagnosticError('AB8113', missing);
    current?.stop.abort();
    const stop = new AbortController();
    const signal = AbortSignal.any([stop.signal, ...(session ? [session.closed] : [])]);
    const ready = new Promise<void>((resolve, reject) => {
      const onUrl = (url: string): void => {
        started.url = url;
        resolve();
      };
      over = over
        .then(() => run(command, session, signal, onUrl))
        .finally(() => {
          if (current === started) current = undefined;
        })
        .catch(reject);
    });
    const started: NonNullable<typeof current> = { sessionId: session?.id, stop, ready };
    return started;
  }

  return {
    status,
    async launch(session) {
      if (!current || current.sessionId !== session?.id) current = start(session);
      await current.ready;
      return status();
    },
    async close() {
      current?.stop.abort();
      await over;
    },
  };
}
