import { existsSync, readdirSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { openEvals } from '../../../server/agents/evals/engine.ts';
import { workspacesFolder } from '../../../server/agents/evals/run/workspaces.ts';
import { scratchFolder, scratchProject } from '../../support/project.ts';
import { startServerProcess } from '../../support/server.ts';
import { agentsFile, caseFile, skillFile } from './support.ts';

const gate = scratchFolder();
const project = scratchProject({
  'src/skills/greet/SKILL.md': skillFile('Hello'),
  ...agentsFile({
    default: 'cd output; echo "<script>1</script>" | tee "a pagé.html" logo.svg notes.txt > shot.png',
    // The second sample waits until the test lets it go.
    slow: `[ "$SAMPLE_INDEX" = 1 ] || [ -f "${gate.path('open')}" ] || sleep 60`,
  }),
  ...caseFile('one', { assertions: [{ exitCode: 0 }] }),
  '.workbench/versions.yaml': 'default: [none]',
});
let server = await startServerProcess(project);
// Another process than the server's, as the CLI is.
const local = await openEvals({ root: project.root });
afterAll(async () => {
  await Promise.all([server.close(), local.close()]);
  project.remove();
  gate.remove();
});

const at = (runId: string) => ({ params: { path: { runId } } });
const start = async (body) => (await server.client.POST('/api/evals/runs', { body })).data.run.id;
const read = async (runId: string) => (await server.client.GET('/api/evals/runs/{runId}', at(runId))).data;
const slow = { agents: ['slow'], samples: 2, rerun: true };
const halfDone = (runId: string) => expect.poll(() => local.run(runId).samples.length).toBe(1);

async function follow(runId: string, after = 0) {
  const types = [];
  for await (const { data } of server.client.stream('/api/evals/runs/{runId}/stream', {
    params: { path: { runId }, query: { after } },
  }))
    types.push(data.type);
  return types;
}

test('a run streams to its end, is graded, and serves only safe files inline', async () => {
  const runId = await start({});
  expect(await follow(runId)).toEqual(['run.started', 'sample.started', 'sample.finished', 'run.completed']);
  expect(await follow(runId, 4)).toEqual(['run.completed']);
  await follow(
    (await server.client.POST('/api/evals/runs/{runId}/grade', { ...at(runId), body: {} })).data.run.id,
  );
  const [{ status, gradeId }] = (await read(runId)).samples;
  expect(status).toBe('passed');
  const { records } = (await server.client.GET('/api/logs/replay')).data.replay;
  expect(records.filter(({ summary }) => summary.startsWith(runId))).toMatchObject([
    { producer: 'eval', kind: 'run.started' },
    { kind: 'run.completed' },
  ]);
  const { data } = await server.client.GET('/api/evals/runs/{runId}/jobs/{jobId}', {
    params: { path: { runId, jobId: gradeId } },
  });
  const file = (ref: string) =>
    server.client.GET('/api/evals/runs/{runId}/artifacts/{ref}', {
      params: { path: { runId, ref } },
      parseAs: 'text',
    });
  const served = [];
  for (const { ref } of data.artifacts) {
    const {
      data: text,
      response: { headers },
    } = await file(ref);
    expect([text, headers.get('x-content-type-options')]).toEqual(['<script>1</script>\n', 'nosniff']);
    expect(headers.get('content-security-policy')).toMatch(/^sandbox;/);
    served.push([headers.get('content-type'), headers.get('content-disposition')]);
  }
  expect(served).toEqual([
    ['application/octet-stream', "attachment; filename*=UTF-8''a%20pag%c3%a9.html"],
    ['application/octet-stream', "attachment; filename*=UTF-8''logo.svg"],
    ['text/plain; charset=utf-8', "inline; filename*=UTF-8''notes.txt"],
    ['image/png', "inline; filename*=UTF-8''shot.png"],
  ]);
  expect((await file(`${data.execution.id}/../../../dev.lock`)).error.diagnostic.code).toBe('AB8085');
});

test.each([
  [{ command: 'true' }, 'AB8072'],
  [{ model: 'any' }, 'AB8072'],
  [{ versions: ['../other'] }, 'AB8072'],
  [{ agents: ['claude'] }, 'AB8075'],
])('a request with %j is refused', async (body, code) => {
  expect((await server.client.POST('/api/evals/runs', { body })).error.diagnostic.code).toBe(code);
});

test("each process sees and cancels the other's runs", async () => {
  const served = await start(slow);
  await halfDone(served);
  expect((await server.client.POST('/api/evals/runs/{runId}/retry', at(served))).error.diagnostic.code).toBe(
    'AB9004',
  );
  expect(local.cancel(served).status).toBe('running');
  expect((await follow(served)).at(-1)).toBe('run.cancelled');

  const { run, finished } = await local.start({ ...slow, kind: 'run' });
  await halfDone(run.id);
  expect((await server.client.GET('/api/evals/runs')).data.runs[0]).toMatchObject({
    id: run.id,
    status: 'running',
  });
  await server.client.POST('/api/evals/runs/{runId}/cancel', at(run.id));
  expect(await finished).toMatchObject({ status: 'cancelled', progress: { finished: 1 } });
});

test('eval source neither starts a build nor enters the plugin', async () => {
  const before = await server.built();
  project.write(caseFile('one', { description: 'Edited.', assertions: [{ exitCode: 0 }] }));
  await follow(await start({ samples: 20 }));
  expect((await server.built()).build.lastAttempt).toEqual(before.build.lastAttempt);
  expect(readdirSync(project.path('.agent-bundle/epochs'), { recursive: true }).join()).toMatch(
    /^(?!.*case\.yaml).*SKILL\.md/,
  );
});

test('a killed run keeps its samples, shows as interrupted after a restart, and is retried', async () => {
  const runId = await start({ ...slow, grade: true });
  await halfDone(runId);
  server.child.kill('SIGKILL');
  await server.close();
  server = await startServerProcess(project);
  const { run, samples } = await read(runId);
  expect(run).toMatchObject({
    status: 'interrupted',
    diagnostic: { code: 'AB9005' },
    progress: { passed: 1 },
  });
  expect((await follow(runId)).at(-1)).toBe('run.failed');

  gate.write({ open: '' });
  const retried = (await server.client.POST('/api/evals/runs/{runId}/retry', at(runId))).data.run.id;
  await follow(retried);
  const second = await read(retried);
  expect(second.run).toMatchObject({
    status: 'completed',
    retryOf: runId,
    progress: { passed: 2, reused: 1 },
  });
  expect(second.samples[0].executionId).toBe(samples[0].executionId);
  expect(existsSync(workspacesFolder(runId))).toBe(false);
});
