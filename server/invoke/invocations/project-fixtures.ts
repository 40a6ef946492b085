import type {
  Application,
  Fixture,
  FixtureResponse,
  FixtureWorkspace,
  Invocation,
  Leaf,
  Manifest,
  SaveFixtureRequest,
} from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../base/files/digest.ts';
import { SourceWatcher } from '../../base/source/watcher.ts';
import type { Reporter } from '../../base/trace/types.ts';
import type { Project } from '../../plugin/artifact/types.ts';
import { listLeaves } from '../../plugin/leaves/index.ts';
import { readFixtures, withFixtures } from '../fixtures/catalog.ts';
import { listingOf } from '../fixtures/files.ts';
import { eventFolderOf, pinRun } from '../fixtures/pin.ts';
import { placeFixture } from '../fixtures/placeholders.ts';
import { bareSurface } from '../fixtures/resolve.ts';
import { saveFixture } from '../fixtures/save.ts';
import { findRoute } from './admission.ts';
import type { Invocations } from './service.ts';

/** The fixtures of a project that is being served. They are read on demand, and start no build. */
export interface ProjectFixtures {
  /** The application with its fixtures. From then on, a change to them is a `fixtures.changed` event. */
  application(): Application;
  /** Changes when any fixture does. */
  digest(): string;
  save(request: SaveFixtureRequest): FixtureResponse;
  close(): void;
}

/** An editor's save is several changes. */
const settleMs = 30;

/** A run in another folder, or of a destructive tool, is not repeated in the project's. */
function workspaceFor(run: Invocation, leaf: Leaf, root: string): FixtureWorkspace {
  // A compiled hook takes its workspace from the event, and a plain one has the event moved to it.
  const folder = (leaf.kind === 'event' && eventFolderOf(run)) || run.workspace?.path;
  return folder === root && leaf.annotations?.destructiveHint !== true ? 'project' : 'scratch';
}

export function openFixtures(services: {
  readonly project: Project;
  readonly invocations: Invocations;
  readonly reporter: Reporter;
}): ProjectFixtures {
  const { project, invocations, reporter } = services;
  const watcher = new SourceWatcher(project.root, announce, ({ message }) => {
    const summary = `Some changes to fixtures will show only after a reload: ${message}`;
    reporter.log({ producer: 'project', kind: 'watch.failed', level: 'warning', summary });
  });
  const places = { project: project.root, workspace: invocations.workspacePath };
  let timer: NodeJS.Timeout | undefined;

  function announce(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      // Reading is what watches the folders that are new.
      application();
      reporter.event({ type: 'fixtures.changed', payload: {} });
    }, settleMs);
  }

  function published(): Manifest | undefined {
    const active = project.active();
    return active && invocations.listings.extend(active.manifest);
  }

  function application(): Application {
    const manifest = published();
    if (!manifest) return project.application();
    const built = project.application();
    const diagnostics = [
      ...built.diagnostics,
      ...invocations.listings.all().flatMap((each) => each.diagnostics),
    ];
    const listed = { ...built, diagnostics, leaves: listLeaves(manifest) };
    const described = withFixtures(listed, places, manifest, readFixtures(project.root, manifest, watcher));
    watcher.sweep();
    return described;
  }

  function leafOf(routeId: string): Leaf {
    const manifest = published();
    if (!manifest) throw new DiagnosticError('AB8232', 'No build has succeeded yet, so there is no route.');
    return findRoute(manifest, routeId).leaf;
  }

  function contentOf(request: SaveFixtureRequest): Omit<FixtureResponse, 'fixture'> & { fixture: Fixture } {
    if ('routeId' in request) {
      const { routeId, input, surface, expect } = request;
      leafOf(routeId);
      return { routeId, fixture: { input, surface: surface && bareSurface(surface), expect } };
    }
    const run = invocations.get(request.invocationId);
    if (run.status === 'running') {
      const recovery = 'Wait for it to end, or cancel it.';
      throw new DiagnosticError('AB4804', `${run.id} is still running.`, { recovery });
    }
    const { routeId } = run;
    const usual = workspaceFor(run, leafOf(routeId), project.root);
    const { workspace = usual } = request;
    const { fixture, replacedCredentials } = pinRun(run, project.root, invocations.fixtureOf(run.id));
    const { version, input, surface, state, answers, can, userConfig } = fixture;
    const files = workspace === 'scratch' ? fixture.files : undefined;
    const expect = request.expect ?? fixture.expect;
    return {
      routeId,
      fixture: { version, input, surface, workspace, files, state, answers, can, userConfig, expect },
      replacedCredentials,
      ...(state !== undefined && { hasState: true }),
    };
  }

  return {
    application,
    digest() {
      const manifest = published();
      return sha256(
        JSON.stringify(
          manifest ? readFixtures(project.root, manifest).map(({ path, fixture }) => [path, fixture]) : [],
        ),
      );
    },
    save(request) {
      const content = contentOf(request);
      const file = saveFixture(project.root, { ...request, ...content });
      announce();
      return { ...content, fixture: listingOf(file, placeFixture(content.fixture, places)) };
    },
    close() {
      clearTimeout(timer);
      watcher.close();
    },
  };
}
