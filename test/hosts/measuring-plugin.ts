import { tools } from '../runtime/plugin.ts';

export const png =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
export const handler = `({ text }) => text === 'value' ? { size: 4 } : (
  <Agent.Result value={{ size: 4 }}>
    <Agent.Text>Measured.</Agent.Text>
    <Agent.Context>Cite it.</Agent.Context>
    {text === 'image' && <Agent.Image mimeType="image/png" data="${png}" />}
    {text === 'error' && <Agent.Error code="full" message="No room." />}
  </Agent.Result>
)`;
export const readOnly = 'annotations: { readOnlyHint: true }';
export const files = {
  ...tools({
    loose: [handler, readOnly],
    typed: [handler, `${readOnly}, resultSchema: z.object({ size: z.number() })`],
    shown: [handler, `${readOnly}, app: 'board'`],
  }),
  'src/mcp/notes/apps/board.ts': "document.title = 'Board';",
};
