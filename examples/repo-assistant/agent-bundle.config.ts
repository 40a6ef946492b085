import { defineConfig } from 'agent-bundle/config';

export default defineConfig({
  plugin: {
    name: 'repo-assistant',
    description: "Reads a repository's git history, and keeps a log of its decisions.",
  },
});
