import type { JsonObject } from '../../../generated/types.ts';
import { fields, isObject } from '../../base/json.ts';
import type { ResultRules } from '../../hosts/contract/wire.ts';

/** Where a result's text goes for a host that passes on nothing but the value. The App client takes it out again. */
const textKey = '_renderedText';

/** Who, besides the model, reads a result's `structuredContent`. */
export interface ValueReaders {
  /** The tool lists an output schema, so MCP requires the value of a result that is no error. */
  readonly schema: boolean;
  /** The client shows the result in an App. */
  readonly app: boolean;
}

export function blocksOf({ content }: JsonObject): JsonObject[] {
  return Array.isArray(content) ? content.filter(isObject) : [];
}

function repeats({ text }: JsonObject, json: string): boolean {
  try {
    return typeof text === 'string' && (text === json || JSON.stringify(JSON.parse(text)) === json);
  } catch {
    return false;
  }
}

/** The content that a host would keep from its model, and that says more than the value. */
export function hiddenBlocks(rules: ResultRules, result: JsonObject): JsonObject[] {
  const { structuredContent: value, isError } = result;
  if (value == null || (isError === true && !rules.replacesError)) return [];
  const json = JSON.stringify(value);
  return blocksOf(result).filter(
    (block) => !rules.besideValue.includes(String(block.type)) && !repeats(block, json),
  );
}

/** A block as text. One that holds bytes is only named. */
export function blockText(block: JsonObject): string {
  const { type, text, name, uri, resource } = block;
  if (typeof text === 'string') return text;
  if (isObject(resource) && typeof resource.text === 'string') return resource.text;
  return type === 'resource_link' ? `[${name}](${uri})` : `[${type}]`;
}

/** Reshapes a tool's result, so that this host gives its model both the content and the value. */
export function resultForModel(rules: ResultRules, result: JsonObject, readers: ValueReaders): JsonObject {
  const { structuredContent: value, ...rest } = result;
  const hidden = hiddenBlocks(rules, result);
  if (hidden.length === 0 || !isObject(value)) return result;
  const blocks = blocksOf(result);
  const keepsValue = readers.app || (readers.schema && result.isError !== true);
  if (keepsValue && rules.besideValue.includes('resource')) {
    const embed = (block: JsonObject): JsonObject => ({
      type: 'resource',
      resource: { uri: 'result:text', text: blockText(block) },
    });
    return { ...result, content: blocks.map((block) => (hidden.includes(block) ? embed(block) : block)) };
  }
  // An image cannot travel inside the value. Such a host does without the value that a schema promises.
  if (readers.app || (keepsValue && !hidden.some((block) => 'data' in block)))
    return { ...result, structuredContent: { [textKey]: hidden.map(blockText).join('\n'), ...value } };
  const json = JSON.stringify(value);
  const hasValue = blocks.some((block) => repeats(block, json));
  return { ...rest, content: hasValue ? blocks : [...blocks, { type: 'text', text: json }] };
}

/** A tool's output schema, with room for the text where `resultForModel` puts that in the value. */
export function schemaForModel(rules: ResultRules, schema: JsonObject): JsonObject {
  if (rules.besideValue.includes('resource')) return schema;
  return { ...schema, properties: { [textKey]: { type: 'string' }, ...fields(schema.properties) } };
}
