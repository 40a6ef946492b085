import { defineConfig } from 'agent-bundle/config';

const config = defineConfig({
  plugin: {
    name: 'ticket-tracker',
    displayName: 'Ticket tracker',
    description: 'Searches your tickets, and closes one when you confirm it.',
    author: { name: 'The agent-bundle authors' },
    license: 'MIT',
    keywords: ['tickets', 'example'],
    claude: { category: 'productivity' },
    codex: { category: 'Productivity', defaultPrompt: ['Which open tickets are about logging in?'] },
  },
  userConfig: {
    url: { type: 'string', title: 'Address', description: "Where the tracker's API is.", required: true },
    token: {
      type: 'string',
      title: 'API token',
      description: 'A token that may read and close tickets.',
      required: true,
      sensitive: true,
    },
    limit: {
      type: 'number',
      title: 'Results',
      description: 'The most that a search gives.',
      default: 20,
      min: 1,
    },
  },
  packages: ['libsql'],
});

// Types `context.userConfig` in every route and hook.
declare module 'agent-bundle/runtime' {
  interface Register {
    config: typeof config;
  }
}

export default config;
