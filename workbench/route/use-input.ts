import { useMemo } from 'react';
import type { Leaf } from '../../client/browser.ts';
import { useStatus } from '../connection/project.ts';
import { parseJson, printJson } from '../form/json.ts';
import { type Shape, shapeOf } from '../form/shape.ts';
import { seedValue } from '../form/values.ts';
import { useStored } from '../ui/stored.ts';

export interface Input {
  /** Absent for a route without a schema. */
  shape: Shape | undefined;
  /** The one copy of the input. The form and the JSON editor both edit it. */
  text: string;
  value: unknown;
  /** Why the text is not JSON. */
  error: string | undefined;
  setText: (text: string) => void;
  setValue: (value: unknown) => void;
  reset: () => void;
}

/** A leaf's input, kept over rebuilds and refreshes. Until it is edited, it is that of the run on show. */
export function useInput({ key, inputSchema }: Leaf, recorded: unknown): Input {
  // Projects take turns on one port, and so share the browser's storage.
  const [kept, setText] = useStored(`input:${useStatus()?.name}:${key}`);
  const shape = useMemo(() => inputSchema && shapeOf(inputSchema, inputSchema), [inputSchema]);
  const seed = useMemo(() => printJson((shape && seedValue(shape)) ?? {}), [shape]);
  const text = kept ?? (recorded === undefined ? seed : printJson(recorded));
  const { value, error } = useMemo(() => parseJson(text), [text]);
  return {
    shape,
    text,
    value,
    error,
    setText,
    setValue: (next) => setText(printJson(next ?? {})),
    reset: () => setText(seed),
  };
}
