import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { toolSource } from '../../support/project.ts';

/** A list of notes. The variables that it reads let one build stand for several definitions. */
export const stateSource = `import { defineState } from 'agent-bundle/runtime';
import { z } from 'zod';

const { LIFETIME = 'user', STATE_ID = 'notes/log', STATE_VERSION } = process.env;
const migrations = { 2: (old) => ({ notes: old.notes.map((note) => note + '2') }), 3: (old) => ({ notes: [...old.notes, '3'] }) };

export default defineState({
  id: STATE_ID,
  lifetime: LIFETIME,
  schema: z.object({ notes: z.array(z.string()), at: z.date().optional() }),
  initial: { notes: [] },
  events: { add: z.object({ note: z.string(), times: z.int().default(1) }), spoil: z.enum(['type', 'date', 'slow']) },
  reduce(state, { name, payload }) {
    if (name === 'add') state.notes.push(payload.note.repeat(payload.times));
    if (payload === 'type') state.notes.push(1);
    if (payload === 'date') state.at = new Date();
    if (payload === 'slow') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5001);
    return state;
  },
  ...(STATE_VERSION && { version: 3, migrations }),
});
`;

/** The tool takes steps: an empty one reads, and any other is the arguments of a dispatch. */
export const statePlugin = {
  'src/state.ts': stateSource,

  'src/mcp/notes/tools/steps.ts': toolSource(`async ({ text }, { state }) => {
      const answers = [];
      for (const step of JSON.parse(text)) {
        const answer = step.length > 0 ? state.dispatch(...step) : state.read();
        answers.push(await answer.catch(({ code, message }) => ({ code, message })));
      }
      return answers.slice(-20);
    }`),
};

export const read = [];

export function add(note: string, options = {}) {
  return ['add', { note }, { idempotencyKey: note, ...options }];
}

/** Runs each list of steps as one request, all in one new process. */
export async function runRequests(artifact: string, env: NodeJS.ProcessEnv, ...requests: unknown[][]) {
  const script = fileURLToPath(new URL('writer.mjs', import.meta.url));
  const child = spawn(process.execPath, [script, join(artifact, 'mcp/notes.worker.mjs')], {
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  child.stdin.end(JSON.stringify(requests));
  const [stdout, [, signal]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { answers: JSON.parse(stdout || '[]'), signal };
}
