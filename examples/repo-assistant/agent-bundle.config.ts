import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: {
    name: 'repo-assistant',
    description: "Reads a repository's git history, and keeps a log of its decisions.",
  },
  web: { apps: [{ app: 'repo/timeline', input: { limit: 20 }, allow: ['call-tool'] }] },
});
