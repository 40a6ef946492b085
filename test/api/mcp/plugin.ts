import { agentsFile, caseFile } from '../../agents/evals/files.ts';
import { serverSource } from '../../invoke/mcp/plugin.ts';
import { toolSource } from '../../support/project.ts';
import { configWith, editionTool } from './support.ts';

export const edition = (name: string) => ({
  'src/edition.ts': `export const edition = '${name}';`,
  'assets/own.mjs': serverSource(`tools[0].name = 'echo_${name}';`),
});
export const files = {
  ...edition('first'),
  ...agentsFile({ default: 'cat "$PLUGIN_DIR/skills/tidy/SKILL.md"' }),
  ...caseFile('by-date', { assertions: [{ answer: { contains: 'by date' } }] }),
  ...caseFile('by-name', { assertions: [{ answer: { contains: 'by name' } }] }),
  'agent-bundle.config.ts': configWith(`targets: ['claude', 'codex'], mcp: { servers: {
    notes: { env: { EXPANDED: '\${AGENT_BUNDLE_AGENT_API_TOKEN}' } },
    own: { command: 'node', args: ['\${PLUGIN_ROOT}/assets/own.mjs'], targets: ['claude'] },
  } }`),
  'src/skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies notes.\n---\nSort them by date.\n',
  'src/mcp/notes/tools/edition.ts': editionTool,
  'src/mcp/notes/tools/environment.ts': toolSource('() => (console.error(process.env), { ...process.env })'),
  'src/events/tool/before.ts': `import { events } from 'agent-bundle/routes';
export default events.tool.before({}, () => (console.error(process.env), { outcome: 'deny', reason: 'Not today.' }));`,
};
