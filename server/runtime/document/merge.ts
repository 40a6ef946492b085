import type { DocumentNode, ResultNode } from '../../../generated/types.ts';

/** Folds the result that a layout wraps into the layout's own. One merger serves one snapshot. */
export class ResultMerger {
  readonly #wrapped = new Set<DocumentNode>();

  /** Notes what a layout was given as its children. */
  slot(nodes: DocumentNode[]): DocumentNode[] {
    const rooted = this.rooted(nodes);
    const [only] = rooted;
    if (only && rooted.length === 1) this.#wrapped.add(only);
    return rooted;
  }

  /** The outer metadata wins, key by key. */
  merge(outer: ResultNode): ResultNode {
    outer.children = outer.children.flatMap((child) => {
      if (!this.#isWrappedResult(child)) return child;
      if (child.metadata) outer.metadata = { ...child.metadata, ...outer.metadata };
      return child.children;
    });
    return outer;
  }

  /** A layout that gives a fragment counts as a result without a value, so the route's metadata stays at the root. */
  rooted(nodes: DocumentNode[]): DocumentNode[] {
    const isFragment = nodes.length > 1 && nodes.some((node) => this.#isWrappedResult(node));
    return isFragment ? [this.merge({ kind: 'result', children: nodes })] : nodes;
  }

  #isWrappedResult(node: DocumentNode): node is ResultNode {
    return node.kind === 'result' && this.#wrapped.has(node);
  }
}
