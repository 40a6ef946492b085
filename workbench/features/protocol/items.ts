import type { JsonObject, McpCatalog, McpOperation, McpSessionEntry } from '../../../client/browser.ts';
import { isObject, listOf, member } from '../../ui/json.ts';

/** Something that a server lists. */
export interface Item {
  key: string;
  kind: 'tool' | 'resource' | 'template' | 'prompt';
  name: string;
  listed: JsonObject;
}

export const objectsIn = (value: unknown): JsonObject[] => listOf(value).filter(isObject);

export function itemsOf({ tools, resources, resourceTemplates, prompts }: McpCatalog): Item[] {
  const of = (kind: Item['kind'], list: JsonObject[], identity: string): Item[] =>
    list.map((listed) => ({ key: `${kind}:${listed[identity]}`, kind, name: String(listed.name), listed }));
  const all = [
    ...of('tool', tools, 'name'),
    ...of('resource', resources, 'uri'),
    ...of('template', resourceTemplates, 'uriTemplate'),
    ...of('prompt', prompts, 'name'),
  ];
  return [...new Map(all.map((item) => [item.key, item])).values()];
}

export function schemaOf({ kind, listed }: Item): JsonObject {
  if (kind === 'tool') return isObject(listed.inputSchema) ? listed.inputSchema : { type: 'object' };
  const variables = [...String(listed.uriTemplate).matchAll(/\{[+#./;?&]?([^{}]+)\}/g)].flatMap(
    ([, list = '']) => list.split(',').map((name): JsonObject => ({ name: name.replace(/\*$|:\d+$/, '') })),
  );
  const fields = kind === 'prompt' ? objectsIn(listed.arguments) : variables;
  return {
    type: 'object',
    additionalProperties: false,
    properties: Object.fromEntries(
      fields.map(({ name, description }) => [name, { type: 'string', description }]),
    ),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
}

export const textsOf = (input: JsonObject): Record<string, string> =>
  Object.fromEntries(Object.entries(input).map(([name, value]) => [name, String(value)]));

export const taskSupportOf = ({ listed }: Item): unknown => member(listed.execution, 'taskSupport');

export function operationOf(item: Item, input: JsonObject, uri: string, asTask: boolean): McpOperation {
  const { kind, name } = item;
  if (kind === 'tool')
    return { operation: 'tools/call', name, arguments: input, ...(asTask && { task: {} }) };
  if (kind === 'prompt') return { operation: 'prompts/get', name, arguments: textsOf(input) };
  return { operation: 'resources/read', uri };
}

export const hasEnded = (status: unknown): boolean =>
  ['completed', 'failed', 'cancelled'].includes(String(status));

/** The last that any frame said of each task since the server started, newest first. */
export function tasksIn(entries: readonly McpSessionEntry[]): JsonObject[] {
  const tasks = new Map<string, JsonObject>();
  for (const entry of entries) {
    if (entry.kind === 'session' && entry.session.connection.state === 'connecting') tasks.clear();
    if (entry.kind !== 'frame' || entry.direction !== 'received') continue;
    const { result, params } = entry.message;
    for (const task of [
      ...objectsIn([result, params, member(result, 'task')]),
      ...objectsIn(member(result, 'tasks')),
    ])
      if (typeof task.taskId === 'string' && task.status) tasks.set(task.taskId, task);
  }
  return [...tasks.values()].reverse();
}
