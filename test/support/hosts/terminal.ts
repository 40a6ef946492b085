import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import headless from '@xterm/headless';
import { expect } from 'vitest';
import { hostsBin, type RealHost } from './copies.ts';
import type { Homes } from './homes.ts';

const size = { cols: 120, rows: 50 };
const patient = { timeout: 60_000 };

const interfaces = {
  claude: { args: [], prompt: '❯', ready: /❯[^\n]*\n─{20}/ },
  // Without the flag, hooks and servers run under a daemon that outlives the terminal.
  codex: { args: ['--no-daemon'], prompt: '›', ready: /›[\s\S]*gpt-5\.5/i },
};

/** The project's copy of a host in a terminal, read and typed into as a person would. */
export function openTerminal(host: RealHost, { project, env }: Homes) {
  const { args, prompt, ready } = interfaces[host];
  const emulator = new headless.Terminal({ ...size, allowProposedApi: true });
  const pty = spawn(join(hostsBin, host), args, { ...size, name: 'xterm-256color', cwd: project, env });
  let running = true;
  const exited = new Promise((resolve) => pty.onExit(resolve)).then(() => {
    running = false;
  });
  pty.onData((data) => emulator.write(data));
  // Hosts ask the terminal about itself, and wait for the answers.
  emulator.onData((data) => running && pty.write(data));

  function screen() {
    const buffer = emulator.buffer.active;
    const line = (_: unknown, row: number) => buffer.getLine(buffer.baseY + row)?.translateToString(true);
    return Array.from({ length: size.rows }, line).join('\n').replaceAll('\u00a0', ' ');
  }
  const shows = (text: string | RegExp) => expect.poll(screen, patient).toMatch(text);

  return {
    pid: pty.pid,
    screen,
    shows,
    ready: () => shows(ready),
    async trustHooks() {
      await shows('Trust all and continue');
      // Codex discards keys for a moment after it draws the question.
      function choose() {
        const now = screen();
        if (now.includes('Trust all and continue')) pty.write(now.includes('› 2. Trust all') ? '\r' : '2');
        return now;
      }
      await expect.poll(choose, { ...patient, interval: 250 }).not.toContain('Trust all and continue');
    },
    /** Clears the line and pastes, since Enter straight after fast typing counts as a new line. */
    async submit(text: string) {
      pty.write(`\x15\x1b[200~${text}\x1b[201~`);
      await shows(`${prompt} ${text}`);
      pty.write('\r');
    },
    async close() {
      if (running) process.kill(-pty.pid, 'SIGKILL');
      await exited;
    },
  };
}

export type Terminal = ReturnType<typeof openTerminal>;
