import { portPlugin } from '../../../server/ship/port/port.ts';
import type { PortRequest } from '../../../server/ship/port/porting.ts';
import { testFolder } from '../../support/build.ts';
import type { Files } from '../../support/project.ts';

export const root = `\${CLAUDE_PLUGIN_ROOT}`;

export const hooksFile = (event: string, handler: object, matcher?: string) =>
  JSON.stringify({ hooks: { [event]: [{ matcher, hooks: [{ type: 'command', ...handler }] }] } });

const server = `import { createInterface } from 'node:readline';
const tool = { name: 'where', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } };
const { CLAUDE_PLUGIN_ROOT, TOKEN, REGION } = process.env;
const text = [CLAUDE_PLUGIN_ROOT === process.cwd(), TOKEN, REGION, process.argv[2]].map(String).join(' ');
const results = {
  initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'kit', version: '1' } },
  'tools/list': { tools: [tool, { ...tool, name: 'erase' }] },
  'tools/call': { content: [{ type: 'text', text }] },
};
createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  const answer = results[method] ? { result: results[method] } : { error: { code: -32601, message: 'No.' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
});
`;

const guard = `import { existsSync, readFileSync } from 'node:fs';
const { tool_input: input } = JSON.parse(readFileSync(0, 'utf8'));
if (!input.command || input.command.includes('--force')) {
  console.error(\`\${process.argv[2]} \${existsSync(process.env.CLAUDE_PROJECT_DIR + '/.git')}\`);
  process.exit(2);
}
`;

/** A plugin for Claude Code, of the kind that Codex gets little of. */
export const kit: Files = {
  '.claude-plugin/plugin.json': JSON.stringify({
    name: 'kit',
    version: '1.0.0',
    description: 'Helps with releases.',
    author: { name: 'Kit', url: 'https://example.com' },
    license: 'MIT',
    userConfig: { region: { type: 'string', title: 'Region', description: 'Where.', default: 'north' } },
  }),
  'skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies.\n---\nTidy up.\n',
  'skills/wipe/SKILL.md':
    '---\nname: wipe\ndescription: Wipes.\ndisable-model-invocation: true\n---\nWipe.\n',
  'commands/hello.md': '---\ndescription: Greets.\n---\nSay hello.\n',
  'commands/git/ship.md': `---\ndescription: Ships.\ndisable-model-invocation: true\nallowed-tools: Bash(git *)\n---\nShip $ARGUMENTS after !\`git status\`.\n`,
  'agents/reviewer.md': '---\nname: reviewer\ndescription: Reviews.\ntools: Read\n---\nReview strictly.\n',
  'hooks/hooks.json': hooksFile(
    'PreToolUse',
    { command: 'node', args: [`${root}/hooks/guard.mjs`, 'Refused "$HOME"'] },
    'Bash|mcp__plugin_kit_my-notes__erase',
  ),
  'hooks/guard.mjs': guard,
  '.mcp.json': JSON.stringify({
    mcpServers: {
      'my-notes': {
        command: 'node',
        args: [`${root}/notes.mjs`, `it's \${KIT_UNSET:-a b}`],
        env: { TOKEN: `\${KIT_TOKEN}`, REGION: `\${user_config.region}` },
      },
      plain: { command: 'node', args: [`${root}/lib/plain.mjs`, 'direct'], env: { TOKEN: `\${TOKEN}` } },
    },
  }),
  'notes.mjs': server,
  'lib/plain.mjs': server.replaceAll('CLAUDE_PLUGIN_ROOT', 'UNSET'),
};

export function pluginFolder(files: Files) {
  const folder = testFolder();
  folder.write(files);
  return folder;
}

/** Asks for the diff, and confirms it. */
export async function port(folder: string, request: Partial<PortRequest> = {}) {
  const whole = { root: folder, to: 'codex', ...request } as const;
  return portPlugin({ ...whole, confirmed: (await portPlugin(whole)).digest });
}
