import { CircleX, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Diagnostic } from '../../../client/browser.ts';
import { diagnosticKey, placeOf } from '../../features/problems/problems.ts';
import { Badge, type Tone } from '../../ui/badge.tsx';
import { CodeView } from '../../ui/code-view.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { promptFor } from './prompt.ts';
import { withCode } from './with-code.tsx';
import './diagnostic-list.css';

const severities: Record<Diagnostic['severity'], { icon: LucideIcon; tone: Tone }> = {
  error: { icon: CircleX, tone: 'danger' },
  warning: { icon: TriangleAlert, tone: 'warning' },
  info: { icon: Info, tone: 'neutral' },
};

function Frame({ text }: { text: string }): ReactNode {
  const [, before = text, marked, after] = /^([\s\S]*?)^(>.*)$([\s\S]*)/m.exec(text) ?? [];
  return (
    <CodeView text={text} nowrap>
      {before}
      {marked && <mark>{marked}</mark>}
      {after}
    </CodeView>
  );
}

export function DiagnosticItem({ diagnostic }: { diagnostic: Diagnostic }): ReactNode {
  const { code, severity, message, frame, recovery, hosts } = diagnostic;
  const { icon: Icon, tone } = severities[severity];
  return (
    <div className="diagnostic" data-tone={tone}>
      <Icon role="img" aria-label={severity} />
      <div>
        <p className="diagnostic-message">{withCode(message)}</p>
        <p className="diagnostic-place">
          <Badge tone={tone}>{code}</Badge>
          {hosts?.map((host) => (
            <Badge key={host}>{host}</Badge>
          ))}
          <code>{placeOf(diagnostic)}</code>
          <span className="push">
            <CopyButton text={() => promptFor([diagnostic])}>Copy as prompt</CopyButton>
          </span>
        </p>
        {frame && <Frame text={frame} />}
        {recovery && (
          <p className="muted">
            <strong>To fix:</strong> {withCode(recovery)}
          </p>
        )}
      </div>
    </div>
  );
}

export function DiagnosticList({ diagnostics }: { diagnostics: readonly Diagnostic[] }): ReactNode {
  if (diagnostics.length === 0) return null;
  return (
    <ul aria-label="Diagnostics" className="diagnostics">
      {diagnostics.map((diagnostic) => (
        <li key={diagnosticKey(diagnostic)}>
          <DiagnosticItem diagnostic={diagnostic} />
        </li>
      ))}
    </ul>
  );
}
