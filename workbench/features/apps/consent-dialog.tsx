import { ShieldQuestion } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { AppChallenge } from '../../../client/browser.ts';
import { Button } from '../../ui/button.tsx';
import { CodeSection, JsonSection } from '../../ui/code-view.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { HostedApp } from './hosted-app.ts';

/** An App chooses when it asks, and could time that to catch the second half of a double click. */
const armingMs = 500;

function Details({ request: { capability, details } }: AppChallenge): ReactNode {
  if (capability === 'call-tool') return <JsonSection title="Arguments" value={details.arguments ?? null} />;
  return capability === 'open-external-link' && <CodeSection title="Address" text={String(details.url)} />;
}

function extentOf({ scope, grant }: AppChallenge['request']): string {
  if (scope === 'document') return 'Approval lasts until the App closes. The browser may ask as well.';
  const once = 'Approval is for this one request.';
  return grant
    ? `${once} For the session, it covers ${grant} by this App. A rebuild ends the session.`
    : once;
}

interface ConsentProps {
  app: HostedApp;
  challenge: AppChallenge;
  /** How many others wait behind it. */
  behind: number;
}

export function ConsentDialog({ app, challenge, behind }: ConsentProps): ReactNode {
  const { id, expiresAt, request } = challenge;
  const [shownAt] = useState(Date.now);
  const [now, setNow] = useState(shownAt);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), armingMs / 2);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((Date.parse(expiresAt) - now) / 1000));
  const isArmed = now - shownAt >= armingMs;
  const deny = (): void => app.decide(id, false);
  return (
    <Dialog
      label="Consent"
      onClose={deny}
      bar={
        <>
          <ShieldQuestion className="muted" />
          {/* It takes the focus, so that a key that was meant for the App answers nothing. */}
          <h2 tabIndex={-1} className="truncate consent-title">
            An App of {app.preview.serverName} asks for consent
          </h2>
          <span className="push muted" role="timer">
            {behind > 0 && `${behind} more waiting · `}Denied in {seconds} s
          </span>
        </>
      }
    >
      <div className="padded stack consent">
        <p className="consent-summary">{request.summary}</p>
        <Details {...challenge} />
        <p className="muted">{extentOf(request)}</p>
      </div>
      <div className="bar wrap consent-actions">
        <Button variant="quiet" onClick={app.discard}>
          Close the App
        </Button>
        <span className="push" />
        <Button onClick={deny}>Deny</Button>
        {request.grant && (
          <Button disabled={!isArmed} onClick={() => app.decide(id, true, true)}>
            Approve for the session
          </Button>
        )}
        <Button variant="primary" disabled={!isArmed} onClick={() => app.decide(id, true)}>
          Approve
        </Button>
      </div>
    </Dialog>
  );
}
