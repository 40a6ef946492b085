import { runHostProcess } from '../../server/agents/runs/process.ts';
import { boundary } from './page.ts';

// A host's output holds its timings, so no model can bring it to an exact size.
boundary(
  "A host's output",
  async (bytes) => {
    const args = ['-c', `${bytes}`, '/dev/zero'];
    return (await runHostProcess({ command: 'head', args, cwd: '.', env: process.env, timeoutMs: 60_000 }))
      .ending;
  },
  ['exited', 'overflow'],
);
