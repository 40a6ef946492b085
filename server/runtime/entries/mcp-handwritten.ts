export { serveHandwritten } from '../mcp/handwritten.ts';
