export { warm } from '../mcp/warm.ts';
export { createMcpWorker } from '../mcp/worker.ts';
