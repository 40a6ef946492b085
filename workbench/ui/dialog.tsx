import { X } from 'lucide-react';
import { type ReactNode, Suspense, useDeferredValue, useLayoutEffect, useRef } from 'react';
import { IconButton } from './button.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import './dialog.css';

interface DialogProps {
  label: string;
  /** In place of the label and Close. It is drawn at once, and holds what takes the focus. */
  bar?: ReactNode;
  /** May load on demand. */
  children: ReactNode;
  onClose: () => void;
}

/** Modal while it is mounted. The browser keeps the focus inside, and gives it back on closing. */
export function Dialog({ label, bar, children, onClose }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  // A deferred render waits for its code with no fallback, which React would hold on show for 300 ms.
  const hasBody = useDeferredValue(true, false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      className="dialog"
      aria-label={label}
      onCancel={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div className="bar">
        {bar ?? (
          <>
            <h2>{label}</h2>
            <span className="push" />
            <IconButton icon={X} label="Close" onClick={onClose} />
          </>
        )}
      </div>
      <ErrorBoundary resetKey={label}>
        <Suspense>{hasBody && children}</Suspense>
      </ErrorBoundary>
    </dialog>
  );
}
