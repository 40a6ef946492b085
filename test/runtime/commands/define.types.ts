import { defineCliProjection, defineCommand, defineTool } from 'agent-bundle/routes';
import { z } from 'zod';

const inputSchema = z.object({ text: z.string(), size: z.int().default(1) });
const tool = defineTool({ inputSchema }, ({ text }) => text);
type Tool = typeof tool;

defineCommand({ inputSchema, positionals: ['text'] }, ({ text, size }) => text.repeat(size));
// @ts-expect-error The schema has no such key.
defineCommand({ inputSchema, positionals: ['txt'] }, () => null);

defineCliProjection({ flags: { any: { required: false } }, mapInput: (input) => ({ ...input, any: 1 }) });
defineCliProjection<Tool>({ input: 'json' });
defineCliProjection<Tool>({
  flags: { size: { default: 2 } },
  mapInput: ({ text }) => ({ text: text.trim() }),
});
defineCliProjection<Tool, 'text'>({
  flags: { text: { required: false } },
  mapInput: async ({ text = '', ...rest }) => ({ ...rest, text }),
});
// @ts-expect-error The tool has no such key.
defineCliProjection<Tool>({ flags: { txt: {} } });
// @ts-expect-error A default has its key's type.
defineCliProjection<Tool>({ flags: { size: { default: 'two' } } });
// @ts-expect-error `mapInput` must supply the relaxed key.
defineCliProjection<Tool, 'text'>({ mapInput: (input) => input });
// @ts-expect-error JSON input has no positionals.
defineCliProjection<Tool>({ input: 'json', positionals: ['text'] });
