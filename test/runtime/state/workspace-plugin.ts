import { toolSource } from '../../support/project.ts';

const add = (note: string) =>
  `(await context.state.dispatch('added', ${note}, { idempotencyKey: crypto.randomUUID() })).state`;

/** A list of notes for each workspace. A hook, a tool and a command each add to it. */
export const workspacePlugin = {
  'src/state.ts': `import { defineState } from 'agent-bundle/runtime';
import { z } from 'zod';
export default defineState({ id: 'notes', lifetime: 'workspace', schema: z.object({ notes: z.array(z.string()) }),
  initial: { notes: [] }, events: { added: z.string() },
  reduce(state, { payload }) { state.notes.push(payload); return state; } });`,
  'src/mcp/notes/tools/add.ts': toolSource(
    `async ({ text }, context) => ({ ...${add('text')}, root: context.workspace.value.root })`,
    'annotations: { readOnlyHint: true }',
  ),
  'src/mcp/notes/tools/idle.ts': toolSource(`() => 'Nothing done.'`),
  'src/cli/add.ts': `import { defineCommand } from 'agent-bundle/routes';
export default defineCommand({}, async (_input, context) => ${add("'command'")});`,
  'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({ tools: ['shell'] }, async (context) => void ${add("'hook'")});`,
};
