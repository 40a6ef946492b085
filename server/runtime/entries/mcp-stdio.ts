export { serveMcp } from '../mcp/stdio.ts';
