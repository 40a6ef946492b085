import type { AgentDocument, DocumentNode, ResultNode } from '../../../generated/types.ts';
import { limits } from '../../base/limits.ts';
import { InvalidResult } from '../errors.ts';
import { createDocument } from './document.ts';
import { type Element, fragmentType, isElement, suspenseType, tags } from './element.ts';

/** Folds the result that a layout wraps into the layout's own. One merger serves one snapshot. */
class ResultMerger {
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

/** A part of the tree that has not arrived. */
export class Pending {}

/** A part of the tree whose component threw. */
export class Rejected {
  readonly error: unknown;
  readonly message: string;

  constructor(error: unknown, message: string) {
    this.error = error;
    this.message = message;
  }
}

/** Gives what a lazy node holds, or else Pending or Rejected. Any other node comes back as it is. */
export type Unwrap = (node: unknown) => unknown;

/** By the boundary's path in the tree, which stays the same from one snapshot to the next. */
export type Boundaries = Map<string, 'resolved' | Pending | Rejected>;

export interface Snapshot {
  readonly document: AgentDocument;
  readonly boundaries: Boundaries;
}

/** Where nodes collect. Inside a text component only text may. */
interface Parent {
  readonly items: (DocumentNode | string)[];
  readonly depth: number;
  readonly textOnly: boolean;
}

/** Strings that stand side by side, as in `Hello {name}`, make one text node. */
function toNodes(items: Parent['items']): DocumentNode[] {
  const nodes: DocumentNode[] = [];
  items.forEach((item, index) => {
    const last = nodes.at(-1);
    if (typeof item !== 'string') nodes.push(item);
    else if (last?.kind === 'text' && typeof items[index - 1] === 'string') last.text += item;
    else nodes.push({ kind: 'text', text: item });
  });
  return nodes;
}

/** The document as far as the tree has arrived, or what holds it up outside any boundary. */
export function takeSnapshot(tree: unknown, unwrap: Unwrap): Snapshot | Pending | Rejected {
  const boundaries: Boundaries = new Map();
  const merger = new ResultMerger();
  let value: unknown;
  let count = 0;

  function add(parent: Parent, item: DocumentNode | string): void {
    if (typeof item !== 'string' && parent.textOnly) {
      throw new InvalidResult('Only text may stand inside <Agent.Text>, Markdown, Context and Error.');
    }
    const joins = typeof item === 'string' && (parent.textOnly || typeof parent.items.at(-1) === 'string');
    if (!joins && ++count > limits.maxNodes) {
      throw new InvalidResult(
        `The document has more than ${limits.maxNodes} nodes. Join some into one text. (AB4530)`,
      );
    }
    if (!parent.textOnly && parent.depth > limits.maxDepth) {
      throw new InvalidResult(`The document is nested more than ${limits.maxDepth} deep. (AB4530)`);
    }
    parent.items.push(item);
  }

  function visitBoundary({ props }: Element, parent: Parent, path: string): Pending | Rejected | undefined {
    const before = { value, count, items: parent.items.length };
    const blocker = visit(props.children, parent, `${path}.c`);
    if (blocker) {
      ({ value, count } = before);
      parent.items.length = before.items;
    }
    boundaries.set(path, blocker ?? 'resolved');
    if (!(blocker instanceof Rejected)) return blocker && visit(props.fallback, parent, `${path}.f`);
    // An error node cannot stand inside text, so the next boundary out takes the error.
    if (parent.textOnly) return blocker;
    add(parent, { kind: 'error', code: 'boundary', message: blocker.message });
    return undefined;
  }

  /** A slot holds what a layout wraps. */
  function visitSlot({ props }: Element, parent: Parent, path: string): Pending | Rejected | undefined {
    const inner: Parent = { ...parent, items: [] };
    const blocker = visit(props.children, inner, path);
    parent.items.push(...(parent.textOnly ? inner.items : merger.slot(toNodes(inner.items))));
    return blocker;
  }

  function visitElement(element: Element, parent: Parent, path: string): Pending | Rejected | undefined {
    const { type, props } = element;
    if (type === suspenseType) return visitBoundary(element, parent, path);
    if (type === fragmentType) return visit(props.children, parent, path);
    if (type === tags.slot) return visitSlot(element, parent, path);
    if (type === tags.leaf) return void add(parent, JSON.parse(String(props.node)));
    if (type !== tags.result && type !== tags.text) {
      throw new InvalidResult(`<${String(type)}> cannot be part of a document. Use the Agent components.`);
    }
    const inner: Parent = { items: [], depth: parent.depth + 1, textOnly: type === tags.text };
    if (inner.textOnly) {
      const blocker = visit(props.children, inner, `${path}.c`);
      const text = inner.items.join('');
      const kind = props.kind === 'markdown' || props.kind === 'context' ? props.kind : 'text';
      if (props.kind === 'error') add(parent, { kind: 'error', code: String(props.code), message: text });
      else add(parent, { kind, text });
      return blocker;
    }
    const node: ResultNode = { kind: 'result', children: [] };
    add(parent, node);
    if (typeof props.metadata === 'string') node.metadata = JSON.parse(props.metadata);
    if (value === undefined && typeof props.value === 'string') value = JSON.parse(props.value);
    const blocker = visit(props.children, inner, `${path}.c`);
    node.children = toNodes(inner.items);
    if (typeof props.value !== 'string') merger.merge(node);
    return blocker;
  }

  function visit(wrapped: unknown, parent: Parent, path: string): Pending | Rejected | undefined {
    const node = unwrap(wrapped);
    if (node instanceof Pending || node instanceof Rejected) return node;
    if (node === null || node === undefined || node === '' || typeof node === 'boolean') return undefined;
    if (isElement(node)) return visitElement(node, parent, path);
    if (typeof node !== 'object') return void add(parent, String(node));
    if (!(Symbol.iterator in node)) {
      throw new InvalidResult(
        'An object cannot be a child. Use <Agent.Json value={…} />, or make it a string.',
      );
    }
    // A pending child does not stop the walk, so that a later sibling's error shows at once.
    let blocker: Pending | undefined;
    for (const [index, child] of Array.from(node as Iterable<unknown>).entries()) {
      const found = visit(child, parent, `${path}.${index}`);
      if (found instanceof Rejected) return found;
      blocker ??= found;
    }
    return blocker;
  }

  const top: Parent = { items: [], depth: 1, textOnly: false };
  return (
    visit(tree, top, '') ?? { document: createDocument(merger.rooted(toNodes(top.items)), value), boundaries }
  );
}
