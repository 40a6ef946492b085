import type { Key, ReactElement, ReactNode } from 'react';
import runtime from 'react/jsx-runtime';

export const Fragment: typeof runtime.Fragment = runtime.Fragment;
export const jsx: typeof runtime.jsx = runtime.jsx;
export const jsxs: typeof runtime.jsxs = runtime.jsxs;

export declare namespace JSX {
  type Element = ReactElement;
  type ElementType = (props: never) => ReactNode | Promise<ReactNode>;
  /** A document holds no HTML. */
  type IntrinsicElements = Record<never, never>;
  interface IntrinsicAttributes {
    key?: Key | null | undefined;
  }
  interface ElementChildrenAttribute {
    children: unknown;
  }
}
