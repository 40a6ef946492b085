import { describe } from 'vitest';
import { parseFrame } from '../../server/base/jsonrpc/frames.ts';
import { createCalls } from '../../server/inspect/protocol/calls.ts';
import { createJournal } from '../../server/inspect/protocol/journal.ts';
import { createQuestions } from '../../server/inspect/protocol/questions.ts';
import { openConnection } from '../../server/invoke/mcp/connection.ts';
import { checkTools } from '../../server/plugin/rules/servers/tools.ts';
import { serverSource } from '../invoke/mcp/plugin.ts';
import { testFolder } from '../support/build.ts';
import { boundary, codesOf, nestedText, outcome, sized, times } from './page.ts';
import { clientOf } from './support.ts';

describe('messages', () => {
  boundary(
    'A line from a server',
    async (bytes) => {
      const script = `console.log('{"jsonrpc":"2.0","id":1,"result":1}'.padEnd(${bytes}))`;
      const server = {
        name: 'a',
        hosts: ['claude'],
        launch: { command: process.execPath, args: ['-e', script], env: {} },
      };
      const { root } = testFolder();
      const ids = [];
      const { ended } = openConnection({
        server,
        root,
        cwd: root,
        env: {},
        onFrame: ({ id }) => ids.push(id),
      });
      return [await ended, ids];
    },
    [
      ['exited with code 0', [1]],
      ['wrote a line of more than 32 MiB', []],
    ],
  );

  boundary(
    "An MCP message's depth",
    (depth) => {
      const answer = parseFrame(`{"jsonrpc":"2.0","id":7,"result":${nestedText(depth - 1)}}`);
      const notice = parseFrame(`{"jsonrpc":"2.0","method":"a","params":${nestedText(depth - 1)}}`);
      return [answer.id, answer.error?.data.code, notice?.method];
    },
    [
      [7, undefined, 'a'],
      [7, 'AB5223', undefined],
    ],
  );

  boundary(
    'Items in a list',
    async (count) => {
      const client = clientOf(
        serverSource(`answers['tools/list'] = ({ cursor }) =>
  cursor ? { tools: [{}] } : { tools: Array(${count - 1}).fill({}), nextCursor: 'last' };`),
      );
      await client.handshake();
      return outcome(() => client.list('tools/list', 'tools'));
    },
    ['accepted', 'lists more than 10000 tools'],
  );
});

describe('a Protocol session', () => {
  boundary(
    "A Protocol session's running operations",
    async (count) => {
      const calls = createCalls({ timeoutMs: 60_000, isAsking: () => false, record() {} });
      const run = () => outcome(() => calls.run({ operation: 'ping' }, {}, async () => ({})));
      return (await Promise.all(times(count, run))).at(-1);
    },
    ['accepted', 'AB8014'],
  );

  boundary(
    "A Protocol session's open questions",
    async (count) => {
      const questions = createQuestions(() => {});
      const replies = times(count, () =>
        questions.ask({ method: 'elicitation/create', params: {} }, new AbortController().signal),
      );
      for (const { id } of questions.open()) await questions.answer({ questionId: id, action: 'accept' });
      return (await replies.at(-1)).action;
    },
    ['accept', 'cancel'],
  );

  const openJournal = () => createJournal({ frame() {} }, {});
  boundary(
    "A Protocol session's entries",
    (count) => {
      const { tap, log } = openJournal();
      times(count, () => tap.output('stdout', ''));
      return log.replay(0).gap !== undefined;
    },
    [false, true],
  );
  boundary(
    ["A Protocol session's entries", 1],
    (bytes) => {
      const { log } = openJournal();
      for (const size of [bytes - 100, 100]) log.append(() => sized(size, (text) => ({ text })));
      return log.replay(0).gap !== undefined;
    },
    [false, true],
  );
  boundary(
    'A frame among them',
    (bytes) => {
      const { tap, log } = openJournal();
      tap.frame(
        'server',
        sized(bytes, (result) => ({ jsonrpc: '2.0', id: 1, result })),
      );
      return log.replay(0).items[0].omittedBytes === bytes;
    },
    [false, true],
  );
});

boundary(
  "A tool's name, with its host's prefix",
  (length) => {
    const name = 'x'.repeat(length - 'mcp__plugin_a_b__'.length);
    const tool = { name, inputSchema: { type: 'object' } };
    return codesOf(checkTools('a', { name: 'b', hosts: ['claude'] }, [tool], () => ({})));
  },
  [[], ['AB5216']],
);
