import { type ComponentProps, type ReactNode, useRef } from 'react';
import { useShortcut } from './commands.ts';

interface SearchBoxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  /** Whether `/` leads to it. A page has at most one such box. */
  hasShortcut?: boolean;
  onChange: (text: string) => void;
}

export function SearchBox({ label, hasShortcut, onChange, ...rest }: SearchBoxProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useShortcut(hasShortcut ? { key: '/' } : undefined, () => input.current?.select());
  return (
    <input
      ref={input}
      type="search"
      aria-label={label}
      aria-keyshortcuts={hasShortcut ? '/' : undefined}
      placeholder={label}
      spellCheck={false}
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    />
  );
}
