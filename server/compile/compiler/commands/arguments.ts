import type { CliArgument, CliProjectionConfig, CliRoute, JsonObject } from '../../../../generated/types.ts';
import { isObject } from '../../../base/json.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';
import { mistakeAt } from '../mistakes.ts';
import { fieldShape, fitsShape } from './field-shape.ts';

type ArgumentConfig = Pick<CliProjectionConfig, 'positionals' | 'flags' | 'mapInput'>;

const reserved = new Set(['help', 'h', 'json', 'ndjson', 'version', 'yes', 'input']);

function kebabCase(key: string): string {
  return key
    .replace(/([a-z0-9])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3-$2$4')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** Every key of the schema, with its argument if it can have one. */
function readFields(
  schema: JsonObject,
  { flags = {}, mapInput }: ArgumentConfig,
  file: SourceFile,
): Map<string, CliArgument | undefined> {
  const settings = new Map(Object.entries(flags));
  const required = new Set(Array.isArray(schema.required) ? schema.required : []);
  const fields = new Map<string, CliArgument | undefined>();
  for (const [key, field] of Object.entries(isObject(schema.properties) ? schema.properties : {})) {
    const shape = fieldShape(field, schema);
    const setting = settings.get(key) ?? {};
    const hasDefault = setting.default !== undefined;
    if (shape && hasDefault && !fitsShape(shape, setting.default)) {
      const wanted = `${shape.multiple ? 'an array of ' : ''}${shape.choices?.join(' or ') ?? shape.type}`;
      throw mistakeAt('AB4402', file, `/flags/${key}/default`, `The default of "${key}" must be ${wanted}.`);
    }
    if (setting.required === false && required.has(key) && !hasDefault && !mapInput) {
      const message = `The tool requires "${key}", so \`required: false\` needs a \`mapInput\` that supplies it.`;
      throw mistakeAt('AB4403', file, `/flags/${key}/required`, message);
    }
    const { description, default: schemaDefault }: JsonObject = isObject(field) ? field : {};
    fields.set(
      key,
      shape && {
        key,
        name: setting.name ?? kebabCase(key),
        aliases: setting.aliases,
        ...shape,
        required: required.has(key) && setting.required !== false && !hasDefault,
        description: setting.description ?? (typeof description === 'string' ? description : undefined),
        default: hasDefault ? setting.default : schemaDefault,
      },
    );
  }
  return fields;
}

function checkOrder(positionals: readonly CliArgument[], file: SourceFile): void {
  for (const [index, { key, required, multiple, aliases }] of positionals.entries()) {
    const before = positionals.slice(0, index);
    const optional = required ? before.find((each) => !each.required) : undefined;
    const fault =
      (before.some((each) => each.key === key) && 'is listed twice') ||
      (multiple && index < positionals.length - 1 && 'is an array, so it must come last') ||
      (optional && `is required, so it cannot follow the optional "${optional.key}"`) ||
      (aliases && 'cannot have aliases');
    if (fault) throw mistakeAt('AB4402', file, '/positionals', `The positional "${key}" ${fault}.`);
  }
}

function checkNames(flags: readonly CliArgument[], file: SourceFile): void {
  const owners = new Map<string, string>();
  for (const { key, name, aliases = [], type, multiple } of flags) {
    const negation = type === 'boolean' && !multiple ? [`no-${name}`] : [];
    for (const spelling of [name, ...aliases, ...negation]) {
      const flag = spelling.length === 1 && spelling !== name ? `-${spelling}` : `--${spelling}`;
      const owner = owners.get(spelling);
      const fault =
        (spelling === '' && 'has no letter or digit to name a flag with') ||
        (reserved.has(spelling) && `would be ${flag}, which every command has already`) ||
        (owner !== undefined && `would be ${flag}, which "${owner}" has already`);
      if (fault) throw mistakeAt('AB4401', file, `/inputSchema/flags/${key}`, `The key "${key}" ${fault}.`);
      owners.set(spelling, key);
    }
  }
}

/** The positionals and flags of a command. `file` is where `config` is written. */
export function deriveArguments(
  file: SourceFile,
  schema: JsonObject,
  config: ArgumentConfig,
): Pick<CliRoute, 'positionals' | 'flags'> {
  const fields = readFields(schema, config, file);

  function argumentFor(key: string, pointer: string): CliArgument {
    const argument = fields.get(key);
    if (argument) return argument;
    const message = fields.has(key)
      ? `"${key}" is not a scalar or an array of scalars, so only --input can give it.`
      : `inputSchema has no key "${key}". It has ${[...fields.keys()].join(', ') || 'none'}.`;
    throw mistakeAt('AB4402', file, pointer, message);
  }

  for (const key of Object.keys(config.flags ?? {})) argumentFor(key, `/flags/${key}`);
  const positionals = (config.positionals ?? []).map((key) => argumentFor(key, '/positionals'));
  const flags = [...fields.values()].flatMap((each) => (each && !positionals.includes(each) ? each : []));
  checkOrder(positionals, file);
  checkNames(flags, file);
  return { positionals, flags };
}
