import type { DocumentReading, DocumentRules } from '../contract/documents.ts';
import { inline } from './documents-inline.ts';

const root = { CLAUDE_PLUGIN_ROOT: 'root' } as const;

const commandKeys = `name description when_to_use argument-hint arguments disable-model-invocation user-invocable
  allowed-tools disallowed-tools model effort context agent background hooks paths shell`;
const agentKeys = `name description tools disallowedTools model permissionMode maxTurns skills mcpServers hooks
  memory background effort isolation color initialPrompt`;

const command: DocumentReading = {
  keys: commandKeys.split(/\s+/),
  mistaken: { tools: 'allowed-tools' },
  hooks: 'hooks',
  tools: { approved: 'allowed-tools', denied: 'disallowed-tools' },
  names: { agent: { kinds: ['agent'], needsPrefix: true } },
  folders: root,
  // It spares `\$1`, `$10`, `$1.50`, `$1,000`, `US$1` and `awk '{print $1}'`.
  numberedArgument:
    /\$(?<!(?<!\\)\\\$|[A-Z]\$)(?!(?<=awk(?: -F\S+)? '\{ *print (?:\$\d, *)*\$)\d(?:, *\$\d)* *\}')\d(?!\w|\.\d|,\d{3})/g,
  allArguments: /\$ARGUMENTS/,
  // A handle, a decorator and a package's scope name no file.
  includedFile: /(?<=^|\s)@(?:[~.]*\/|\$|[\w/-]+\.\w+(?![\w.]*\())/,
  inline,
  roles: {
    userOnly: 'disable-model-invocation',
    whenToUse: 'when_to_use',
    argumentHint: 'argument-hint',
    separate: ['context', 'agent', 'background'],
  },
};

export const documents: DocumentRules = {
  isProjectFormat: true,
  kinds: {
    command,
    skill: { ...command, folders: { ...root, CLAUDE_SKILL_DIR: 'own' } },
    agent: {
      keys: agentKeys.split(/\s+/),
      mistaken: { 'allowed-tools': 'tools' },
      ignored: ['permissionMode', 'hooks', 'mcpServers', 'initialPrompt'],
      tools: { only: 'tools', denied: 'disallowedTools' },
      names: { skills: { kinds: ['skill', 'command'] } },
      folders: root,
      roles: { looks: ['color'] },
    },
  },
  models: {
    aliases: ['inherit', 'default', 'best', 'sonnet', 'opus', 'haiku', 'fable', 'opusplan'],
    id: /claude-|^arn:/,
  },
  builtIn: ['general-purpose', 'Explore', 'Plan', 'claude', 'claude-code-guide', 'statusline-setup'],
};
