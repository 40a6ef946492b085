import type { Writable } from 'node:stream';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';

/** Holds the 32 MiB that `dev proxy` passes on, and what is read along with it. The SDK would close at 10 MiB. */
const maxBufferSize = 33 * 2 ** 20;

export function stdioTransport(stdout: Writable): StdioServerTransport {
  return new StdioServerTransport(process.stdin, stdout, { maxBufferSize });
}
