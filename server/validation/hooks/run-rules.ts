import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import PQueue from 'p-queue';
import type { Diagnostic, NativeHook } from '../../../generated/types.ts';
import { diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Location } from '../../diagnostics/location.ts';
import { readFixtures } from '../../fixtures/catalog.ts';
import { refusalOf } from '../../native/hooks/refusal.ts';
import { runNativeHook } from '../../native/hooks/run.ts';
import { readJson } from '../../native/json.ts';
import { locate } from '../locate.ts';
import { unfinishedCheck } from '../merge.ts';
import { checkSyntax, commandFault } from '../syntax.ts';
import type { RunRule } from '../types.ts';
import { judgeRun } from './answers.ts';
import { type Script, scriptsOf } from './command.ts';
import { commandHooks, type Trial, trialsOf } from './trials.ts';

const runAtOnce = 4;
/** Hosts wait ten minutes by default, and nobody waits that long for a check. */
const longestRunMs = 20_000;

function placeOf(root: string, { source, pointer }: NativeHook): Location {
  const file = join(root, source);
  if (!pointer || !existsSync(file)) return { sourcePath: source, line: 1 };
  return locate(readJson(source, readFileSync(file)), `${pointer}/command`);
}

/** The first finding of each kind, over all of a hook's fixtures. */
async function tryHook(
  root: string,
  hook: NativeHook,
  trials: readonly Trial[],
  signal: AbortSignal,
): Promise<Diagnostic[]> {
  const found = new Map<string, Diagnostic>();
  for (const { fixture, envelope } of trials) {
    if (signal.aborted) break;
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), longestRunMs);
    const run = await runNativeHook({
      root,
      hook,
      envelope,
      signal: AbortSignal.any([signal, limit.signal]),
    }).finally(() => clearTimeout(timer));
    // The static rules report a script that is absent, misplaced or not executable.
    const isReported = run.missing ? run.missing.cause !== 'program' : run.process.exitCode === 126;
    if (signal.aborted || (isReported && scriptsOf(hook).length > 0)) break;
    for (const finding of judgeRun(hook, run)) {
      const key = finding.code + finding.severity;
      if (!found.has(key)) found.set(key, { ...finding, message: `On ${fixture}: ${finding.message}` });
    }
    // The next fixture would be as slow.
    if (run.process.ending !== 'exited' || run.pipeOpenMs > 0) break;
  }
  return [...found.values()].map((finding) => ({ ...finding, ...placeOf(root, hook) }));
}

const runHooks: RunRule = async ({ root, manifest }, hosts, signal, projectRoot) => {
  const fixtures = readFixtures(projectRoot, manifest);
  const parsed = new Map<string, Promise<Diagnostic[]>>();
  const parse = (script: Pick<Script, 'path' | 'interpreter'>): Promise<Diagnostic[]> => {
    const key = `${script.interpreter} ${script.path}`;
    const result = parsed.get(key) ?? checkSyntax(root, script, signal);
    parsed.set(key, result);
    return result;
  };

  async function syntaxOf(hook: NativeHook): Promise<Diagnostic[]> {
    const { command = '', args, shell, pointer } = hook;
    // The compiler has parsed what it emits.
    if (pointer === '' || shell === 'powershell') return [];
    const fault = args ? undefined : await commandFault(command, root, signal);
    if (fault) return [diagnostic('AB5130', `The command has a syntax error: ${fault}`, placeOf(root, hook))];
    return (await Promise.all(scriptsOf(hook).map(parse))).flat();
  }

  async function check(hook: NativeHook): Promise<Diagnostic[]> {
    const faults = await syntaxOf(hook);
    // An option that the user has yet to set is no mistake, and the static rules report the other refusals.
    const trials = refusalOf(hook, process.env) ? [] : trialsOf(hook, fixtures);
    const found = faults.length > 0 ? faults : await tryHook(root, hook, trials, signal);
    return found.map((finding) => ({ ...finding, hosts: [hook.host] }));
  }

  const copiedScripts = manifest.executables.scripts.filter(({ path }) => !/\.[cm]?js$/.test(path));
  const checks = [
    ...commandHooks(manifest)
      .filter(({ host }) => hosts.includes(host))
      .map((hook) => () => check(hook)),
    ...copiedScripts.map(
      ({ path }) =>
        () =>
          parse({ path }),
    ),
  ];
  const found = await new PQueue({ concurrency: runAtOnce }).addAll(
    checks.map(
      (each) => async () =>
        signal.aborted ? [] : each().catch((error: unknown) => [unfinishedCheck(error)]),
    ),
  );
  return found.flat();
};

export const hookRunRules: readonly RunRule[] = [runHooks];
