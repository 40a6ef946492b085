import { Client } from '@modelcontextprotocol/client';
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterEach } from 'vitest';
import { z } from 'zod';

export const revisions = ['2025-11-25', '2026-07-28'];

export const textOf = ({ content }) => content.map(({ text }) => text).join('\n');

/** Connects the SDK's client to a server on either revision. It offers what it is given an answer for. */
export function peers({ launch }) {
  const clients: Client[] = [];
  afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

  return async (revision: string, { ask, sample, takesTasks = false, name = 'test' } = {}) => {
    const transport = new StdioClientTransport({ ...launch, stderr: 'pipe' });
    const client = new Client(
      { name, version: '1.0.0' },
      {
        ...(revision === '2026-07-28' && { versionNegotiation: { mode: { pin: revision } } }),
        capabilities: { ...(ask && { elicitation: {} }), ...(sample && { sampling: {} }) },
        extensions: takesTasks ? [new TasksClientExtension()] : [],
      },
    );
    const asked = [];
    for (const [method, answer] of [
      ['elicitation/create', ask],
      ['sampling/createMessage', sample],
    ])
      if (answer) client.setRequestHandler(method, ({ params }) => asked.push(params) && answer(params));
    let stderr = '';
    transport.stderr?.on('data', (chunk) => {
      stderr += chunk;
    });
    clients.push(client);
    await client.connect(transport);
    const frames = [];
    const { onmessage } = transport;
    transport.onmessage = (frame) => frames.push(frame) && onmessage(frame);
    const send = (method: string, params: object, options?: object) =>
      client.request({ method, params }, z.looseObject({}), options);
    return {
      client,
      asked,
      /** What the server has sent. */
      frames,
      stderr: () => stderr,
      send,
      call: (tool: string, text = '', options = {}) =>
        client.callTool({ name: tool, arguments: { text } }, options),
      /** One request of a call, whose questions are left to the test. */
      leg: (tool: string, more = {}) =>
        send('tools/call', { name: tool, arguments: { text: '' }, ...more }, { allowInputRequired: true }),
    };
  };
}
