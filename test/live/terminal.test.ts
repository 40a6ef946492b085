import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { realHosts } from '../support/hosts/copies.ts';
import { hasHost } from '../support/hosts/rig.ts';
import { patient, startLive } from './support.ts';

const oneTurn = ['event:prompt/submit', 'tool:notes/version'];

describe.for(realHosts)('interactive %s', (host) => {
  test.runIf(hasHost(host))(
    'is traced by session, follows edits with no restart, and leaves nothing behind',
    { timeout: 240_000 },
    async () => {
      const live = await startLive(host);
      const first = await live.open();
      if (host === 'codex') await first.trustHooks();
      await first.ready();
      const before = await live.turn(first, 'alpha');
      expect(before).toEqual({ hook: 'one', tool: 'one', sessionId: expect.any(String) });
      await live.routesIn(before.sessionId).toEqual(oneTurn);
      const { pid } = await first.session();

      await live.edit('two');
      expect(await live.turn(first, 'beta')).toEqual({ ...before, hook: 'two', tool: 'two' });
      expect(await first.session()).toMatchObject({ pid, traceSessionId: before.sessionId });

      // Codex would ask for trust here, had the edit changed an installed file.
      const second = await live.open();
      await second.ready();
      const other = await live.turn(second, 'gamma');
      expect(other).toMatchObject({ hook: 'two', tool: 'two' });

      await first.submit('/clear');
      await expect.poll(first.screen, patient).not.toContain('Finished beta.');
      await first.ready();
      const cleared = await live.turn(first, 'delta');
      expect(new Set([before, other, cleared].map(({ sessionId }) => sessionId)).size).toBe(3);
      await live.routesIn(cleared.sessionId).toEqual(oneTurn);
      await live.routesIn(other.sessionId).toEqual(oneTurn);
      await live.routesIn(before.sessionId).toEqual([...oneTurn, ...oneTurn]);
      expect(await first.session()).toMatchObject({ pid, traceSessionId: cleared.sessionId });
      expect(await second.session()).toMatchObject({ traceSessionId: other.sessionId });

      const pids = [pid, (await second.session()).pid];
      const registered = async () => (await live.rig.command('plugin', 'list', '--json')).stdout;
      const secrets = ['dev.lock', 'hook-receipts.json'];
      const present = () => secrets.filter((name) => existsSync(live.project.path(`.agent-bundle/${name}`)));
      expect(await registered()).toContain('notes@');
      expect(present()).toEqual(secrets);
      expect(live.processes(pids).length).toBeGreaterThan(pids.length);
      await live.stop();
      await expect.poll(() => live.processes(pids), patient).toEqual([]);
      expect(await registered()).not.toContain('notes@');
      expect(present()).toEqual([]);
    },
  );
});
