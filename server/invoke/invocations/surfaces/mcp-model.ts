import type { JsonObject, ModelResult } from '../../../../generated/types.ts';
import type { ResultRules } from '../../../hosts/contract/wire.ts';
import { allWires, labelOf } from '../../../hosts/wire/index.ts';
import {
  blocksOf,
  blockText,
  hiddenBlocks,
  resultForModel,
  type ValueReaders,
} from '../../../runtime/mcp/for-model.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

function givenText(rules: ResultRules, result: JsonObject): string {
  const { structuredContent: value, isError } = result;
  const blocks = blocksOf(result);
  if (value == null || (isError === true && !rules.replacesError)) return blocks.map(blockText).join('\n');
  const kept = blocks.filter(({ type }) => rules.besideValue.includes(String(type)));
  return [...kept.map(blockText), JSON.stringify(value)].join('\n');
}

/** `readers` is given for a compiled server, which shapes its result so that nothing is hidden. */
function modelResult(
  host: ModelResult['host'],
  rules: ResultRules,
  result: JsonObject,
  readers?: ValueReaders,
): ModelResult {
  const text = givenText(rules, readers ? resultForModel(rules, result, readers) : result);
  const hidden = readers
    ? ''
    : [...new Set(hiddenBlocks(rules, result).map(({ type }) => type))].join(' and ');
  const name = labelOf(host);
  const losses = [
    hidden && `${name} gives the model structuredContent in place of the result's ${hidden}.`,
    text.length > rules.maxLength &&
      `${name} cuts a result past about ${rules.maxLength} characters, and this one has ${text.length}.`,
  ];
  return { host, text: text.slice(0, rules.maxLength), losses: losses.flatMap((loss) => loss || []) };
}

/** Adds to a tool's run what each host of its server would give the model. */
export function withModelResults(
  { artifact, route, server }: SurfaceRun,
  ended: SurfaceResult,
): SurfaceResult {
  const result = ended.projection?.mcp;
  if (route.kind !== 'tool' || !result || 'error' in result) return ended;
  const { executables, routes } = artifact.manifest;
  const tool = routes.servers.flatMap((each) => each.routes).find(({ id }) => id === route.id);
  // A host in a terminal shows no App.
  const readers = { schema: tool?.resultSchema?.type === 'object', app: false };
  const model = allWires.flatMap(({ id: host, caller: { results } }) => {
    const serving = executables.mcpServers.find(({ name, hosts }) => name === server && hosts.includes(host));
    if (!results || !serving) return [];
    return modelResult(host, results, result, serving.launch?.worker ? readers : undefined);
  });
  return { ...ended, projection: { ...ended.projection, model } };
}
