import type { AgentDocument, DocumentNode } from '../../../generated/types.ts';

export function nodeMarkdown(node: DocumentNode): string {
  switch (node.kind) {
    case 'result':
      return node.children.map(nodeMarkdown).filter(Boolean).join('\n\n');
    case 'json':
      return `\`\`\`json\n${JSON.stringify(node.value, null, 2)}\n\`\`\``;
    case 'progress':
      return '';
    case 'image':
    case 'audio':
      return `[${node.mimeType}]`;
    case 'resource': {
      const link = `[${node.name.replace(/[\\[\]]/g, '\\$&')}](${node.uri.replace(/[\\()]/g, '\\$&').replaceAll(' ', '%20')})`;
      return node.text ? `${link}\n\n${node.text.trimEnd()}` : link;
    }
    case 'error':
      return `**[${node.code}]** ${node.message}`;
    default:
      return node.text.trimEnd();
  }
}

/** A document that shows nothing else shows its value. */
export function documentMarkdown({ root, value }: AgentDocument): string {
  return nodeMarkdown(root) || (value === undefined ? '' : nodeMarkdown({ kind: 'json', value }));
}
