import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { spoolEvent } from '../../server/runtime/events/spool.ts';
import { type Scratch, scratchProject } from '../support/project.ts';
import { hookFile, versionTool } from './plugin.ts';
import type { Scenario } from './scenario.ts';
import { type Dev, envelope, startDev } from './server.ts';
import { stallReader } from './stalled-reader.ts';
import { descendants, diskBytes, namesIn } from './system.ts';

const mib = 2 ** 20;
const receiptsPerRound = 100;
const readings = 40;

/** How far the last quarter's median may lie above the second quarter's. */
const allowances = {
  'heap and buffers, MiB': 3,
  'resident memory, MiB': 32,
  descriptors: 8,
  processes: 2,
  'disk, MiB': 1,
  epochs: 2,
};

async function readLevels(dev: Dev) {
  const { heapUsed, external, rss } = await dev.memory();
  return {
    'heap and buffers, MiB': (heapUsed + external) / mib,
    'resident memory, MiB': rss / mib,
    descriptors: namesIn(`/proc/${dev.child.pid}/fd`).length,
    processes: descendants(dev.child.pid).length,
    'disk, MiB': (diskBytes(dev.root) + diskBytes(dev.env.HOME)) / mib,
    epochs: namesIn(`${dev.root}/.agent-bundle/epochs`).length,
  };
}

/** What a host's hooks send. One in ten also leaves its envelope for Replay. */
async function postReceipts(project: Scratch, round: number, epochId: string) {
  const { url, token, spool } = JSON.parse(
    readFileSync(project.path('.agent-bundle/hook-receipts.json'), 'utf8'),
  );
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const root = project.path(`.agent-bundle/epochs/${epochId}`);
  const post = async (index: number) => {
    const hook = {
      executionId: `run-${round}-${index}`,
      routeId: 'event:tool/before',
      host: 'claude',
    } as const;
    if (index % 10 === 0) spoolEvent(spool, { ...hook, root, envelope });
    const body = JSON.stringify({
      version: 1,
      startedAt: new Date().toISOString(),
      execution: { ...hook, event: 'tool/before', nativeEvent: 'PreToolUse' },
      identity: { sessionId: `session-${round}`, requestId: hook.executionId },
      lineage: {},
      events: [],
    });
    const [response] = await once(
      request(`${url}/api/trace/receipts`, { method: 'POST', headers }).end(body),
      'response',
    );
    assert.equal(response.resume().statusCode, 204, 'A receipt was refused.');
  };
  for (let index = 0; index < receiptsPerRound; index += 4)
    await Promise.all([0, 1, 2, 3].map((lane) => post(index + lane)));
}

const versionScript = (round: number) => ({ 'src/scripts/version.sh': `echo "round ${round}."\n` });

/** One round in five edits the tool, and the others the script. */
function invokeFive(dev: Dev, round: number) {
  const tool = async () =>
    assert.deepEqual(await dev.call('version'), { version: String(round - (round % 5)) });
  const script = async () => {
    const invocation = await dev.invoke({ routeId: 'script:version' });
    assert.ok(
      JSON.stringify(invocation).includes(`round ${round % 5 ? round : round - 1}.`),
      'The script is stale.',
    );
  };
  const hook = async () => {
    const surface = { kind: 'event', host: 'claude' };
    const invocation = await dev.invoke({ routeId: 'event:tool/before', surface, input: envelope });
    assert.equal(invocation.status, 'succeeded', JSON.stringify(invocation.diagnostics));
  };
  return Promise.all([tool(), hook(), script(), script(), script()]);
}

async function latestSequences({ client }: Dev, epochId: string) {
  let events = 0;
  // Events have no replay operation, so they are followed up to the last build's sync.
  for await (const { data } of client.stream('/api/project/events')) {
    events = data.sequence;
    if (data.type === 'dev.host.sync' && data.epochId === epochId) break;
  }
  return {
    '/api/trace/stream': (await client.GET('/api/trace')).data.latestSequence,
    '/api/logs/stream': (await client.GET('/api/logs/replay')).data.replay.records.at(-1).sequence,
    '/api/project/events': events,
  };
}

function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export const soak: Scenario = async ({ scaled, env, defer, report, progress }) => {
  const rounds = scaled(1000, 4);
  const project = scratchProject({ ...hookFile, ...versionTool('0'), ...versionScript(0) });
  defer(project.remove);
  const dev = await startDev(project.root, env, ['cursor']);
  const paths = ['/api/trace/stream', '/api/logs/stream', '/api/project/events'];
  const readers = await Promise.all(paths.map((path) => stallReader(dev, path)));
  const levels = [];
  let epochId = await dev.synced();
  for (let round = 1; round <= rounds; round++) {
    project.write(round % 5 === 0 ? versionTool(String(round)) : versionScript(round));
    epochId = await dev.synced(epochId);
    await Promise.all([invokeFive(dev, round), postReceipts(project, round, epochId)]);
    if (round % Math.ceil(rounds / readings) !== 0) continue;
    await dev.fireInstalledHook();
    levels.push(await readLevels(dev));
    progress(
      `${round} of ${rounds}: ${Object.values(levels.at(-1))
        .map((level) => Number(level).toFixed(1))
        .join(' ')}`,
    );
  }
  report(`${rounds} rebuilds, ${rounds * 5} invocations, ${rounds * receiptsPerRound} receipts`);

  const quarter = (number: number, name: string) =>
    median(
      levels
        .slice(((number - 1) * levels.length) / 4, (number * levels.length) / 4)
        .map((level) => level[name]),
    );
  const rising = Object.entries(allowances).filter(([name, allowance]) => {
    const [early, late] = [quarter(2, name), quarter(4, name)];
    report(`${name}: ${+early.toFixed(1)} in the second quarter, ${+late.toFixed(1)} in the last`);
    return late > early + allowance;
  });

  const latest = await latestSequences(dev, epochId);
  assert.ok(latest[paths[0]] >= 2 * rounds * receiptsPerRound, 'Not every receipt was traced.');
  const tallies = await Promise.all(readers.map((catchUp, index) => catchUp(latest[paths[index]])));
  for (const [index, { read, lost, gaps }] of tallies.entries())
    report(`${paths[index]}: ${read} entries read, ${lost} lost in ${gaps} gaps`);
  await dev.stop();
  assert.deepEqual(
    rising.map(([name]) => name),
    [],
    'These levels still rise.',
  );
  assert.ok(
    tallies[0].gaps > 0,
    'The stalled reader lost nothing: the server kept it all, or the scale is too small.',
  );
};
