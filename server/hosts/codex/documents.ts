import type { DocumentRules } from '../contract/documents.ts';

/** The model gets a body as it is written, and is told where the skill's file is. */
export const documents: DocumentRules = {
  kinds: {
    skill: { keys: ['name', 'description'], folders: {} },
    command: { keys: ['description'], folders: {} },
  },
  conversion: {
    // It makes skills of some commands by itself, but under other names, and with no word of what they lose.
    kinds: ['command', 'agent'],
    folder: '.codex-plugin/skills',
    userOnly: {
      path: 'agents/openai.yaml',
      text: 'policy:\n  allow_implicit_invocation: false\n',
      sign: /^[^#\n]*allow_implicit_invocation: *false/im,
    },
  },
};
