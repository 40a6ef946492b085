import type { CliProjectionConfig, CliRoute, McpRoute } from '../../../../generated/types.ts';
import { validateCliProjectionConfig } from '../../../../generated/validators/cli-projection-config.ts';
import { validateCommandConfig } from '../../../../generated/validators/command-config.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { fields, isObject } from '../../../base/json.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';
import { checkedConfig, definitionConfig, mistakeAt } from '../mistakes.ts';
import { deriveArguments } from './arguments.ts';

/** The manifest's row for a file of `src/cli/`. */
export function describeCommand(words: readonly string[], file: SourceFile, exported: unknown): CliRoute {
  const expected = { kind: 'cli', call: 'defineCommand', validate: validateCommandConfig };
  const config = definitionConfig(file, exported, expected);
  const { aliases = [], description, resultSchema, exitCode, render } = config;
  const inputSchema = config.inputJsonSchema ?? config.inputSchema ?? { type: 'object', properties: {} };
  if (inputSchema.type !== 'object') {
    const message =
      'inputSchema must be one object, whose keys become flags. Move the union or value into a field.';
    throw mistakeAt('AB4105', file, '/inputSchema', message);
  }
  return {
    id: `cli:${words.join('/')}`,
    kind: 'cli',
    command: words.join(' '),
    source: file.path,
    description,
    aliases,
    inputSchema,
    resultSchema,
    ...deriveArguments(file, inputSchema, config),
    confirm: false,
    exitCode,
    ...render,
  };
}

function projectionConfig(file: SourceFile, exported: unknown): CliProjectionConfig {
  if (!isObject(exported) || exported.kind !== 'cli-projection') {
    const message = `${file.path} must default-export defineCliProjection(config), from agent-bundle/routes.`;
    throw new DiagnosticError('AB4103', message, { sourcePath: file.path });
  }
  const expected = { call: 'defineCliProjection', validate: validateCliProjectionConfig };
  const config = checkedConfig(file, exported.config, expected);
  const { mapInput, input } = config;
  if (mapInput !== undefined && fields(mapInput).function !== true) {
    throw mistakeAt('AB4105', file, '/mapInput', '`mapInput` must be a function.');
  }
  const excluded = input && (['flags', 'positionals', 'mapInput'] as const).find((key) => config[key]);
  if (excluded)
    throw mistakeAt('AB4105', file, `/${excluded}`, `\`input: 'json'\` leaves no use for \`${excluded}\`.`);
  return config;
}

/** The manifest's row for a tool's `.cli.ts` file. It keeps the tool's id: the two are one operation. */
export function describeProjection(tool: McpRoute, file: SourceFile, exported: unknown): CliRoute {
  const config = projectionConfig(file, exported);
  const { id, source, inputSchema = {}, maxElapsedMs } = tool;
  return {
    id,
    kind: 'tool',
    command: config.command?.join(' ') ?? tool.name,
    source,
    projection: file.path,
    description: config.description ?? tool.description,
    aliases: config.aliases ?? [],
    inputSchema,
    ...deriveArguments(file, config.input ? {} : inputSchema, config),
    confirm: config.confirm ?? tool.annotations?.readOnlyHint !== true,
    exitCode: config.exitCode ?? tool.exitCode,
    maxElapsedMs,
  };
}
