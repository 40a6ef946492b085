import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { packageRoot } from '../../../base/files/package.ts';
import type { Handler } from '../dispatch.ts';

type Files = Record<string, string>;

/** The name that a folder gives to a new plugin or skill. */
export function pluginName(root: string): string {
  const plain = basename(root).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().slice(0, 64);
  return plain.match(/[a-z0-9]+/g)?.join('-') ?? 'plugin';
}

function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function project(name: string, dependencies: Record<string, string> | undefined): Files {
  return {
    'package.json': json({
      name,
      version: '0.1.0',
      private: true,
      type: 'module',
      scripts: {
        dev: 'agent-bundle dev',
        build: 'agent-bundle build',
        check: 'agent-bundle check',
        rehearse: 'agent-bundle rehearse',
        typecheck: 'agent-bundle types && tsc',
      },
      dependencies,
      // This package is on no registry, where its name could be someone else's, so the project uses this copy.
      devDependencies: {
        '@types/node': '^20.19.0',
        // npm does not install what a linked package depends on, and a route may import from `react`.
        '@types/react': '^19.3.0',
        'agent-bundle': `file:${packageRoot}`,
        typescript: '^5.9.3',
      },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'es2023',
        module: 'preserve',
        jsx: 'react-jsx',
        jsxImportSource: 'agent-bundle',
        types: ['node'],
        strict: true,
        allowImportingTsExtensions: true,
        skipLibCheck: true,
        noEmit: true,
      },
      include: ['src', 'agent-bundle.config.ts'],
      files: ['.agent-bundle/types.ts'],
    }),
    '.gitignore': 'node_modules\nartifact\n',
    'agent-bundle.config.ts': `import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: { name: '${name}', description: 'Keeps prose short.' },
});
`,
  };
}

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
  'fixtures/tool/prose/count_words/three-words.json': json({
    input: { text: 'Omit needless words.' },
    expect: { result: { words: 3 } },
  }),
  'fixtures/event/prompt/submit/private-key.json': json({
    input: { prompt: 'Tighten this: -----BEGIN PRIVATE KEY-----' },
    expect: { outcome: 'represented-error', result: { outcome: 'deny' } },
  }),
};

/** Each template's files. `name` is a valid plugin name, so it needs no quoting. */
export const templates = {
  tool: (name: string): Files => ({
    ...project(name, { zod: '^4.2.0' }),
    ...skill('Measure the passage with the `count_words` tool.', toolSteps),
    'src/mcp/prose/tools/count_words.tsx': countWords,
    'src/events/prompt/submit.ts': refuseKeys,
    ...fixtures,
  }),
  skill: (name: string): Files => ({ ...project(name, undefined), ...skill("Count the passage's words.") }),
};

export const init: Handler<'init'> = ({ body }) => {
  const root = resolve(body.root);
  const name = pluginName(root);
  const entries = existsSync(root) ? readdirSync(root) : [];
  const taken = entries.find((entry) => !['.git', '.DS_Store'].includes(entry));
  if (taken) throw new DiagnosticError('AB1001', `${root} already holds ${taken}.`);
  const files = templates[body.template](name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
  }
  return { root, name, files: Object.keys(files).sort() };
};
