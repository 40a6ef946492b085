import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, vi } from 'vitest';
import { startCli } from '../../support/cli.ts';
import { type Scratch, toolSource } from '../../support/project.ts';

export const token = 'agent-token-7f3a91c04be2';
const withToken = { AGENT_BUNDLE_AGENT_API_TOKEN: token };
export const requestInit = { headers: { authorization: `Bearer ${token}` } };

export const configWith = (rest: string) =>
  `export default { plugin: { name: 'notes', description: 'Keeps notes.' }, ${rest} };`;

/** Waits for the file that `text` names, if any. It then loads a module, so its epoch must still be on disk. */
export const editionTool = toolSource(`async ({ text }) => {
  const { existsSync } = await import('node:fs');
  while (text && !existsSync(text)) await new Promise((resolve) => setTimeout(resolve, 10));
  return (await import('../../../edition.ts')).edition;
}`);

/** `agent-bundle dev`, once it has printed its address. */
export async function startDev(project: Scratch, args: string[], env: Record<string, string> = withToken) {
  const cli = startCli(project.root, ['dev', '--json', '--port', '0', ...args], env);
  const printed = await vi
    .waitFor(() => JSON.parse(cli.output.stdout), { timeout: 40_000, interval: 25 })
    .catch(() => {
      cli.child.kill();
      throw new Error(`The server did not start:\n${cli.output.stderr}`);
    });
  expect(printed, 'The server did not start').toHaveProperty('url');
  return {
    url: String(printed.url),
    printed,
    output: cli.output,
    stop() {
      cli.child.kill();
      return cli.ended;
    },
  };
}

/** The 1.x client, which shares no code with the server. */
export async function connect(url: string) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit }));
  async function answer(name: string, input: Record<string, unknown>, isError: boolean) {
    const result = await client.callTool({ name, arguments: input });
    const text = (result.content as { text: string }[])[0]?.text ?? '';
    expect(result.isError ?? false, text).toBe(isError);
    expect(result.structuredContent).toEqual(JSON.parse(text));
    expect(text).not.toContain(token);
    return JSON.parse(text);
  }
  return {
    client,
    call: (name: string, input = {}) => answer(name, input, false),
    refusal: async (name: string, input = {}) => (await answer(name, input, true)).diagnostic,
  };
}
