import type { ReactElement, ReactNode } from 'react';
import type { AgentDocument } from '../../../generated/types.ts';
import { element, tags } from '../document/element.ts';
import type { PluginOptions } from '../worker-contract.ts';
import type { AgentContext } from './context.ts';
import { loadDefault } from './load-module.ts';

const wrappedKinds = ['tool', 'resource', 'prompt', 'cli', 'script'] as const;

/** The props of the default export of `src/layout.tsx` and `src/mcp/<server>/layout.tsx`. */
export interface LayoutProps {
  readonly children: ReactNode;
  readonly route: {
    readonly id: string;
    readonly kind: (typeof wrappedKinds)[number];
    readonly name: string;
    readonly server?: string;
  };
  readonly signal: AbortSignal;
}

function describeRoute(id: string): LayoutProps['route'] | undefined {
  const kind = wrappedKinds.find((each) => id.startsWith(`${each}:`));
  if (!kind) return undefined;
  const name = id.slice(kind.length + 1);
  if (kind === 'cli' || kind === 'script') return { id, kind, name };
  const slash = name.indexOf('/');
  return { id, kind, name: name.slice(slash + 1), server: name.slice(0, slash) };
}

/** The JSX that renders to a plain result's document. */
function asElement({ root, value }: AgentDocument): ReactElement {
  const children = root.kind === 'result' ? undefined : element(tags.leaf, { node: JSON.stringify(root) });
  return element(tags.result, { value: JSON.stringify(value), children });
}

/** A route's result inside its layouts. Undefined if none applies. */
export async function wrapInLayouts(
  { root, layouts = {} }: PluginOptions,
  { invocation, signal }: AgentContext,
  result: { readonly jsx: unknown } | { readonly plain: AgentDocument },
): Promise<ReactElement | undefined> {
  const route = describeRoute(invocation.routeId);
  // A plain command prints its value and nothing else, so it has no document to wrap.
  if (!route || ('plain' in result && !route.server)) return undefined;
  const innermostFirst = [route.server && layouts[`layout:mcp:${route.server}`], layouts['layout:root']];
  const components = await Promise.all(
    innermostFirst.flatMap((path) => (path ? loadDefault(root, path) : [])),
  );
  let wrapped: ReactElement | undefined;
  for (const layout of components) {
    const children = wrapped ?? ('jsx' in result ? result.jsx : asElement(result.plain));
    wrapped = element(layout, { children: element(tags.slot, { children }), route, signal });
  }
  return wrapped;
}
