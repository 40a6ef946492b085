import { defineHost, type HostDefinition } from '../contract/host.ts';
import { isText, nullable, optional, text, textList, textMap } from '../shared/field-shapes.ts';
import { deferredTool, documentPlaces, portableManifest } from '../shared/plugin.ts';
import { files, marketplaceFile } from './files.ts';
import { hooks } from './hooks.ts';
import { install } from './install.ts';
import { commandSkillName } from './markdown.ts';
import { wire } from './wire.ts';

export const host: HostDefinition = defineHost({
  wire,
  files,
  hooks,
  install,
  isObserved: true,
  // A shared daemon would outlive the terminal and miss its variables.
  terminal: { command: install.executable, args: ['--no-daemon'] },
  runs: async () => (await import('./trial.ts')).trials,
  layout: {
    manifest: '.codex-plugin/plugin.json',
    manifests: ['.codex-plugin/plugin.json', '.claude-plugin/plugin.json'],
    overriddenBy: { target: 'portable', document: portableManifest },
    marketplace: marketplaceFile,
    documents: documentPlaces({ skill: 'replaces', command: 'replaces', agent: 'ignored', rule: 'ignored' }),
    hooks: { standard: 'hooks/hooks.json', declared: 'replaces' },
    mcpServers: { standard: '.mcp.json', declared: 'replaces' },
    otherParts: [{ name: 'connectors to hosted apps', path: '.app.json', field: 'apps' }],
    findsNestedSkills: true,
    findsInnerSkills: true,
    findsRootSkill: false,
    ignoresBarePaths: true,
    readsEntries: false,
  },
  tolerance: {
    checksPaths: false,
    dropsLinks: true,
    readsMarkdownAfterBom: false,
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
    tools: ['Bash', 'Edit', 'Write', 'apply_patch', 'update_plan', 'spawn_agent'],
    toolPrefix: (_plugin, server) => `mcp__${server}__`.replace(/\W/g, '_'),
  },
  offers: {
    tool: ({ server, name, definition }) =>
      deferredTool(`mcp__${server}__${name}`.replace(/[.-]/g, '_'), definition),
    document({ plugin, kind, name, text }) {
      const listed = `${plugin}:${kind === 'command' ? commandSkillName(name) : name}`;
      const note = 'By default the description is not listed, so the name must say what it is for.';
      return { observed: true, name: `$${listed}`, listed, loaded: text, note };
    },
  },
  servers: {
    folders: {},
    appliesCwd: true,
    // No program starts on Windows without the last two.
    inherited: ['HOME', 'PATH', 'SHELL', 'LANG', 'TERM', 'SystemRoot', 'PATHEXT'],
    keys: {
      headers: 'http_headers',
      variableHeaders: 'env_http_headers',
      bearerVariable: 'bearer_token_env_var',
      forwarded: 'env_vars',
    },
    reach: (path) => `In an MCP file for Codex, write "./${path}" and set "cwd": ".".`,
  },
});
