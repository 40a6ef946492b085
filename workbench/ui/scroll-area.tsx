import type { ComponentProps, ReactNode } from 'react';

/** Content that scrolls. It takes the focus, so that the keyboard can scroll it too. With a label it is a region. */
export function ScrollArea({ className, ...props }: ComponentProps<'section'>): ReactNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  return <section tabIndex={0} className={className ? `scroll ${className}` : 'scroll'} {...props} />;
}
