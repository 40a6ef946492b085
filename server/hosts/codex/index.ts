import { isText, nullable, optional, text, textList, textMap } from '../shared/field-shapes.ts';
import type { Tolerance } from '../tolerance.ts';

export const codexTolerance: Tolerance = {
  isObserved: true,
  checksPaths: false,
  dropsLinks: true,
  readsMarkdownAfterBom: false,
  refusesHooksAfterBom: false,
  refusesAfterBom: ['manifest', 'servers'],
  shapes: {
    manifest: {
      loses: 'the plugin',
      fields: {
        name: optional(
          'made of ASCII letters, digits, `.`, `_` and `-`',
          (value) => isText(value) && /^[\w.-]*$/.test(value),
        ),
        version: nullable(text),
        keywords: nullable(textList),
      },
    },
    group: { loses: 'any hook of this file', fields: { matcher: nullable(text) } },
    handler: {
      loses: 'any hook of this file',
      fields: { timeout: nullable(optional('a whole number of seconds', Number.isInteger)) },
    },
    server: { loses: 'the server', fields: { args: nullable(textList), env: nullable(textMap) } },
  },
  withoutFrontmatter: 'skips it',
  otherEvents: [],
  tools: ['Bash', 'Edit', 'Write', 'apply_patch', 'update_plan', 'spawn_agent'],
  toolPrefix: (_plugin, server) => `mcp__${server}__`.replace(/\W/g, '_'),
};
