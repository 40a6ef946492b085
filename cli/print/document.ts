import type { DocumentNode } from '../../client/index.ts';

export function documentText(node: DocumentNode): string {
  switch (node.kind) {
    case 'result':
      return node.children.map(documentText).filter(Boolean).join('\n\n');
    case 'json':
      return JSON.stringify(node.value, null, 2);
    case 'progress':
      return '';
    case 'image':
    case 'audio':
      return `[${node.mimeType}]`;
    case 'resource':
      return `[${node.name}](${node.uri})`;
    case 'error':
      return `**[${node.code}]** ${node.message}`;
    default:
      return node.text;
  }
}
