import type { AgentDocument, ProgressNode, ResourceNode } from '../../../generated/types.ts';
import { isObject } from '../../base/json.ts';
import { type Leaf, leavesOf } from '../document/document.ts';
import type { McpAnswer } from '../worker-contract.ts';

type Response = McpAnswer['response'];
type Content = Exclude<Leaf, ProgressNode>;

export const errorCodes = { invalidParams: -32602, internal: -32603 } as const;

const mimeTypes: Partial<Record<Content['kind'], string>> = {
  markdown: 'text/markdown',
  json: 'application/json',
};

/** Some clients read content alone, so a document with only a value says it as JSON. */
function contentOf({ root, value }: AgentDocument): Content[] {
  const nodes = leavesOf(root).filter((node): node is Content => node.kind !== 'progress');
  return nodes.length === 0 && value !== undefined ? [{ kind: 'json', value }] : nodes;
}

function textOf(node: Content): string {
  if (node.kind === 'resource') return node.uri;
  if ('text' in node) return node.text;
  if (node.kind === 'json') return JSON.stringify(node.value);
  if (node.kind === 'error') return `[${node.code}] ${node.message}`;
  return node.data;
}

/** Undefined for a link. */
function embedded({ kind: _kind, name: _name, ...contents }: ResourceNode): object | undefined {
  return 'text' in contents || 'blob' in contents ? contents : undefined;
}

function toBlock(node: Content): Record<string, unknown> {
  if (node.kind !== 'image' && node.kind !== 'audio' && node.kind !== 'resource') {
    return { type: 'text', text: textOf(node) };
  }
  const resource = node.kind === 'resource' && embedded(node);
  if (resource) return { type: 'resource', resource };
  const { kind, ...fields } = node;
  return { type: kind === 'resource' ? 'resource_link' : kind, ...fields };
}

function metaOf({ root }: AgentDocument): Record<string, unknown> {
  return root.kind === 'result' && root.metadata ? { _meta: root.metadata } : {};
}

/** Resources and prompts have no `isError`, so their errors travel as the protocol's. */
function unlessError(document: AgentDocument, result: Record<string, unknown>): Response {
  if (document.status === 'success') return { result: { ...result, ...metaOf(document) } };
  const errors = contentOf(document).filter(({ kind }) => kind === 'error');
  return { error: { code: errorCodes.internal, message: errors.map(textOf).join('\n') } };
}

export function projectTool(document: AgentDocument): Response {
  return {
    result: {
      content: contentOf(document).map(toBlock),
      ...(isObject(document.value) ? { structuredContent: document.value } : {}),
      ...(document.status === 'success' ? {} : { isError: true }),
      ...metaOf(document),
    },
  };
}

export function projectResource(document: AgentDocument, uri: string, mimeType?: string): Response {
  const contents = contentOf(document).map((node) => {
    if ('data' in node) return { uri, mimeType: node.mimeType, blob: node.data };
    if (node.kind === 'resource') return embedded(node) ?? { uri, mimeType: 'text/uri-list', text: node.uri };
    return { uri, mimeType: mimeType ?? mimeTypes[node.kind] ?? 'text/plain', text: textOf(node) };
  });
  return unlessError(document, { contents });
}

export function projectPrompt(document: AgentDocument, description?: string): Response {
  const messages = contentOf(document).map((node) => ({ role: 'user', content: toBlock(node) }));
  return unlessError(document, { ...(description ? { description } : {}), messages });
}
