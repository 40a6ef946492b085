import { useMemo } from 'react';
import type { JsonObject } from '../../../client/browser.ts';
import { printJson } from '../../ui/json.ts';
import { useStored } from '../../ui/stored.ts';
import { parseJson } from './parse-json.ts';
import { type Shape, shapeOf } from './shape.ts';
import { seedValue } from './values.ts';

export interface Input {
  /** Absent for a route without a schema. */
  schema: JsonObject | undefined;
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

interface InputSource {
  /** Where it is stored. */
  name: string;
  schema: JsonObject | undefined;
  /** What to start from, in place of the schema's empty value. */
  initial?: unknown;
  /** The input of the run on show. */
  recorded?: unknown;
}

/** An input, kept over rebuilds and refreshes. Until it is edited, it is that of the run on show. */
export function useInput({ name, schema, initial, recorded }: InputSource): Input {
  const [kept, setText] = useStored(name);
  const shape = useMemo(() => schema && shapeOf(schema, schema), [schema]);
  const seed = useMemo(() => printJson(initial ?? (shape && seedValue(shape)) ?? {}), [initial, shape]);
  const text = kept ?? (recorded === undefined ? seed : printJson(recorded));
  const { value, error } = useMemo(() => parseJson(text), [text]);
  return {
    schema,
    shape,
    text,
    value,
    error,
    setText,
    setValue: (next) => setText(printJson(next === undefined ? {} : next)),
    reset: () => setText(seed),
  };
}
