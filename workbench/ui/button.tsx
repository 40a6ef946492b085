import { Check, Copy, type LucideIcon, X } from 'lucide-react';
import { Children, type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { ariaShortcut, type Shortcut, shortcutLabel, useCommand } from './commands.ts';
import './button.css';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'ref'> {
  variant?: 'primary' | 'plain' | 'quiet';
  icon?: LucideIcon;
  /** Shown on the button, presses it from anywhere on the page, and lists it in the palette. */
  shortcut?: Shortcut;
}

export function Button({
  variant = 'plain',
  icon: Icon,
  shortcut,
  children,
  ...rest
}: ButtonProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const words = Children.toArray(children).filter((child) => typeof child !== 'object');
  const label = rest['aria-label'] ?? words.join('');
  const isDisabled = rest.disabled || rest['aria-disabled'] === true;
  function press(): void {
    if (!button.current?.closest('[inert]')) button.current?.click();
  }
  useCommand(shortcut && { label, shortcut, isDisabled, run: press });
  return (
    <button
      type="button"
      ref={button}
      className="button"
      data-variant={variant}
      aria-keyshortcuts={shortcut && ariaShortcut(shortcut)}
      {...rest}
      // Unlike `disabled`, `aria-disabled` keeps the focus, and so does not stop a key press.
      onClick={isDisabled ? undefined : rest.onClick}
    >
      {Icon && <Icon />}
      {children}
      {shortcut && <kbd aria-hidden>{shortcutLabel(shortcut)}</kbd>}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  const title = rest.shortcut ? `${label} (${shortcutLabel(rest.shortcut)})` : label;
  return <Button variant="quiet" data-icon-only aria-label={label} title={title} {...rest} />;
}

/** The main action of a page. */
export function RunButton(props: ButtonProps): ReactNode {
  return <Button variant="primary" shortcut={{ key: 'Enter', mod: true }} {...props} />;
}

interface LinkButtonProps {
  href: string;
  title?: string;
  icon: LucideIcon;
  children: ReactNode;
}

export function LinkButton({ href, title, icon: Icon, children }: LinkButtonProps): ReactNode {
  return (
    <Link href={href} title={title} className="button" data-variant="quiet">
      <Icon />
      {children}
    </Link>
  );
}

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
