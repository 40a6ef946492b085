import { jsonText } from '../../../../base/json.ts';
import { pageFiles } from './checklist-page.ts';
import { type Files, project, zod } from './project.ts';

const state = `import { defineState } from 'agent-bundle/runtime';
import { z } from 'zod';

export const listSchema = z.object({
  items: z.array(z.object({ id: z.number(), text: z.string(), done: z.boolean() })),
});
export const newItem = z.object({ text: z.string().trim().min(1).max(200).describe('What is to be done') });
export const mark = z.object({ id: z.number().describe("The item's id"), done: z.boolean() });

const checklist = defineState({
  id: 'checklist',
  // One list for all projects. 'workspace' keeps one for each.
  lifetime: 'user',
  schema: listSchema.extend({ lastId: z.number() }),
  initial: { items: [], lastId: 0 },
  events: { added: newItem, marked: mark, cleared: z.null() },
  reduce({ items, lastId }, { name, payload }) {
    switch (name) {
      case 'added':
        return { items: [...items, { id: lastId + 1, text: payload.text, done: false }], lastId: lastId + 1 };
      case 'marked':
        return { items: items.map((item) => (item.id === payload.id ? { ...item, ...payload } : item)), lastId };
      case 'cleared':
        return { items: items.filter(({ done }) => !done), lastId };
    }
  },
});

declare module 'agent-bundle/runtime' {
  interface Register {
    state: typeof checklist;
  }
}

export default checklist;
`;

const show = `import { defineTool } from 'agent-bundle/routes';
import { listSchema } from '../../../state.ts';

export default defineTool(
  {
    description: "Shows the user's checklist.",
    app: 'checklist',
    annotations: { readOnlyHint: true },
    resultSchema: listSchema,
  },
  async (_input, context) => {
    const { state } = await context.state.read();
    return { items: state.items };
  },
);
`;

const add = `import { defineTool } from 'agent-bundle/routes';
import { listSchema, newItem } from '../../../state.ts';

export default defineTool(
  {
    description: "Adds an item to the user's checklist.",
    annotations: { destructiveHint: false },
    inputSchema: newItem,
    resultSchema: listSchema,
  },
  async (item, context) => {
    const { state } = await context.state.dispatch('added', item, { idempotencyKey: context.invocation.id });
    return { items: state.items };
  },
);
`;

const markItem = `import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { listSchema, mark } from '../../../state.ts';

export default defineTool(
  {
    description: 'Marks an item of the checklist as done, or as not done.',
    annotations: { destructiveHint: false, idempotentHint: true },
    inputSchema: mark,
    resultSchema: listSchema,
  },
  async (change, context) => {
    const { state } = await context.state.dispatch('marked', change, { idempotencyKey: context.invocation.id });
    if (state.items.some(({ id }) => id === change.id)) return { items: state.items };
    return <Agent.Error code="no-item" message={\`The checklist has no item \${change.id}.\`} />;
  },
);
`;

const clear = `import { defineTool } from 'agent-bundle/routes';
import { listSchema } from '../../../state.ts';

export default defineTool(
  {
    description: 'Removes the items that are done.',
    // The App's button calls it. A host does not offer it to its model.
    visibility: 'app',
    annotations: { destructiveHint: true },
    resultSchema: listSchema,
  },
  async (_input, context) => {
    const { state } = await context.state.dispatch('cleared', null, { idempotencyKey: context.invocation.id });
    return { items: state.items };
  },
);
`;

const scenario = `# \`agent-bundle rehearse\` plays this in the real hosts, offline, with a scripted model.
steps:
  - prompt: Put the release notes on my checklist, and tick them off.

  - tool: add_item
    input: { text: Write the release notes }
    expect:
      seen: Write the release notes

  - tool: mark_item
    input: { id: 1, done: true }
    expect: ran

  - tool: show_checklist
    expect:
      seen: '"done":true'
`;

const tested = { id: 1, text: 'Run the tests', done: true };
const tagged = { id: 2, text: 'Tag the release', done: false };
const both = { items: [tested, tagged], lastId: 2 };

const fixtures = {
  'show_checklist/two-items': { state: both, expect: { result: { items: both.items } } },
  'add_item/second-item': {
    state: { items: [tested], lastId: 1 },
    input: { text: tagged.text },
    expect: { state: both },
  },
  'mark_item/done': {
    state: both,
    input: { id: 2, done: true },
    expect: { state: { ...both, items: [tested, { ...tagged, done: true }] } },
  },
  'mark_item/no-such-item': {
    state: both,
    input: { id: 3, done: true },
    expect: { outcome: 'represented-error', state: both },
  },
  'clear_done/keeps-the-rest': { state: both, expect: { state: { ...both, items: [tagged] } } },
};

export function appTemplate(name: string): Files {
  return {
    ...project(name, 'Keeps a checklist that the user and the model share.', zod),
    ...pageFiles,
    'src/state.ts': state,
    'src/mcp/tasks/tools/show_checklist.ts': show,
    'src/mcp/tasks/tools/add_item.ts': add,
    'src/mcp/tasks/tools/mark_item.tsx': markItem,
    'src/mcp/tasks/tools/clear_done.ts': clear,
    'fixtures/scenarios/ticks-off.yaml': scenario,
    ...Object.fromEntries(
      Object.entries(fixtures).map(([path, fixture]) => [
        `fixtures/tool/tasks/${path}.json`,
        jsonText(fixture),
      ]),
    ),
  };
}
