export { nodeMarkdown as documentText } from '../../server/runtime/commands/markdown.ts';
