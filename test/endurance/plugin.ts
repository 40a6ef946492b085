import { toolSource } from '../support/project.ts';

export const hookFile = {
  'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({}, () => ({ outcome: 'deny', reason: 'Not today.' }));`,
};

/** A tool that answers with its version. */
export const versionTool = (version: string, name = 'version') => ({
  [`src/mcp/notes/tools/${name}.tsx`]: toolSource(
    `() => <Agent.Result value={{ version: '${version}' }}><Agent.Text>${version}</Agent.Text></Agent.Result>`,
  ),
});

/** Durable state, and a tool that adds its `text`, if any, and answers with all notes. */
export const stateFiles = {
  'src/state.ts': `import { defineState } from 'agent-bundle/runtime';
import { z } from 'zod';
export default defineState({
  id: 'notes',
  lifetime: 'user',
  schema: z.object({ notes: z.array(z.string()) }),
  initial: { notes: [] },
  events: { added: z.string() },
  reduce: (state, event) => ({ notes: [...state.notes, event.payload] }),
});`,
  'src/mcp/notes/tools/note.tsx': toolSource(`async ({ text }, ctx) => {
  if (text) await ctx.state.dispatch('added', text, { idempotencyKey: text });
  return <Agent.Result value={(await ctx.state.read()).state}><Agent.Text>Kept.</Agent.Text></Agent.Result>;
}`),
};

/** A skill whose every page changes with the version, so that publishing and syncing it take a while. */
export const skillPages = (version: string, pages: number) => ({
  'src/skills/jot/SKILL.md': `---\nname: jot\ndescription: Takes a note.\n---\n\n${version}\n`,
  ...Object.fromEntries(
    Array.from({ length: pages }, (_, page) => [`src/skills/jot/pages/${page}.txt`, `${version} ${page}\n`]),
  ),
});
