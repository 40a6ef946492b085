import { exitCodes, isExitCode, type ScriptOptions } from '../commands/contract.ts';
import type { ScriptProps } from '../commands/define.ts';
import { present } from '../commands/present.ts';
import { openSession, type Session } from '../commands/session.ts';
import { InvalidResult, messageOf } from '../errors.ts';
import { openScope } from '../request/scope.ts';
import type { LoadedRoute } from '../route.ts';

async function loadScript(session: Session, module: string): Promise<(props: ScriptProps) => unknown> {
  const script = await session.load(module);
  if (typeof script === 'function') return (props) => script(props);
  throw new Error('A script must default-export a function.');
}

/** A `.ts` script owns its arguments and its output, has no time limit, and ends as any Node program does. */
export async function runPlainScript(options: ScriptOptions): Promise<void> {
  const session = openSession(options);
  const scope = openScope(options, session.facts(options.routeId, 'script'), session.signal, session.observe);
  const argv = process.argv.slice(2);
  try {
    scope.kernel({ kind: 'execute.start', phase: 'execute' });
    const script = await scope.run(() => loadScript(session, options.module));
    scope.kernel({ kind: 'handler.start', phase: 'handler' });
    const endHandler = scope.time('handler');
    const returned = await scope.run(() => script({ argv, signal: scope.context.signal }));
    scope.kernel({
      kind: 'handler.outcome',
      phase: 'handler',
      outcome: 'continue',
      durationMs: endHandler(),
    });
    await scope.finishState();
    const exitCode = returned ?? Number(process.exitCode ?? 0);
    if (!isExitCode(exitCode)) {
      throw new InvalidResult('A plain script returns an exit code from 0 to 255, or nothing.');
    }
    session.settle(exitCode);
  } catch (error) {
    if (session.signal.aborted) return;
    const message = messageOf(error);
    const kind = error instanceof InvalidResult ? 'invalid-result' : 'threw';
    const stack = error instanceof Error ? error.stack : undefined;
    await scope.finishState().catch(() => {});
    scope.abort(error);
    session.observe?.({ type: 'command', failure: { kind, message, stack } });
    process.stderr.write(`error: ${message}\n`);
    session.exit(exitCodes.failure);
  }
}

/** A `.tsx` script gets every argument but `--json` and `--ndjson`, and those too after `--`. */
export async function runRenderedScript(options: ScriptOptions): Promise<void> {
  const session = openSession(options);
  const written = process.argv.slice(2);
  const end = written.includes('--') ? written.indexOf('--') : written.length;
  const formats = (['json', 'ndjson'] as const).filter((name) => written.slice(0, end).includes(`--${name}`));
  const argv = written.filter((word, index) => index >= end || !/^--(nd)?json$/.test(word));
  if (formats.length > 1) {
    process.stderr.write('error: --json and --ndjson cannot be used together\n');
    return session.exit(exitCodes.usage);
  }
  const exitCode = await present(options, session, {
    routeId: options.routeId,
    surface: 'script',
    format: formats[0] ?? 'default',
    isRendered: true,
    async load() {
      const script = await loadScript(session, options.module);
      const handler: LoadedRoute['handler'] = (_input, { signal }) => script({ argv, signal });
      return { route: { kind: 'script', config: {}, handler }, input: {} };
    },
  });
  session.exit(exitCode);
}
