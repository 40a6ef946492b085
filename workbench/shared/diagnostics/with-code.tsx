import type { ReactNode } from 'react';
import { commandLine } from '../connection/command-line.ts';

function runnable(code: string): string {
  return code.replace(/^agent-bundle (.*)/s, (_whole, words: string) => commandLine(words));
}

/** The server's messages mark commands and names with backticks. */
export function withCode(text: string): ReactNode[] {
  const parts = text.split(/`([^`]+)`/);
  // biome-ignore lint/suspicious/noArrayIndexKey: a span of text has no identity but its position
  return parts.map((part, index) => (index % 2 ? <code key={index}>{runnable(part)}</code> : part));
}
