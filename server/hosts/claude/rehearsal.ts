import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Loaded } from '../../../generated/types.ts';
import { type Fields, fields, objectsIn, textOf, tryParseJson } from '../../base/json.ts';
import type { Quarters, RehearsalHost, StagedPlugin } from '../contract/rehearsal.ts';
import { complaintsAbout } from '../shared/complaints.ts';
import { model } from './model.ts';

/** Claude Code wants one, and the scripted model reads none. */
const placeholderKey = 'scripted-model';
const settleMs = 100;
const refusing = /"(permissionDecision|decision|behavior)"\s*:\s*"(deny|block)"|"continue"\s*:\s*false/;

const configFile = (home: string, name: string): string => join(home, '.claude', name);
const textIn = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');
const jsonIn = (path: string): Fields => fields(tryParseJson(textIn(path)));

function addTo(path: string, more: (now: Fields) => Fields): void {
  const now = jsonIn(path);
  writeFileSync(path, JSON.stringify({ ...now, ...more(now) }));
}

function foldersAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [] : [parent, ...foldersAbove(parent)];
}

/** Claude Code looks in every folder above the project, and those are shared or the user's own. */
function withoutSurroundings({ project }: Quarters): Fields {
  const above = foldersAbove(project);
  const memories = ['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md', '.claude/**'];
  return {
    claudeMdExcludes: above.flatMap((folder) => memories.map((name) => join(folder, name))),
    disabledMcpjsonServers: above.flatMap((folder) =>
      Object.keys(fields(jsonIn(join(folder, '.mcp.json')).mcpServers)),
    ),
  };
}

/** Its stream tells of few refusals. Its debug log has them all, and writes one of several lines as JSON. */
function complaintsIn(log: string): string[] {
  return [...log.matchAll(/^\S+ \[(?:WARN|ERROR)\] (.*)/gm)]
    .map(([, text = '']) => textOf(tryParseJson(text)) ?? text)
    .filter((text) => !/^MCP server "[^"]*" Server stderr:/.test(text));
}

function skillsListedIn(text: string): string[] {
  const list = /^The following skills .*\n([\s\S]*)/m.exec(text)?.[1] ?? '';
  // A description may have lines of its own, and none of those is taken for a name without the plugin's prefix.
  // A second name, from the frontmatter, follows in brackets.
  return [...list.matchAll(/^- (\S+?:\S.*?)(?: \(\S+?:\S.*?\))?(?:: |$)/gm)].map(([, name = '']) => name);
}

interface Answers {
  readonly init: Fields;
  readonly servers: Fields[];
  readonly hooks: Fields[];
  readonly skills: Fields[];
  /** The names in the model's list of skills. It alone has the commands that a user cannot type. */
  readonly offered: string[];
  readonly complaints: string[];
}

const textsOf = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);

function documentsOf(name: string, { init, skills, offered }: Answers): Loaded['documents'] {
  const own = (names: string[]): string[] => [
    ...new Set(names.filter((each) => each.startsWith(`${name}:`))),
  ];
  const skillNames = own(skills.map((skill) => String(skill.name)));
  const commands = own([...textsOf(init.slash_commands), ...offered]).filter(
    (each) => !skillNames.includes(each),
  );
  return [
    ...skillNames.map((each) => ({ kind: 'skill' as const, name: each })),
    ...commands.map((each) => ({ kind: 'command' as const, name: each })),
    ...own(textsOf(init.agents)).map((each) => ({ kind: 'agent' as const, name: each })),
  ];
}

function serversOf(name: string, { init, servers }: Answers): Loaded['servers'] {
  const prefix = `plugin:${name}:`;
  const atFirst = new Map(objectsIn(init.mcp_servers).map((server) => [server.name, server.status]));
  return servers
    .filter((server) => String(server.name).startsWith(prefix))
    .map((server) => {
      const wasLate = server.status === 'pending' || atFirst.get(server.name) === 'pending';
      const isUp = server.status === 'connected' || server.status === 'pending';
      const other = server.status === 'disabled' ? 'disabled' : 'failed';
      return {
        name: String(server.name).slice(prefix.length),
        status: isUp ? (wasLate ? 'late' : 'connected') : other,
        error: textOf(server.error) ?? (server.status === 'needs-auth' ? server.status : undefined),
        tools: objectsIn(server.tools).map((tool) => String(tool.name)),
      };
    });
}

function loadedOf(plugin: StagedPlugin, answers: Answers, isAlone: boolean): Loaded {
  const id = `${plugin.name}@${plugin.marketplace}`;
  const listed = objectsIn(answers.init.plugins).find(({ source }) => source === id);
  // Its parts go by the name in its manifest, which may differ from its entry's.
  const name = textOf(listed?.name) ?? plugin.name;
  const marks = [id, `plugin:${name}:`, `Plugin ${name}`, `plugin ${name}`, `(${plugin.name})`, plugin.root];
  const marketplace = [`marketplace '${plugin.marketplace}'`, ...(isAlone ? ['mcp-config-'] : [])];
  const servers = listed ? serversOf(name, answers) : [];
  const isNews = (text: string): boolean =>
    !servers.some((each) => each.error && text.startsWith(`MCP server "plugin:${name}:${each.name}"`));
  return {
    isInstalled: listed !== undefined,
    documents: listed ? documentsOf(name, answers) : [],
    hooks: answers.hooks
      .filter(({ pluginName }) => pluginName === id)
      .map((hook) => ({
        event: String(hook.event),
        matcher: textOf(hook.matcher) || undefined,
        type: String(hook.type),
        command: textOf(hook.commandText),
      })),
    servers,
    refusals: complaintsAbout(answers.complaints, [...marks, ...marketplace]).filter(isNews),
  };
}

export const rehearsal: RehearsalHost = {
  model,
  ownAddresses: [],
  inherits: ['CLAUDE_CODE_GIT_BASH_PATH'],
  hookEnding({ status, exitCode, isError, text }) {
    if (exitCode === 2 || refusing.test(text)) return 'refused';
    if (status === 'cancelled') return status;
    return isError ? 'failed' : 'completed';
  },
  furnish(quarters) {
    const { home, modelUrl } = quarters;
    mkdirSync(join(home, '.claude'));
    addTo(configFile(home, '.claude.json'), () => ({
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [placeholderKey] },
    }));
    addTo(configFile(home, 'settings.json'), () => withoutSurroundings(quarters));
    return {
      CLAUDE_CONFIG_DIR: join(home, '.claude'),
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: placeholderKey,
      // No settings file can then lead it to a model that costs money.
      CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_SYNC_PLUGIN_INSTALL: '1',
      DISABLE_AUTOUPDATER: '1',
    };
  },
  trust(home, folder) {
    addTo(configFile(home, '.claude.json'), ({ projects }) => ({
      projects: { ...fields(projects), [folder]: { hasTrustDialogAccepted: true } },
    }));
  },
  watch({ home }, plugins) {
    const logFile = configFile(home, 'debug.log');
    addTo(configFile(home, 'settings.json'), () => ({
      extraKnownMarketplaces: Object.fromEntries(
        plugins.map((each) => [
          each.marketplace,
          { source: { source: 'directory', path: each.marketplaceRoot } },
        ]),
      ),
      pluginConfigs: Object.fromEntries(
        plugins.map(({ name, marketplace, options = [] }) => [
          `${name}@${marketplace}`,
          { options: Object.fromEntries(options.map(({ key, value }) => [key, value])) },
        ]),
      ),
      enabledPlugins: Object.fromEntries(
        plugins.flatMap(({ name, marketplace, dependencies = [] }) =>
          [name, ...dependencies].map((each) => [`${each}@${marketplace}`, true]),
        ),
      ),
    }));
    let init: Fields | undefined;
    let offered: string[] | undefined;
    const deciding = new Set<unknown>();
    return {
      spec: {
        args: [`--debug-file=${logFile}`],
        onMessage(message) {
          if (message.subtype === 'init') init ??= message;
          if (message.hook_event !== 'PermissionRequest') return;
          if (message.subtype === 'hook_started') deciding.add(message.hook_id);
          if (message.subtype === 'hook_response') deciding.delete(message.hook_id);
        },
      },
      asked(parts) {
        offered ??= parts.flatMap(({ text }) => skillsListedIn(text));
      },
      async beforeAnswer(request) {
        const { hooks } = await request('get_hooks_listing');
        if (!objectsIn(hooks).some(({ event }) => event === 'PermissionRequest')) return;
        // A hook that matches starts at once, and Claude Code acts on its answer just after telling of it.
        do await sleep(settleMs);
        while (deciding.size > 0 && (await request('get_hooks_listing')));
        await sleep(settleMs);
      },
      async ask(request) {
        const [{ mcpServers }, { hooks }, { skills }] = await Promise.all([
          request('mcp_status'),
          request('get_hooks_listing'),
          request('get_skills_dialog'),
        ]);
        const lists = { servers: objectsIn(mcpServers), hooks: objectsIn(hooks), skills: objectsIn(skills) };
        let complaints: string[] | undefined;
        return (plugin) => {
          complaints ??= complaintsIn(textIn(logFile));
          return loadedOf(
            plugin,
            { ...lists, init: init ?? {}, offered: offered ?? [], complaints },
            plugins.length === 1,
          );
        };
      },
    };
  },
};
