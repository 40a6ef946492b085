import { describe, expect, test } from 'vitest';
import { hasChromium } from '../support/browser.ts';
import { configSource } from '../support/build.ts';
import { hasHost, realHosts } from '../support/hosts/copies.ts';
import { startLive } from './support.ts';

const oneTurn = ['event:prompt/submit', 'tool:notes/version'];

describe.for(realHosts)('a shared hook in interactive %s', (host) => {
  test.runIf(hasChromium && hasHost(host))(
    'leaves receipts, and follows edits',
    { timeout: 240_000 },
    async () => {
      const live = await startLive(host, {
        'agent-bundle.config.ts': configSource("hooks: { runtime: 'shared' }"),
      });
      const terminal = await live.open();
      if (host === 'codex') await terminal.trustHooks();
      await live.connected(terminal);
      const before = await live.turn(terminal, 'alpha');
      expect(before).toEqual({ hook: 'one', tool: 'one', sessionId: expect.any(String) });
      await live.edit('two');
      expect(await live.turn(terminal, 'beta')).toEqual({ ...before, hook: 'two', tool: 'two' });
      await live.routesIn(before.sessionId).toEqual([...oneTurn, ...oneTurn]);
      const receipts = (await live.entries()).filter(({ kind }) => kind === 'hook.completed');
      expect(receipts.map(({ href }) => href)).toEqual(Array(2).fill(expect.stringContaining('capture=')));
      expect(await live.session(terminal)).toMatchObject({ traceSessionId: before.sessionId });
    },
  );
});
