import type { AgentDocument, DocumentNode, ResultNode } from '../../../generated/types.ts';
import { limits } from '../../base/limits.ts';
import { InvalidResult } from '../errors.ts';
import { toJson } from './json.ts';

export type Leaf = Exclude<DocumentNode, ResultNode>;

export function leavesOf(node: DocumentNode): Leaf[] {
  return node.kind === 'result' ? node.children.flatMap(leavesOf) : [node];
}

export function errorsIn({ root }: AgentDocument): string[] {
  return leavesOf(root).flatMap((node) => (node.kind === 'error' ? node.message : []));
}

export function createDocument(nodes: DocumentNode[], value?: unknown): AgentDocument {
  const [first] = nodes;
  const root: DocumentNode = first && nodes.length === 1 ? first : { kind: 'result', children: nodes };
  const status = leavesOf(root).some(({ kind }) => kind === 'error') ? 'represented-error' : 'success';
  return { version: 1, status, root, ...(value === undefined ? {} : { value }) };
}

/** The one-node document of a result that is a JSON value. */
export function valueDocument(result: unknown): AgentDocument {
  if (result === undefined) return createDocument([]);
  const value = toJson(result, 'The result');
  return createDocument(
    [typeof value === 'string' ? { kind: 'text', text: value } : { kind: 'json', value }],
    value,
  );
}

/** The document's size in bytes. Throws if that is past the limit. */
export function checkedSize(document: AgentDocument): number {
  const bytes = Buffer.byteLength(JSON.stringify(document));
  if (bytes <= limits.maxDocumentBytes) return bytes;
  throw new InvalidResult(
    `The document is ${bytes} bytes, and the limit is ${limits.maxDocumentBytes}. Return less, or link to the rest with <Agent.Resource>. (AB4530)`,
  );
}
