import type { ReactNode } from 'react';

/** The server's messages mark commands and names with backticks. */
export function withCode(text: string): ReactNode[] {
  // biome-ignore lint/suspicious/noArrayIndexKey: a span of text has no identity but its position
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}
