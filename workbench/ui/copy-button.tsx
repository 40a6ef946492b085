import { Check, Copy, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, IconButton } from './button.tsx';

const noticeMs = 2000;
const outcomes = {
  copied: { icon: Check, words: 'Copied' },
  refused: { icon: X, words: 'The browser did not allow copying' },
};

interface CopyButtonProps {
  /** Called on each press, since some texts are costly to make. */
  text: () => string;
  /** Without them, the button is an icon. */
  children?: ReactNode;
}

export function CopyButton({ text, children }: CopyButtonProps): ReactNode {
  const [outcome, setOutcome] = useState<(typeof outcomes)['copied']>();
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), noticeMs);
    return () => clearTimeout(timer);
  }, [outcome]);
  const icon = outcome?.icon ?? Copy;
  function copy(): void {
    navigator.clipboard.writeText(text()).then(
      () => setOutcome(outcomes.copied),
      () => setOutcome(outcomes.refused),
    );
  }
  return (
    <>
      {children ? (
        <Button variant="quiet" icon={icon} onClick={copy}>
          {children}
        </Button>
      ) : (
        <IconButton icon={icon} label="Copy" onClick={copy} />
      )}
      <span aria-live="polite" className={outcome === outcomes.refused ? 'muted' : 'visually-hidden'}>
        {outcome?.words}
      </span>
    </>
  );
}
