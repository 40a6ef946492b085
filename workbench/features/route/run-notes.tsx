import type { ReactNode } from 'react';
import type { Invocation, Workspace } from '../../../client/browser.ts';
import { shownValue } from '../../../client/words.ts';
import { Notice } from '../../ui/blocks.tsx';

const shownDifferences = 20;
const shownLength = 300;

const sources: Record<Workspace['source'], string> = {
  dev: 'the workspace',
  caller: 'the folder of the command',
  event: "the event's folder",
  project: "the project's folder",
  scratch: 'a scratch folder',
};

const shown = (value: unknown): string => shownValue(value, shownLength);

function FixtureFailure({ run: { fixtureId, differences = [], workspace } }: { run: Invocation }): ReactNode {
  const more = differences.length - shownDifferences;
  return (
    <Notice tone="danger">
      <div>
        This is not what the fixture <code>{fixtureId}</code> expects.
        <ul>
          {differences.slice(0, shownDifferences).map(({ path, expected, actual }) => (
            <li key={path}>
              <code>{path}</code>: expected <code>{shown(expected)}</code>, got <code>{shown(actual)}</code>
            </li>
          ))}
          {more > 0 && <li>and {more} more</li>}
        </ul>
        {workspace?.source === 'scratch' && (
          <p>
            If the route reads files of a project, put them in the fixture's <code>files</code>.
          </p>
        )}
      </div>
    </Notice>
  );
}

/** Where the runs happened, and how they depart from their fixtures. */
export function RunNotes({ invocations }: { invocations: Invocation[] }): ReactNode {
  const places = new Map(
    invocations.flatMap(({ workspace }) => (workspace ? [[workspace.source, workspace.path]] : [])),
  );
  if (places.size === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
    <section aria-label="About this run" className="stack strip small run-notes" tabIndex={0}>
      {[...places].map(([source, path]) => (
        <p key={source} className="muted truncate" title={path}>
          Ran in {sources[source]}
          {source !== 'scratch' && <code> {path}</code>}
        </p>
      ))}
      {invocations.map((run) => run.fixtureStatus === 'failed' && <FixtureFailure key={run.id} run={run} />)}
    </section>
  );
}
