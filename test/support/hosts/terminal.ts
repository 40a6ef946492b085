import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import headless from '@xterm/headless';
import { expect } from 'vitest';
import type { Client } from '../../../client/index.ts';
import type { RealHost } from './copies.ts';

const size = { cols: 120, rows: 50 };
const patient = { timeout: 60_000 };

const interfaces = {
  claude: { prompt: '❯', ready: /❯[^\n]*\n─{20}/ },
  codex: { prompt: '›', ready: /›[\s\S]*gpt-5\.5/i },
};

/** A host in one of the dev server's terminals, read and typed into as a person would. */
export async function openTerminal(host: RealHost, client: Client) {
  const { prompt, ready } = interfaces[host];
  const { data, error } = await client.POST('/api/sessions', { body: { host, ...size } });
  if (!data) throw new Error(JSON.stringify(error));
  const params = { path: { sessionId: data.session.id } };
  const emulator = new headless.Terminal({ ...size, allowProposedApi: true });
  let typed: Promise<unknown> = Promise.resolve();
  function type(data: string) {
    // A key that is lost shows on the screen, which is what tests wait for.
    typed = typed
      .then(() => client.POST('/api/sessions/{sessionId}/input', { params, body: { data } }))
      .catch(() => {});
  }
  // Hosts ask the terminal about itself, and wait for the answers.
  emulator.onData(type);
  const { response } = await client.GET('/api/sessions/{sessionId}/stream', { params, parseAs: 'stream' });
  createInterface(Readable.fromWeb(response.body))
    .on('error', () => emulator.write('The stream broke.'))
    .on('line', (line) => {
      const message = line.startsWith('data:') && JSON.parse(line.slice('data:'.length));
      if (message.type === 'output') emulator.write(Buffer.from(message.data, 'base64'));
    });

  function screen() {
    const buffer = emulator.buffer.active;
    const line = (_: unknown, row: number) => buffer.getLine(buffer.baseY + row)?.translateToString(true);
    return Array.from({ length: size.rows }, line).join('\n').replaceAll('\u00a0', ' ');
  }
  const shows = (text: string | RegExp) => expect.poll(screen, patient).toMatch(text);

  return {
    session: async () => (await client.GET('/api/sessions/{sessionId}', { params })).data?.session,
    screen,
    shows,
    ready: () => shows(ready),
    async trustHooks() {
      await shows('Trust all and continue');
      // Codex discards keys for a moment after it draws the question.
      function choose() {
        const now = screen();
        if (now.includes('Trust all and continue')) type(now.includes('› 2. Trust all') ? '\r' : '2');
        return now;
      }
      await expect.poll(choose, { ...patient, interval: 250 }).not.toContain('Trust all and continue');
    },
    /** Clears the line and pastes, since Enter straight after fast typing counts as a new line. */
    async submit(text: string) {
      type(`\x15\x1b[200~${text}\x1b[201~`);
      await shows(`${prompt} ${text}`);
      type('\r');
    },
  };
}

export type Terminal = Awaited<ReturnType<typeof openTerminal>>;
