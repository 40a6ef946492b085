import type { McpExecutable, Need, UserOption } from '../../generated/types.ts';
import { variablePattern } from '../hosts/contract/variables.ts';
import { textsOf, variablesIn } from '../hosts/shared/mcp-document.ts';

function optionNeed({ key, variable, config }: UserOption): Need {
  const { title = key, description, options, sensitive, required = false } = config;
  const notes = [
    sensitive && 'It is a secret.',
    options && `One of ${options.join(', ')}.`,
    config.type === 'boolean' && '`true` or `false`.',
    config.default !== undefined && `The default is ${config.default}.`,
  ];
  const words = [`${title}: ${description.replace(/(?<![.!?])$/, '.')}`, ...notes].filter(Boolean).join(' ');
  return { kind: 'option', name: variable, description: words, required };
}

function serverNeeds({ name, launch, remote }: McpExecutable): Need[] {
  const server = launch ?? remote;
  const texts = server ? textsOf(server) : [];
  const withoutDefault = texts.flatMap((text) =>
    [...text.matchAll(variablePattern)].flatMap(([, variable, fallback]) =>
      fallback === undefined ? variable : [],
    ),
  );
  const variables = variablesIn(texts).map(
    (variable): Need => ({
      kind: 'variable',
      name: variable,
      description: `The server ${name} reads it.`,
      required: withoutDefault.includes(variable),
    }),
  );
  const program = launch?.command;
  if (!program || program === 'node' || program.includes('${')) return variables;
  return [
    { kind: 'program', name: program, description: `It starts the server ${name}.`, required: true },
    ...variables,
  ];
}

/** What a built plugin takes from its user's machine, besides Node. */
export function needsOf(options: readonly UserOption[] = [], servers: readonly McpExecutable[]): Need[] {
  const all = [...options.map(optionNeed), ...servers.flatMap(serverNeeds)];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}
