import { type Context, createContext, useState } from 'react';
import { sameJson } from '../../ui/json.ts';
import type { FieldError } from './model.ts';

interface Typed {
  text: string;
  /** The field's value as the text was typed. The text no longer counts once that changes. */
  value: unknown;
  error: string | undefined;
}

/** The text in number and JSON boxes, by pointer. It is kept above them, since they come and go. */
export interface TypedTexts {
  at: (pointer: string, value: unknown) => Typed | undefined;
  set: (pointer: string, typed: Typed) => void;
  /** Forgets a field and all inside it. The items after one of a list move up. */
  drop: (pointer: string, isItem?: boolean) => void;
}

function afterDropping(dropped: string, isItem: boolean, pointer: string): string | undefined {
  if (pointer === dropped || pointer.startsWith(`${dropped}/`)) return undefined;
  const list = dropped.slice(0, dropped.lastIndexOf('/') + 1);
  if (!isItem || !pointer.startsWith(list)) return pointer;
  const [index, ...rest] = pointer.slice(list.length).split('/');
  return Number(index) > Number(dropped.slice(list.length))
    ? list + [Number(index) - 1, ...rest].join('/')
    : pointer;
}

/** A new `scope` starts afresh. */
export function useTypedTexts(scope = ''): TypedTexts {
  const [state, setState] = useState({ scope, texts: new Map<string, Typed>() });
  if (state.scope !== scope) setState({ scope, texts: new Map() });
  return {
    at(pointer, value) {
      const typed = state.texts.get(pointer);
      // An emptied entry of a list holds null.
      return typed && sameJson(typed.value ?? null, value ?? null) ? typed : undefined;
    },
    set: (pointer, typed) => setState(({ texts }) => ({ scope, texts: new Map(texts).set(pointer, typed) })),
    drop: (dropped, isItem = false) =>
      setState(({ texts }) => {
        const kept = [...texts].flatMap(([pointer, typed]): [string, Typed][] => {
          const next = afterDropping(dropped, isItem, pointer);
          return next === undefined ? [] : [[next, typed]];
        });
        return { scope, texts: new Map(kept) };
      }),
  };
}

interface State {
  errors: readonly FieldError[];
  texts: TypedTexts;
}

export const FormState: Context<State> = createContext<State>({
  errors: [],
  texts: { at: () => undefined, set() {}, drop() {} },
});
