import { join, split } from 'shlex';
import type { CliRoute } from '../../client/browser.ts';
import { sameJson } from '../form/json.ts';
import { store, useStored } from '../ui/stored.ts';
import { confirmFlag, projectArguments } from './argv.ts';

export interface Arguments {
  /** What the process is given after the command's own words. */
  words: string[];
  text: string;
  /** Why the text cannot be split into words. */
  error: string | undefined;
  /** Whether the words are typed, and not projected from the input. */
  isTyped: boolean;
  isConfirmed: boolean;
  setText: (text: string | undefined) => void;
  setTyped: (isTyped: boolean) => void;
  setConfirmed: (isConfirmed: boolean) => void;
}

function splitWords(text: string): Pick<Arguments, 'words' | 'error'> {
  try {
    return { words: split(text), error: undefined };
  } catch {
    return { words: [], error: 'A quote is not closed, or the line ends with a backslash.' };
  }
}

interface Kept {
  typed?: string;
  isConfirmed: boolean;
}

/** Words that the form can give go back to the form. Any others are typed. */
function keptFrom(command: CliRoute | undefined, input: unknown, words: string[] | undefined): Kept {
  if (!words) return { isConfirmed: false };
  const isConfirmed = words.includes(confirmFlag);
  const isProjected = command && sameJson(words, projectArguments(command, input, isConfirmed));
  return isProjected ? { isConfirmed } : { typed: join(words), isConfirmed: false };
}

export function storeArguments(
  place: string,
  command: CliRoute | undefined,
  input: unknown,
  words?: string[],
): void {
  const { typed, isConfirmed } = keptFrom(command, input, words);
  store(`arguments:${place}`, typed ?? (command ? undefined : ''));
  store(`typed:${place}`, String(typed !== undefined));
  store(`confirmed:${place}`, String(isConfirmed));
}

/** A script's or a command's arguments. Until they are edited, they are those of the run on show. */
export function useArguments(
  place: string,
  command: CliRoute | undefined,
  input: unknown,
  recorded: { input: unknown; words: string[] | undefined },
): Arguments {
  const borrowed = keptFrom(command, recorded.input, recorded.words);
  const [kept = borrowed.typed, setText] = useStored(`arguments:${place}`);
  const [typed = String(borrowed.typed !== undefined), setTyped] = useStored(`typed:${place}`);
  const [confirmed = String(borrowed.isConfirmed), setConfirmed] = useStored(`confirmed:${place}`);
  const isConfirmed = command?.confirm === true && confirmed === 'true';
  const isTyped = !command || typed === 'true';
  const projected = command && input !== undefined ? projectArguments(command, input, isConfirmed) : [];
  const text = kept ?? join(projected);
  return {
    ...(isTyped ? splitWords(text) : { words: projected, error: undefined }),
    text,
    isTyped,
    isConfirmed,
    setText,
    setTyped: (next) => setTyped(String(next)),
    setConfirmed: (next) => setConfirmed(String(next)),
  };
}
