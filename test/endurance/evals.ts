import assert from 'node:assert/strict';
import { agentsFile, caseFile } from '../agents/evals/files.ts';
import type { Dev } from './server.ts';

export const samplesPerRun = 6;

export const evalFiles = {
  // Without the pause, a run ends before a kill can be aimed at it.
  ...agentsFile({ default: 'sleep 0.1; echo "sample $SAMPLE_INDEX" > "$OUTPUT_DIR/answer.txt"' }),
  ...caseFile('one', { assertions: [{ exitCode: 0 }] }),
  '.workbench/versions.yaml': 'default: [none]',
};

const at = (runId: string) => ({ params: { path: { runId } } });

export const startRun = ({ client }: Dev) =>
  client.POST('/api/evals/runs', { body: { samples: samplesPerRun, rerun: true, grade: true } });

export async function readRun({ client }: Dev, runId: string) {
  const { data, error } = await client.GET('/api/evals/runs/{runId}', at(runId));
  assert.ok(data, `${runId} cannot be read: ${error?.diagnostic.message}`);
  return data;
}

export const endOf = (dev: Dev, runId: string) =>
  dev.reach(`${runId} ends`, async () => {
    const read = await readRun(dev, runId);
    return read.run.status !== 'running' && read;
  });

/** Reads the file that each sample's agent wrote. */
export async function assertEvidence(dev: Dev, runId: string) {
  for (const { executionId, slot } of (await readRun(dev, runId)).samples) {
    const { data } = await dev.client.GET('/api/evals/runs/{runId}/artifacts/{ref}', {
      params: { path: { runId, ref: `${executionId}/output/answer.txt` } },
      parseAs: 'text',
    });
    assert.equal(data, `sample ${slot.index}\n`, `${executionId} has lost its evidence.`);
  }
}

/** Retries a run that was cut short. The samples that it had finished must be in the completed run. */
export async function finishRun(dev: Dev, runId: string) {
  const cut = await readRun(dev, runId);
  if (cut.run.status === 'completed') return;
  assert.ok(cut.run.diagnostic, `${runId} is ${cut.run.status} without a diagnostic.`);
  const { data, error } = await dev.client.POST('/api/evals/runs/{runId}/retry', at(runId));
  assert.ok(data, `${runId} cannot be retried: ${error?.diagnostic.message}`);
  const { run, samples } = await endOf(dev, data.run.id);
  assert.deepEqual([run.status, run.progress.passed], ['completed', samplesPerRun]);
  for (const { executionId } of cut.samples)
    assert.ok(samples.some((kept) => kept.executionId === executionId));
  await assertEvidence(dev, run.id);
}
