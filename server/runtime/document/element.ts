import type { ReactElement } from 'react';

// These are React's own marks. Knowing them lets a route without JSX run without React.
const elementMark = Symbol.for('react.transitional.element');
export const suspenseType = Symbol.for('react.suspense');
export const fragmentType = Symbol.for('react.fragment');

export interface Element {
  readonly type: unknown;
  readonly props: Readonly<Record<string, unknown>>;
}

export function hasMark(value: unknown, mark: symbol): boolean {
  return typeof value === 'object' && value !== null && '$$typeof' in value && value.$$typeof === mark;
}

export function isElement(value: unknown): value is Element {
  return hasMark(value, elementMark);
}

export function isJsx(value: unknown): boolean {
  return isElement(value) || (Array.isArray(value) && value.some(isElement));
}

/** The elements that are left when every component has run. Nodes and values cross Flight as JSON text. */
export const tags = {
  result: 'agent-result',
  text: 'agent-text',
  leaf: 'agent-leaf',
  slot: 'agent-slot',
} as const;

export function element(type: unknown, props: object): ReactElement {
  return { $$typeof: elementMark, type, key: null, ref: null, props } as ReactElement;
}
