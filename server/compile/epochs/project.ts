import { existsSync } from 'node:fs';
import { basename, relative, sep } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BuildAttempt, Diagnostic, ProjectStatus } from '../../../generated/types.ts';
import { diagnostic, failureDiagnostic } from '../../base/diagnostics/diagnostic.ts';
import { ensureWorkDirectory, workPath } from '../../base/files/work-directory.ts';
import { SourceWatcher } from '../../base/source/watcher.ts';
import type { Reporter } from '../../base/trace/types.ts';
import type { Project } from '../../plugin/artifact/types.ts';
import { type ChildPool, untilAborted } from '../pool/pool.ts';
import type { Builder, BuilderOptions } from '../types.ts';
import { describeApplication } from './application.ts';
import { type BuildHistory, projectStatus, reportBuildEnd, reportBuildStart } from './build-report.ts';
import { openBuilder } from './builder.ts';
import { BuildScheduler } from './scheduler.ts';
import { EpochStore } from './store.ts';
import { writeToolTypes } from './tool-types.ts';

interface ProjectOptions extends Pick<BuilderOptions, 'plugin' | 'targets' | 'extraHosts'> {
  /** The project's real path. */
  readonly root: string;
  readonly pool: ChildPool;
  readonly reporter: Reporter;
  readonly watch: boolean;
  /** Where epochs go. Only the holder of the dev lock may use the default, `.agent-bundle/epochs`. */
  readonly directory?: string;
}

type BuildResult = Pick<BuildAttempt, 'diagnostics' | 'sourceRevision' | 'result'>;

const namedPathLimit = 100;

/** Returns at once, with the first build on its way. */
export function openProject({ root, pool, reporter, watch, directory, ...choice }: ProjectOptions): Project {
  const store = new EpochStore(directory ?? workPath(root, 'epochs'));
  const scheduler = new BuildScheduler(build);
  const watcher = watch ? new SourceWatcher(root, onSourceChange, onWatchError) : undefined;
  const history: BuildHistory = {};
  const changed = new Set<string>();
  const closing = new AbortController();
  let builder: Builder | undefined;
  let watchProblem: Diagnostic | undefined;
  let attempts = 0;

  function status(): ProjectStatus {
    const { active } = store;
    return projectStatus(active?.manifest.application.name ?? basename(root), history, active?.epoch);
  }

  function onSourceChange(absolutePath: string): void {
    if (changed.size < namedPathLimit) changed.add(relative(root, absolutePath).split(sep).join('/'));
    void scheduler.request();
  }

  function onWatchError(error: Error): void {
    watchProblem ??= diagnostic('AB4902', `Some edits will not start a build: ${error.message}`);
  }

  async function compileAndPublish(): Promise<BuildResult> {
    builder ??= await openBuilder({
      ...choice,
      root,
      pool: untilAborted(pool, closing.signal),
      observer: watcher,
    });
    if (!directory && !existsSync(workPath(root, '.gitignore'))) ensureWorkDirectory(root);
    const stage = store.stage();
    try {
      const { diagnostics, revision, plugin } = await builder.compile(stage);
      if (watchProblem) diagnostics.push(watchProblem);
      if (!plugin) return { diagnostics, sourceRevision: revision };
      if (!directory && !plugin.manifest.origin) writeToolTypes(root, plugin.manifest);
      const active = store.holds(plugin) ? store.active : undefined;
      const stored = active ?? store.publish(stage, plugin, diagnostics);
      if (!active && !plugin.manifest.origin) pool.warm({ root: stored.root, files: plugin.manifest.files });
      watcher?.sweep();
      return { diagnostics, sourceRevision: revision, result: { epoch: stored.epoch } };
    } finally {
      if (stage.root !== store.active?.root) store.discard(stage);
    }
  }

  async function build(): Promise<void> {
    const paths = [...changed];
    changed.clear();
    if (paths.length > 0) {
      reporter.event({ type: 'source.changed', payload: { paths } });
      reporter.event({ type: 'invalidation', payload: { reason: 'watch', paths } });
    }
    attempts += 1;
    const started: BuildAttempt = {
      id: `bld_${attempts}`,
      outcome: 'running',
      startedAt: new Date().toISOString(),
      diagnostics: [],
    };
    const before = store.active;
    history.activeAttempt = started;
    reportBuildStart(reporter, started, paths);
    const result = await compileAndPublish().catch(
      (error: unknown): BuildResult => ({ diagnostics: [failureDiagnostic(error)] }),
    );
    const outcome = result.result ? 'succeeded' : 'failed';
    history.activeAttempt = undefined;
    history.lastAttempt = { ...started, ...result, outcome, completedAt: new Date().toISOString() };
    reportBuildEnd(reporter, history.lastAttempt, status(), store.active !== before);
  }

  reporter.event({ type: 'invalidation', payload: { reason: 'startup' } });
  void scheduler.request();

  return {
    root,
    status,
    application() {
      const { active } = store;
      const { diagnostics = [], outcome } = history.lastAttempt ?? {};
      const lastGood = active && { manifest: active.manifest, epochId: active.epoch.id };
      return describeApplication(lastGood, diagnostics, outcome === 'failed');
    },
    active: () => store.active,
    epochs: () => store.epochs,
    lease: (epochId) => store.lease(epochId),
    async rebuild(paths) {
      reporter.event({
        type: 'invalidation',
        payload: { reason: 'request', paths: paths?.slice(0, namedPathLimit) },
      });
      await scheduler.request();
      return status();
    },
    settled: () => scheduler.settled(),
    async current() {
      // The notice of a save may wait in the same turn as the request that follows it, or in the next.
      await nextTurn();
      await nextTurn();
      // Only Linux reports a save to a watcher at once.
      if (watchProblem || process.platform !== 'linux') void scheduler.request();
      await scheduler.settled();
      const { outcome, diagnostics = [] } = history.lastAttempt ?? {};
      return outcome === 'failed' && store.active
        ? diagnostics.filter(({ severity }) => severity === 'error')
        : [];
    },
    async close() {
      watcher?.close();
      closing.abort();
      await scheduler.close();
      await store.close();
    },
  };
}
