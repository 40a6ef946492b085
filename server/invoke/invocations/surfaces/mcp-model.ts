import type { DiagnosticCode } from '../../../../generated/codes.ts';
import type { Diagnostic, Host, JsonObject, ModelResult } from '../../../../generated/types.ts';
import { diagnostic, errorMessage, hasErrors } from '../../../base/diagnostics/diagnostic.ts';
import { fields } from '../../../base/json.ts';
import type { ToolCall } from '../../../hosts/contract/servers.ts';
import { getHost } from '../../../hosts/index.ts';
import { isForApps } from '../../../hosts/shared/offers.ts';
import { hostsOfServer, labelOf } from '../../../hosts/wire/index.ts';
import { placeOfServer } from '../../../plugin/servers/places.ts';
import { hiddenBlocks, resultForModel, type ValueReaders } from '../../../runtime/mcp/for-model.ts';
import type { SurfaceResult, SurfaceRun } from './types.ts';

const isRpcError = (answer: JsonObject): boolean => 'error' in answer && !('content' in answer);

/**
 * What a host gives its model of a tool's result or `{ error }`, or why it fails the call.
 * `readers` is given for a compiled server, which shapes its result so that nothing is hidden.
 */
function modelResult(
  host: Host,
  answer: JsonObject,
  call: ToolCall,
  readers?: ValueReaders,
): (ModelResult & { refusal?: string }) | undefined {
  const { label, servers, wire } = getHost(host);
  const [table, rules] = [servers.results, wire.caller.results];
  if (!table || !rules) return undefined;
  const isFailure = isRpcError(answer);
  const result = readers && !isFailure ? resultForModel(rules, answer, readers) : answer;
  const refusal = isFailure ? undefined : table.refuses(result, call);
  if (refusal) return { host, text: '[an error of the host]', losses: [], refusal };
  const given = isFailure ? table.ofError(fields(answer.error), call) : table.ofResult(result, call);
  const hidden = [...new Set(readers ? [] : hiddenBlocks(rules, result).map(({ type }) => type))].join(
    ' and ',
  );
  const losses = [
    ...(hidden ? [`gives the model structuredContent in place of the result's ${hidden}.`] : []),
    ...given.losses,
  ];
  return { host, ...given, losses: losses.map((loss) => `${label} ${loss}`) };
}

/** How a result breaks its tool's output schema, as a clause. Throws if the schema cannot be used. */
async function schemaFaultOf(schema: JsonObject, result: JsonObject): Promise<string | undefined> {
  const { structuredContent: value, isError } = result;
  if (isError === true || isRpcError(result)) return undefined;
  if (value === undefined) return 'there is no structuredContent, which its output schema asks for';
  const { errorsAgainst } = await import('../../mcp/server-schemas.ts');
  // Holding the schema itself against the meta-schema would take longer than the call.
  const [first] = errorsAgainst(schema, value, 'structuredContent', { validateSchema: false });
  return first && `structuredContent does not meet its output schema (${first.message.replace(/\.$/, '')})`;
}

/** Adds to a tool's run what each host that loads the tool would give the model. */
export async function withModelResults(
  { artifact, route, server = '' }: Pick<SurfaceRun, 'artifact' | 'route' | 'server'>,
  run: SurfaceResult & { readonly isModern?: boolean },
): Promise<SurfaceResult> {
  // A compiled server speaks the newest revision to both hosts.
  const { isModern = true, ...ended } = run;
  const answer = ended.projection?.mcp;
  const { application, executables, routes } = artifact.manifest;
  const tool = routes.servers.flatMap((each) => each.routes).find(({ id }) => id === route.id);
  if (tool?.kind !== 'tool' || !answer) return ended;
  const variants = executables.mcpServers.filter(({ name }) => name === server);
  const isCompiled = variants.some(({ launch }) => launch?.worker);
  const findings: Diagnostic[] = [];
  const report = (code: DiagnosticCode, message: string, hosts?: Host[]): undefined => {
    const place =
      isCompiled || !variants[0] ? { sourcePath: tool.source } : placeOfServer(artifact, variants[0]);
    findings.push(diagnostic(code, message, { ...place, hosts }));
  };
  // A compiled server has held its result against the schema already.
  const schemaFault =
    tool.resultSchema && !isCompiled
      ? await schemaFaultOf(tool.resultSchema, answer).catch((error: unknown) =>
          report(
            'AB5239',
            `The result of ${tool.id} is not checked against its output schema: ${errorMessage(error)}.`,
          ),
        )
      : undefined;
  if (schemaFault) report('AB5239', `In the result of ${tool.id}, ${schemaFault}.`);
  const call = {
    plugin: application.name,
    server,
    tool: tool.name,
    isModern,
    schemaFault,
    meta: tool.meta ?? {},
  };
  // A host in a terminal shows no App.
  const readers = isCompiled ? { schema: tool.resultSchema?.type === 'object', app: false } : undefined;
  const loading = (isForApps(tool) ? [] : variants)
    .flatMap(hostsOfServer)
    .filter((host) => !tool.dropped?.some((drop) => drop.host === host));
  const model = loading.flatMap((host) => {
    const found = modelResult(host, answer, call, readers);
    if (!found) return [];
    const { refusal, ...given } = found;
    if (refusal) report('AB5240', `${labelOf(host)} fails this call: in its result, ${refusal}.`, [host]);
    return given;
  });
  return {
    ...ended,
    ...(hasErrors(findings) && { outcome: undefined }),
    diagnostics: [...findings, ...ended.diagnostics],
    projection: { ...ended.projection, model },
  };
}
