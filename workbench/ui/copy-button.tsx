import { Check, Copy, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from './button.tsx';

const noticeMs = 2000;
const outcomes = {
  copied: { icon: Check, words: 'Copied' },
  refused: { icon: X, words: 'The browser did not allow copying' },
};

interface CopyButtonProps {
  /** A function is called on each press, for text that is costly to make. */
  text: string | (() => string);
  children: ReactNode;
}

export function CopyButton({ text, children }: CopyButtonProps): ReactNode {
  const [outcome, setOutcome] = useState<(typeof outcomes)['copied']>();
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), noticeMs);
    return () => clearTimeout(timer);
  }, [outcome]);
  function copy(): void {
    navigator.clipboard.writeText(typeof text === 'string' ? text : text()).then(
      () => setOutcome(outcomes.copied),
      () => setOutcome(outcomes.refused),
    );
  }
  return (
    <>
      <Button variant="quiet" icon={outcome?.icon ?? Copy} onClick={copy}>
        {children}
      </Button>
      <span aria-live="polite" className={outcome === outcomes.refused ? 'muted' : 'visually-hidden'}>
        {outcome?.words}
      </span>
    </>
  );
}
