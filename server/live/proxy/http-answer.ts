import type { ServerResponse } from 'node:http';
import { type Fields, fields } from '../../base/json.ts';
import { type Frame, isId, maxFrameBytes } from '../../base/jsonrpc/frames.ts';

export function answerJson(response: ServerResponse, status: number, frame: Frame): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(frame));
}

/** A refusal that the transport specification words, as opposed to one of ours with an AB code. */
export function refuseRpc(response: ServerResponse, status: number, error: Fields, body?: unknown): void {
  const { id } = fields(body);
  answerJson(response, status, { jsonrpc: '2.0', id: isId(id) ? id : null, error });
}

export function writeStreamed(response: ServerResponse, text: string): void {
  // A client that has stopped reading must not fill this process's memory.
  if (response.writableLength > 4 * maxFrameBytes) response.destroy();
  else if (!response.writableEnded) response.write(text);
}
