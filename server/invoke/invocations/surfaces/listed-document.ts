import type { AgentDocument, DocumentNode } from '../../../../generated/types.ts';
import { type Fields, fields } from '../../../base/json.ts';
import type { Frame } from '../../../base/jsonrpc/frames.ts';
import { createDocument } from '../../../runtime/document/document.ts';

const itemsOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fields) : []);

function contentsNode(contents: Fields): DocumentNode {
  const { uri, text, blob, mimeType } = contents;
  if (typeof text === 'string') return { kind: mimeType === 'text/markdown' ? 'markdown' : 'text', text };
  if (typeof blob === 'string' && typeof mimeType === 'string' && /^(image|audio)\//.test(mimeType))
    return { kind: mimeType.startsWith('image') ? 'image' : 'audio', data: blob, mimeType };
  return typeof uri === 'string' ? { kind: 'resource', name: uri, uri } : { kind: 'json', value: contents };
}

function blockNode(block: Fields): DocumentNode {
  const { type, text, data, mimeType, name, uri } = block;
  if (type === 'text' && typeof text === 'string') return { kind: 'text', text };
  if ((type === 'image' || type === 'audio') && typeof data === 'string' && typeof mimeType === 'string')
    return { kind: type, data, mimeType };
  if (type === 'resource_link' && typeof uri === 'string')
    return { kind: 'resource', name: typeof name === 'string' ? name : uri, uri };
  return type === 'resource' ? contentsNode(fields(block.resource)) : { kind: 'json', value: block };
}

/** Any server's answer to a call, a read or a get, as the document that a route would have rendered. */
export function documentOf({ result, error }: Frame): AgentDocument {
  if (error !== undefined) {
    const { code = 'error', message } = fields(error);
    const said = typeof message === 'string' ? message : JSON.stringify(error);
    return createDocument([
      { kind: 'error', code: typeof code === 'number' ? `${code}` : 'error', message: said },
    ]);
  }
  const { content, contents, messages, structuredContent: value, isError } = fields(result);
  const nodes = [
    ...itemsOf(content).map(blockNode),
    ...itemsOf(contents).map(contentsNode),
    ...itemsOf(messages).map((message) => blockNode(fields(message.content))),
  ];
  if (isError !== true)
    return createDocument(
      nodes.length === 0 && value !== undefined ? [{ kind: 'json', value }] : nodes,
      value,
    );
  const message = nodes.flatMap((node) => (node.kind === 'text' ? [node.text] : [])).join('\n');
  const others = nodes.filter(({ kind }) => kind !== 'text');
  return createDocument([{ kind: 'error', code: 'isError', message }, ...others], value);
}
