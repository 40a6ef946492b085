import { exitCodes, isExitCode, type ScriptOptions } from '../commands/contract.ts';
import type { ScriptProps } from '../commands/define.ts';
import { present } from '../commands/present.ts';
import { openProcess } from '../commands/process.ts';
import { InvalidResult, messageOf } from '../errors.ts';
import { loadDefault } from '../request/load-module.ts';
import { openScope } from '../request/scope.ts';
import type { LoadedRoute } from '../route.ts';

async function loadScript({ root, module }: ScriptOptions): Promise<(props: ScriptProps) => unknown> {
  const script = await loadDefault(root, module);
  if (typeof script === 'function') return (props) => script(props);
  throw new Error('A script must default-export a function.');
}

/** A `.ts` script owns its arguments and its output, has no time limit, and ends as any Node program does. */
export async function runPlainScript(options: ScriptOptions): Promise<void> {
  const running = openProcess(options);
  const scope = openScope(options, running.facts(options.routeId, 'script'), running.signal, running.observe);
  const argv = process.argv.slice(2);
  try {
    scope.kernel({ kind: 'execute.start', phase: 'execute' });
    const script = await scope.run(() => loadScript(options));
    const handle = (): unknown => script({ argv, signal: scope.context.signal });
    const returned = await scope.handle(handle, () => 'continue');
    await scope.finishState();
    const exitCode = returned ?? Number(process.exitCode ?? 0);
    if (!isExitCode(exitCode)) {
      throw new InvalidResult('A plain script returns an exit code from 0 to 255, or nothing.');
    }
    running.settle(exitCode);
  } catch (error) {
    if (running.signal.aborted) return;
    const message = messageOf(error);
    const kind = error instanceof InvalidResult ? 'invalid-result' : 'threw';
    const stack = error instanceof Error ? error.stack : undefined;
    await scope.finishState().catch(() => {});
    scope.abort(error);
    running.observe?.({ type: 'command', failure: { kind, message, stack } });
    process.stderr.write(`error: ${message}\n`);
    running.exit(exitCodes.failure);
  }
}

/** A `.tsx` script gets every argument but `--json` and `--ndjson`, and those too after `--`. */
export async function runRenderedScript(options: ScriptOptions): Promise<void> {
  const running = openProcess(options);
  const written = process.argv.slice(2);
  const end = written.includes('--') ? written.indexOf('--') : written.length;
  const formats = (['json', 'ndjson'] as const).filter((name) => written.slice(0, end).includes(`--${name}`));
  const argv = written.filter((word, index) => index >= end || !/^--(nd)?json$/.test(word));
  if (formats.length > 1) {
    process.stderr.write('error: --json and --ndjson cannot be used together\n');
    return running.exit(exitCodes.usage);
  }
  const exitCode = await present(options, running, {
    routeId: options.routeId,
    surface: 'script',
    format: formats[0] ?? 'default',
    isRendered: true,
    async load() {
      const script = await loadScript(options);
      const handler: LoadedRoute['handler'] = (_input, { signal }) => script({ argv, signal });
      return { route: { kind: 'script', config: {}, handler }, input: {} };
    },
  });
  running.exit(exitCode);
}
