import type { Tolerance } from '../tolerance.ts';

export const codexTolerance: Tolerance = {
  isObserved: true,
  checksPaths: false,
  dropsLinks: true,
  readsMarkdownAfterBom: false,
  refusesHooksAfterBom: false,
  withoutFrontmatter: 'skips it',
  otherEvents: [],
  tools: ['Bash', 'Edit', 'Write', 'apply_patch', 'update_plan', 'spawn_agent'],
  toolPrefix: (_plugin, server) => `mcp__${server}__`.replace(/\W/g, '_'),
};
