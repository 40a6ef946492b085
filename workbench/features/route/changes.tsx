import { ChevronDown, ChevronRight, GitCompareArrows } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Invocation } from '../../../client/browser.ts';
import { ScrollArea, Section, State } from '../../ui/blocks.tsx';
import { IconButton, LinkButton } from '../../ui/button.tsx';
import { DiffView } from '../../ui/code-view.tsx';
import { useStored } from '../../ui/stored.ts';
import { surfaceLabel } from './choices.ts';
import { differs, facetsOf } from './facets.ts';
import { isCutShort } from './requests.ts';
import { useLiveRuns } from './use-live-runs.ts';
import './changes.css';

/** What a new build changed in the result of the same input. */
export default function Changes({
  since,
  invocations,
}: {
  since: string;
  invocations: Invocation[];
}): ReactNode {
  const earlier = useLiveRuns(since).flatMap(({ invocation }) => invocation ?? []);
  const [folded, setFolded] = useStored('changes-folded');
  const pairs = invocations.flatMap((after) => {
    const label = surfaceLabel(after.surface);
    const before = earlier.find(({ surface }) => surfaceLabel(surface) === label);
    return before ? { label, before, after } : [];
  });
  const [first] = pairs;
  if (!first || pairs.length < invocations.length || invocations.some(isCutShort)) return null;
  const changed = pairs.flatMap(({ label, before, after }) =>
    facetsOf(before, after)
      .filter(differs)
      .map((facet) =>
        pairs.length > 1 ? { ...facet, name: `${label} ${facet.name.toLowerCase()}` } : facet,
      ),
  );
  return (
    <section aria-label="What changed" className="chrome changes">
      <div className="bar">
        <output className="truncate">
          <State tone={changed.length > 0 ? 'warning' : 'neutral'}>
            {changed.length > 0
              ? 'The new build changed the result'
              : 'The new build changed nothing in the result'}
          </State>
        </output>
        {pairs.length === 1 && (
          <LinkButton
            icon={GitCompareArrows}
            href={`?invocation=${first.after.id}&since=${first.before.id}&against=${first.before.id}`}
          >
            Compare
          </LinkButton>
        )}
        {changed.length > 0 && (
          <IconButton
            icon={folded ? ChevronRight : ChevronDown}
            label="Show the changes"
            aria-expanded={!folded}
            onClick={() => setFolded(folded ? undefined : 'true')}
          />
        )}
      </div>
      {changed.length > 0 && !folded && (
        <ScrollArea className="stack">
          {changed.map(({ name, before, after }) => (
            <Section key={name} title={name}>
              <DiffView label={`Changes in ${name}`} before={before} after={after} />
            </Section>
          ))}
        </ScrollArea>
      )}
    </section>
  );
}
