import type { ReactNode } from 'react';
import type { EvalTranscriptEntry } from '../../../client/browser.ts';
import { Badge } from '../../ui/badge.tsx';
import { CodeView } from '../../ui/code-view.tsx';
import { useShownItems } from './use-shown-items.tsx';

const speakers: Record<EvalTranscriptEntry['role'], string> = {
  user: 'Prompt',
  assistant: 'Agent',
  'tool-call': 'Tool call',
  'tool-result': 'Tool result',
  hook: 'Hook',
  system: 'Printed',
};

export function Transcript({ entries }: { entries: EvalTranscriptEntry[] }): ReactNode {
  const { shown, more } = useShownItems(entries);
  if (entries.length === 0) return <p className="muted padded">Nothing was said or printed.</p>;
  return (
    <div className="padded">
      <ol className="stack list eval-transcript">
        {shown.map(({ role, name, text, isError }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a step has no identity but its position
          <li key={index} className="prose" data-role={role}>
            <p className="row eval-speaker">
              <strong>{speakers[role]}</strong>
              {name && <code className="truncate">{name}</code>}
              {isError && <Badge tone="danger">Error</Badge>}
            </p>
            {role === 'user' || role === 'assistant' ? <p>{text}</p> : text && <CodeView text={text} />}
          </li>
        ))}
      </ol>
      {more}
    </div>
  );
}
