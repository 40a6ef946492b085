import type { HookFileRules } from '../contract/hook-file.ts';
import type { Shapes } from '../contract/plugin.ts';
import {
  anything,
  filled,
  flag,
  isText,
  object,
  oneOf,
  optional,
  required,
  text,
  textList,
  textMap,
} from '../shared/field-shapes.ts';

const onFailure = oneOf('continue', 'block');
const common: Shapes = {
  timeout: optional('a number of seconds above 0', (value) => typeof value === 'number' && value > 0),
  if: text,
  once: flag,
  statusMessage: text,
};

export const file: HookFileRules = {
  top: { description: text, modules: textList, $schema: anything },
  refusesOtherTopKeys: false,
  needsHooks: true,
  group: { matcher: text },
  handlers: {
    command: {
      command: required(text),
      ...common,
      args: textList,
      shell: oneOf('bash', 'powershell'),
      async: flag,
      asyncRewake: flag,
      rewakeMessage: filled,
      rewakeSummary: filled,
      onFailure,
    },
    prompt: { prompt: required(text), ...common, model: text, continueOnBlock: flag },
    agent: { prompt: required(text), ...common, model: text },
    http: {
      url: { expected: 'a URL', accepts: (value) => isText(value) && URL.canParse(value) },
      ...common,
      headers: textMap,
      allowedEnvVars: textList,
      onFailure,
    },
    mcp_tool: { server: required(text), tool: required(text), ...common, input: object, onFailure },
  },
  readsWhole: false,
  guardEvents: ['PreToolUse', 'PermissionRequest', 'PreSkillShellCommand'],
};
