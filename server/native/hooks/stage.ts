import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import type { Host, JsonObject } from '../../../generated/types.ts';
import type { Scratch } from '../../files/scratch.ts';
import { decodeEnvelope } from '../../hosts/events.ts';

/** Writes `to` wherever a text names the folder `from`, or something in it. */
function moved(envelope: JsonObject, from: string, to: string): JsonObject {
  const escaped = from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const folder = new RegExp(`(?<![\\w./-])${escaped}(?![\\w.-])`, 'g');
  return JSON.parse(JSON.stringify(envelope), (_key, value) =>
    typeof value === 'string' ? value.replace(folder, () => to) : value,
  );
}

/** Makes a scratch project, with the file that the built-in envelopes name, and moves the event into it. */
export async function stageEvent(
  scratch: Scratch,
  host: Host,
  given: JsonObject,
): Promise<{ project: string; envelope: JsonObject }> {
  const project = scratch.path('project');
  await mkdir(project);
  await writeFile(scratch.path('project', 'README.md'), 'one\n');
  const cwd = decodeEnvelope(host, given).cwd?.value.replace(/\/$/, '');
  const envelope = cwd?.startsWith('/') ? moved(given, cwd, project) : { ...given };
  for (const field of ['transcript_path', 'agent_transcript_path']) {
    const path = envelope[field];
    if (typeof path !== 'string' || existsSync(path)) continue;
    const transcript = scratch.path(`${field}.jsonl`);
    await writeFile(transcript, '');
    envelope[field] = transcript;
  }
  return { project, envelope };
}
