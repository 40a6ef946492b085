import { join, split } from 'shlex';
import type { CliRoute, RouteId, Surface } from '../../../client/browser.ts';
import { useConnection } from '../../shared/connection/connection.ts';
import { sameJson } from '../../ui/json.ts';
import { store, useStored } from '../../ui/stored.ts';
import { confirmFlag, inputFlag, projectArguments } from './argv.ts';

export interface Program {
  /** The words that start it from the plugin's root. */
  words: string[];
  /** Absent for a script. */
  command?: CliRoute;
}

/** The route's command or script, from the manifest. */
export function useProgram(routeId: RouteId, surfaces: Surface[]): { program?: Program; isLoading: boolean } {
  const enabled = surfaces.some(({ kind }) => kind === 'cli' || kind === 'script');
  const { data, isLoading } = useConnection().api.useQuery('get', '/api/routes/manifest', {}, { enabled });
  if (!data) return { isLoading };
  const { routes, executables } = data.manifest;
  const command = routes.cli.find(({ id }) => id === routeId);
  const [bin] = executables.bins;
  if (command && bin)
    return { isLoading, program: { command, words: [bin.name, ...command.command.split(' ')] } };
  const script = executables.scripts.find((each) => each.routeId === routeId);
  return { isLoading, program: script && { words: [...(script.interpreter ?? ['node']), script.path] } };
}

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

/** What the editor shows for a fixture or a recorded run, which may have both an input and words. */
function keptFrom(
  command: CliRoute | undefined,
  input: unknown,
  words: string[] = [],
): { typed?: string[]; isConfirmed: boolean } {
  if (command && words.every((word) => word === confirmFlag)) return { isConfirmed: words.length > 0 };
  const hasInput = command && !sameJson(input ?? {}, {});
  return { typed: hasInput ? [inputFlag, JSON.stringify(input), ...words] : words, isConfirmed: false };
}

/** The words that the editor would send for a fixture or a recorded run. */
export function wordsFor(command: CliRoute | undefined, input: unknown, words?: string[]): string[] {
  const { typed, isConfirmed } = keptFrom(command, input, words);
  return typed ?? (command ? projectArguments(command, input ?? {}, isConfirmed) : []);
}

/** Returns whether the words are shown as typed, in which case the form's input is left as it is. */
export function storeArguments(
  place: string,
  command: CliRoute | undefined,
  input: unknown,
  words?: string[],
): boolean {
  const { typed, isConfirmed } = keptFrom(command, input, words);
  store(`arguments:${place}`, typed && join(typed));
  store(`typed:${place}`, String(typed !== undefined));
  store(`confirmed:${place}`, String(isConfirmed));
  return typed !== undefined;
}

/** A script's or a command's arguments. Until they are edited, they are those of the run on show. */
export function useArguments(
  place: string,
  command: CliRoute | undefined,
  input: unknown,
  recorded: { input: unknown; words: string[] | undefined },
): Arguments {
  const borrowed = keptFrom(command, recorded.input, recorded.words);
  const [kept, setText] = useStored(`arguments:${place}`);
  const [typed, setTyped] = useStored(`typed:${place}`);
  const [confirmed = String(borrowed.isConfirmed), setConfirmed] = useStored(`confirmed:${place}`);
  const isConfirmed = command?.confirm === true && confirmed === 'true';
  const borrowedText = typed === undefined ? borrowed.typed && join(borrowed.typed) : undefined;
  const isTyped = !command || typed === 'true' || borrowedText !== undefined;
  const projected = command && input !== undefined ? projectArguments(command, input, isConfirmed) : [];
  const text = kept ?? borrowedText ?? join(projected);
  return {
    ...(isTyped ? splitWords(text) : { words: projected, error: undefined }),
    text,
    isTyped,
    isConfirmed,
    setText(next) {
      setTyped('true');
      setText(next);
    },
    setTyped: (next) => setTyped(String(next)),
    setConfirmed: (next) => setConfirmed(String(next)),
  };
}
