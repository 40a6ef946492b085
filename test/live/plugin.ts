import { type Files, toolSource } from '../support/project.ts';

export const tool = { plugin: 'notes', server: 'notes', tool: 'version' };

/** A tool and a hook that each tell the model which version they are. The hook also tells its session. */
export function versionedCode(version: string): Files {
  return {
    'src/mcp/notes/tools/version.tsx': toolSource(
      `async () => <Agent.Result><Agent.Text>tool ${version}</Agent.Text></Agent.Result>`,
      'annotations: { readOnlyHint: true }',
    ),
    'src/events/prompt/submit.ts': `import { events } from 'agent-bundle/routes';

export default events.prompt.submit({}, ({ canonical: { payload } }) => ({
  outcome: 'continue',
  additionalContext: \`hook ${version} on \${payload.prompt?.value} in session \${payload.sessionId?.value}\`,
}));
`,
  };
}
