import { Check, Minus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Leaf, Target } from '../../../client/browser.ts';
import { otherNames } from '../../../client/host-names.ts';
import { runtimeWords } from '../../../client/words.ts';
import { allTargets, hostLabel } from '../../shared/connection/server.ts';
import { withCode } from '../../shared/diagnostics/diagnostic-list.tsx';
import './leaf-hosts.css';

// That a host gets a leaf does not show that it works, so the tick is not green.
const reaches = {
  whole: { icon: Check, tone: 'neutral', words: 'gets it' },
  part: { icon: TriangleAlert, tone: 'warning', words: 'gets part of it' },
  none: { icon: Minus, tone: 'neutral', words: 'does not get it' },
};

/** Which hosts get a leaf, and what each of them drops. Hosts that drop it for one reason share a line. */
export function LeafHosts({ leaf }: { leaf: Leaf }): ReactNode {
  const { hosts, dropped = [] } = leaf;
  const listed = new Set([...hosts, ...dropped.map(({ host }) => host)]);
  const targets = allTargets().filter((target) => listed.has(target));
  const reasons = new Map<string, Target[]>();
  for (const { host, reason } of dropped) reasons.set(reason, [...(reasons.get(reason) ?? []), host]);
  return (
    <section aria-label="Hosts" className="small leaf-hosts">
      <ul className="list row">
        {targets.map((target) => {
          const isWhole = !dropped.some(({ host }) => host === target);
          const reach = hosts.includes(target) ? (isWhole ? 'whole' : 'part') : 'none';
          const { icon: Icon, tone, words } = reaches[reach];
          const sentence = `${hostLabel(target)} ${words}`;
          return (
            <li
              key={target}
              className="row"
              data-tone={tone}
              data-reach={reach}
              aria-label={sentence}
              title={sentence}
            >
              <Icon className="toned" />
              {hostLabel(target)}
            </li>
          );
        })}
      </ul>
      <div>
        {otherNames(leaf).map(([host, name]) => (
          <p key={host}>
            {hostLabel(host)} calls it <code>{name}</code>.
          </p>
        ))}
        {leaf.runtimes?.map((each) => (
          <p key={each.host}>
            In {hostLabel(each.host)} it is {runtimeWords(each)}
          </p>
        ))}
        {[...reasons].map(([reason, droppers]) => (
          <p key={reason}>
            {droppers.some((host) => !reason.includes(hostLabel(host))) && (
              <strong>{droppers.map(hostLabel).join(', ')}: </strong>
            )}
            {withCode(reason)}
          </p>
        ))}
      </div>
    </section>
  );
}
