import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import type { Host, JsonObject, Surface } from '../../../generated/types.ts';
import { replaceFolder } from '../../base/files/containment.ts';
import type { Scratch } from '../../base/files/scratch.ts';
import { mapTexts } from '../../base/json.ts';
import { decodeEnvelope } from '../../hosts/wire/index.ts';

export function hostOf(surface: Surface | undefined): Host | undefined {
  return surface?.kind === 'event' ? surface.host : undefined;
}

export const transcriptFields = ['transcript_path', 'agent_transcript_path'] as const;

/** The folder that an event happened in. Without a host, the event is a canonical one. */
export function folderOfEvent(host: Host | undefined, event: JsonObject): string | undefined {
  const cwd = host ? decodeEnvelope(host, event).cwd?.value : event.cwd;
  return typeof cwd === 'string' && cwd.startsWith('/') ? cwd.replace(/(?<=.)\/$/, '') : undefined;
}

/** The event as if it had happened in `folder`. */
export function movedInto(folder: string, host: Host | undefined, event: JsonObject): JsonObject {
  const from = folderOfEvent(host, event);
  if (!from || from === folder) return event;
  // Every path is under the root, which is no reason to move it.
  if (from === '/') return mapTexts(event, (text) => (text === from ? folder : text));
  return mapTexts(event, (text) => replaceFolder(text, from, folder));
}

/** Moves the event into `folder`, and gives it an empty transcript for one that is not there. */
export async function stageEvent(
  scratch: Scratch,
  folder: string,
  host: Host,
  given: JsonObject,
): Promise<JsonObject> {
  const envelope = { ...movedInto(folder, host, given) };
  for (const field of transcriptFields) {
    const path = envelope[field];
    if (typeof path !== 'string' || existsSync(path)) continue;
    const transcript = scratch.path(`${field}.jsonl`);
    await writeFile(transcript, '');
    envelope[field] = transcript;
  }
  return envelope;
}
