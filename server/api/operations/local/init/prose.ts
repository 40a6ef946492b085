import { jsonText } from '../../../../base/json.ts';
import { type Files, project, zod } from './project.ts';

const description = 'Keeps prose short.';

function skill(measuring: string, moreSteps = ''): Files {
  return {
    'src/skills/tighten/SKILL.md': `---
name: tighten
description: Shortens a passage without losing a fact. Use it when asked to trim or tighten prose.
---

1. ${measuring}
2. Cut whatever repeats, hedges or announces.
3. Give the new passage, and say how many words it saved.
`,
    'fixtures/scenarios/tightens.yaml': `# \`agent-bundle rehearse\` plays this in the real hosts, offline, with a scripted model.
steps:
  - prompt: Shorten my opening paragraph.

  - skill: tighten
    expect:
      seen: Cut whatever repeats
${moreSteps}`,
  };
}

const countWords = `import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';

export default defineTool(
  {
    description: 'Counts the words in a passage.',
    annotations: { readOnlyHint: true },
    inputSchema: z.object({ text: z.string().describe('The passage') }),
    resultSchema: z.object({ words: z.number() }),
  },
  ({ text }) => {
    const words = text.match(/\\S+/g)?.length ?? 0;
    return (
      <Agent.Result value={{ words }}>
        <Agent.Text>Words: {words}</Agent.Text>
      </Agent.Result>
    );
  },
);
`;

const refuseKeys = `import { events } from 'agent-bundle/routes';

export default events.prompt.submit({}, ({ canonical }) => {
  if (canonical.payload.prompt?.value.includes('PRIVATE KEY-----')) {
    return { outcome: 'deny', reason: 'The prompt holds a private key. Remove it, and send it again.' };
  }
});
`;

const toolSteps = `
  - tool: count_words
    input: { text: Omit needless words. }
    expect:
      seen: "Words: 3"

  - prompt: "Tighten this: -----BEGIN PRIVATE KEY-----"
    expect: blocked
`;

const fixtures: Files = {
  'fixtures/tool/prose/count_words/three-words.json': jsonText({
    input: { text: 'Omit needless words.' },
    expect: { result: { words: 3 } },
  }),
  'fixtures/event/prompt/submit/private-key.json': jsonText({
    input: { prompt: 'Tighten this: -----BEGIN PRIVATE KEY-----' },
    expect: { outcome: 'represented-error', result: { outcome: 'deny' } },
  }),
};

export function toolTemplate(name: string): Files {
  return {
    ...project(name, description, zod),
    ...skill('Measure the passage with the `count_words` tool.', toolSteps),
    'src/mcp/prose/tools/count_words.tsx': countWords,
    'src/events/prompt/submit.ts': refuseKeys,
    ...fixtures,
  };
}

export function skillTemplate(name: string): Files {
  return { ...project(name, description), ...skill("Count the passage's words.") };
}
