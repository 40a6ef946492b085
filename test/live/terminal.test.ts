import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { realHosts } from '../support/hosts/copies.ts';
import { hasHost } from '../support/hosts/rig.ts';
import { patient, startLive } from './support.ts';

describe.for(realHosts)('a development install in interactive %s', (host) => {
  test.runIf(hasHost(host))(
    'follows edits with no restart, keeps two terminals apart, and leaves nothing behind',
    { timeout: 240_000 },
    async () => {
      const live = await startLive(host);
      const first = live.open();
      if (host === 'codex') await first.trustHooks();
      await first.ready();
      const before = await live.turn(first, 'alpha');
      expect(before).toEqual({ hook: 'one', tool: 'one', sessionId: expect.any(String) });

      await live.edit('two');
      expect(await live.turn(first, 'beta')).toEqual({ ...before, hook: 'two', tool: 'two' });

      // Codex would ask for trust here, had the edit changed an installed file.
      const second = live.open();
      await second.ready();
      const other = await live.turn(second, 'gamma');
      expect(other).toMatchObject({ hook: 'two', tool: 'two' });
      expect(other.sessionId).not.toBe(before.sessionId);
      await live.turn(first, 'delta');

      const calls = (await live.trace()).filter(
        ({ kind, details }) => kind === 'mcp.request' && details?.method === 'tools/call',
      );
      expect(calls.map(({ correlation }) => correlation.sessionId)).toEqual(
        [before, before, other, before].map(({ sessionId }) => sessionId),
      );

      const registered = async () => (await live.rig.command('plugin', 'list', '--json')).stdout;
      expect(await registered()).toContain('notes@');
      expect(live.processes()).not.toEqual([]);
      await live.stop();
      await expect.poll(live.processes, patient).toEqual([]);
      expect(await registered()).not.toContain('notes@');
      expect(existsSync(live.project.path('.agent-bundle/dev.lock'))).toBe(false);
    },
  );
});
