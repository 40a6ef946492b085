// Generated from spec/ by `npm run generate`. Do not edit.
import type { JsonSchemaToTsProvider } from '@fastify/type-provider-json-schema-to-ts';
import type { FastifyInstance, FastifyReply, FastifySchemaCompiler, RouteGenericInterface } from 'fastify';
import type { DiagnosticCode } from './codes.ts';
import type { Answer, Awaitable, Handlers } from './handlers.ts';
import * as bodies from './requests/bodies.ts';
import * as parameters from './requests/parameters.ts';
import type { SecurityScheme } from './security.ts';
import type { Validator } from './validator.ts';

export interface Operation {
  readonly id: keyof Handlers;
  /** Any one of these opens the operation. With none, it needs no credential. */
  readonly security: readonly SecurityScheme[];
  readonly originOptional: boolean;
  /** The code for a body over the limit, where it is not the usual one. */
  readonly tooLarge?: DiagnosticCode;
}

export type StreamType = 'text/event-stream' | 'application/x-ndjson';

interface RouteConfig {
  operation: Operation;
}

export type Call<Result> = (signal: AbortSignal) => Awaitable<Result>;

/** What joins the handlers to Fastify. */
export interface Adapter {
  /** `literalNames` are the parameters whose text stands for an integer or a boolean. */
  validate(
    code: DiagnosticCode,
    validators: Record<string, Validator<unknown>>,
    literalNames: string[],
  ): FastifySchemaCompiler<unknown>;
  send(reply: FastifyReply, call: Call<Partial<Answer> & { status: number }>): Promise<void>;
  stream(reply: FastifyReply, type: StreamType, call: Call<Answer<200, AsyncIterable<object>>>): Promise<void>;
}

/** An operation without a handler gets no route. */
export function registerRoutes(fastify: FastifyInstance, handlers: Partial<Handlers>, adapter: Adapter): void {
  const app = fastify.withTypeProvider<JsonSchemaToTsProvider>();
  const getSpecSchema = {} as const;
  const { getSpec } = handlers;
  if (getSpec) app.route<RouteGenericInterface, RouteConfig, typeof getSpecSchema>({
    method: 'GET',
    url: '/api/openapi.json',
    bodyLimit: 65536,
    config: { operation: {"id":"getSpec","security":[],"originOptional":true} },
    schema: getSpecSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getSpec({ signal })),
  });
  const admitBrowserSchema = {"body":{"$ref":"#/components/schemas/AdmissionRequest"}} as const;
  const { admitBrowser } = handlers;
  if (admitBrowser) app.route<{ Body: Parameters<Handlers['admitBrowser']>[0]['body'] }, RouteConfig, typeof admitBrowserSchema>({
    method: 'POST',
    url: '/api/project/admissions',
    bodyLimit: 65536,
    config: { operation: {"id":"admitBrowser","security":[],"originOptional":false} },
    schema: admitBrowserSchema,
    validatorCompiler: adapter.validate('AB8026', { body: bodies.admitBrowser }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => admitBrowser({ body: request.body, signal })),
  });
  const createHandoffSchema = {} as const;
  const { createHandoff } = handlers;
  if (createHandoff) app.route<RouteGenericInterface, RouteConfig, typeof createHandoffSchema>({
    method: 'POST',
    url: '/api/project/handoffs',
    bodyLimit: 65536,
    config: { operation: {"id":"createHandoff","security":["sessionToken"],"originOptional":false} },
    schema: createHandoffSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => createHandoff({ signal })),
  });
  const getSessionSchema = {} as const;
  const { getSession } = handlers;
  if (getSession) app.route<RouteGenericInterface, RouteConfig, typeof getSessionSchema>({
    method: 'GET',
    url: '/api/project/session',
    bodyLimit: 65536,
    config: { operation: {"id":"getSession","security":["browserKey","sessionToken"],"originOptional":false} },
    schema: getSessionSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getSession({ signal })),
  });
  const getStatusSchema = {} as const;
  const { getStatus } = handlers;
  if (getStatus) app.route<RouteGenericInterface, RouteConfig, typeof getStatusSchema>({
    method: 'GET',
    url: '/api/project/status',
    bodyLimit: 65536,
    config: { operation: {"id":"getStatus","security":["sessionToken"],"originOptional":false} },
    schema: getStatusSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getStatus({ signal })),
  });
  const rebuildSchema = {"body":{"$ref":"#/components/schemas/RebuildRequest"}} as const;
  const { rebuild } = handlers;
  if (rebuild) app.route<{ Body: Parameters<Handlers['rebuild']>[0]['body'] }, RouteConfig, typeof rebuildSchema>({
    method: 'POST',
    url: '/api/project/rebuild',
    bodyLimit: 65536,
    config: { operation: {"id":"rebuild","security":["sessionToken"],"originOptional":false} },
    schema: rebuildSchema,
    validatorCompiler: adapter.validate('AB8002', { body: bodies.rebuild }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => rebuild({ body: request.body, signal })),
  });
  const streamProjectEventsSchema = {"querystring":{"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]},"headers":{"type":"object","properties":{"last-event-id":{"type":"string","pattern":"^(0|[1-9][0-9]{0,14})$"}},"required":[]}} as const;
  const { streamProjectEvents } = handlers;
  if (streamProjectEvents) app.route<RouteGenericInterface, RouteConfig, typeof streamProjectEventsSchema>({
    method: 'GET',
    url: '/api/project/events',
    bodyLimit: 65536,
    config: { operation: {"id":"streamProjectEvents","security":["sessionToken","sessionCookie"],"originOptional":false} },
    schema: streamProjectEventsSchema,
    validatorCompiler: adapter.validate('AB8006', { querystring: parameters.streamProjectEvents_querystring, headers: parameters.streamProjectEvents_headers }, ["after"]),
    handler: (request, reply) =>
      adapter.stream(reply, 'text/event-stream', (signal) => streamProjectEvents({ query: request.query, headers: { 'Last-Event-ID': request.headers['last-event-id'] }, signal })),
  });
  const getApplicationSchema = {} as const;
  const { getApplication } = handlers;
  if (getApplication) app.route<RouteGenericInterface, RouteConfig, typeof getApplicationSchema>({
    method: 'GET',
    url: '/api/application',
    bodyLimit: 65536,
    config: { operation: {"id":"getApplication","security":["sessionToken"],"originOptional":false} },
    schema: getApplicationSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getApplication({ signal })),
  });
  const getManifestSchema = {} as const;
  const { getManifest } = handlers;
  if (getManifest) app.route<RouteGenericInterface, RouteConfig, typeof getManifestSchema>({
    method: 'GET',
    url: '/api/routes/manifest',
    bodyLimit: 65536,
    config: { operation: {"id":"getManifest","security":["sessionToken"],"originOptional":false} },
    schema: getManifestSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getManifest({ signal })),
  });
  const listInvocationsSchema = {"querystring":{"type":"object","properties":{"limit":{"type":"integer","minimum":1,"maximum":200,"default":50}},"required":[]}} as const;
  const { listInvocations } = handlers;
  if (listInvocations) app.route<RouteGenericInterface, RouteConfig, typeof listInvocationsSchema>({
    method: 'GET',
    url: '/api/routes/invocations',
    bodyLimit: 65536,
    config: { operation: {"id":"listInvocations","security":["sessionToken"],"originOptional":false} },
    schema: listInvocationsSchema,
    validatorCompiler: adapter.validate('AB8237', { querystring: parameters.listInvocations_querystring }, ["limit"]),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listInvocations({ query: request.query, signal })),
  });
  const createInvocationSchema = {"body":{"$ref":"#/components/schemas/InvocationRequest"}} as const;
  const { createInvocation } = handlers;
  if (createInvocation) app.route<{ Body: Parameters<Handlers['createInvocation']>[0]['body'] }, RouteConfig, typeof createInvocationSchema>({
    method: 'POST',
    url: '/api/routes/invocations',
    bodyLimit: 2097152,
    config: { operation: {"id":"createInvocation","security":["sessionToken"],"originOptional":false} },
    schema: createInvocationSchema,
    validatorCompiler: adapter.validate('AB8237', { body: bodies.createInvocation }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => createInvocation({ body: request.body, signal })),
  });
  const getInvocationSchema = {"params":{"type":"object","properties":{"invocationId":{"description":"The name of one run, for as long as this server process keeps it.","type":"string","pattern":"^inv_[0-9a-z]{1,32}$","examples":["inv_5f0c2a9be1d34c77"]}},"required":["invocationId"]}} as const;
  const { getInvocation } = handlers;
  if (getInvocation) app.route<RouteGenericInterface, RouteConfig, typeof getInvocationSchema>({
    method: 'GET',
    url: '/api/routes/invocations/:invocationId',
    bodyLimit: 65536,
    config: { operation: {"id":"getInvocation","security":["sessionToken"],"originOptional":false} },
    schema: getInvocationSchema,
    validatorCompiler: adapter.validate('AB8237', { params: parameters.getInvocation_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getInvocation({ params: request.params, signal })),
  });
  const streamInvocationSchema = {"params":{"type":"object","properties":{"invocationId":{"description":"The name of one run, for as long as this server process keeps it.","type":"string","pattern":"^inv_[0-9a-z]{1,32}$","examples":["inv_5f0c2a9be1d34c77"]}},"required":["invocationId"]},"querystring":{"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]},"headers":{"type":"object","properties":{"last-event-id":{"type":"string","pattern":"^(0|[1-9][0-9]{0,14})$"}},"required":[]}} as const;
  const { streamInvocation } = handlers;
  if (streamInvocation) app.route<RouteGenericInterface, RouteConfig, typeof streamInvocationSchema>({
    method: 'GET',
    url: '/api/routes/invocations/:invocationId/stream',
    bodyLimit: 65536,
    config: { operation: {"id":"streamInvocation","security":["sessionToken"],"originOptional":false} },
    schema: streamInvocationSchema,
    validatorCompiler: adapter.validate('AB8237', { params: parameters.streamInvocation_params, querystring: parameters.streamInvocation_querystring, headers: parameters.streamInvocation_headers }, ["after"]),
    handler: (request, reply) =>
      adapter.stream(reply, 'text/event-stream', (signal) => streamInvocation({ params: request.params, query: request.query, headers: { 'Last-Event-ID': request.headers['last-event-id'] }, signal })),
  });
  const cancelInvocationSchema = {"params":{"type":"object","properties":{"invocationId":{"description":"The name of one run, for as long as this server process keeps it.","type":"string","pattern":"^inv_[0-9a-z]{1,32}$","examples":["inv_5f0c2a9be1d34c77"]}},"required":["invocationId"]}} as const;
  const { cancelInvocation } = handlers;
  if (cancelInvocation) app.route<RouteGenericInterface, RouteConfig, typeof cancelInvocationSchema>({
    method: 'POST',
    url: '/api/routes/invocations/:invocationId/cancel',
    bodyLimit: 65536,
    config: { operation: {"id":"cancelInvocation","security":["sessionToken"],"originOptional":false} },
    schema: cancelInvocationSchema,
    validatorCompiler: adapter.validate('AB8237', { params: parameters.cancelInvocation_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => cancelInvocation({ params: request.params, signal })),
  });
  const saveFixtureSchema = {"body":{"$ref":"#/components/schemas/SaveFixtureRequest"}} as const;
  const { saveFixture } = handlers;
  if (saveFixture) app.route<{ Body: Parameters<Handlers['saveFixture']>[0]['body'] }, RouteConfig, typeof saveFixtureSchema>({
    method: 'POST',
    url: '/api/fixtures',
    bodyLimit: 2097152,
    config: { operation: {"id":"saveFixture","security":["sessionToken"],"originOptional":false} },
    schema: saveFixtureSchema,
    validatorCompiler: adapter.validate('AB8237', { body: bodies.saveFixture }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => saveFixture({ body: request.body, signal })),
  });
  const replayTraceSchema = {"querystring":{"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]}} as const;
  const { replayTrace } = handlers;
  if (replayTrace) app.route<RouteGenericInterface, RouteConfig, typeof replayTraceSchema>({
    method: 'GET',
    url: '/api/trace',
    bodyLimit: 65536,
    config: { operation: {"id":"replayTrace","security":["sessionToken"],"originOptional":false} },
    schema: replayTraceSchema,
    validatorCompiler: adapter.validate('AB8240', { querystring: parameters.replayTrace_querystring }, ["after"]),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => replayTrace({ query: request.query, signal })),
  });
  const streamTraceSchema = {"querystring":{"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]}} as const;
  const { streamTrace } = handlers;
  if (streamTrace) app.route<RouteGenericInterface, RouteConfig, typeof streamTraceSchema>({
    method: 'GET',
    url: '/api/trace/stream',
    bodyLimit: 65536,
    config: { operation: {"id":"streamTrace","security":["sessionToken"],"originOptional":false} },
    schema: streamTraceSchema,
    validatorCompiler: adapter.validate('AB8240', { querystring: parameters.streamTrace_querystring }, ["after"]),
    handler: (request, reply) =>
      adapter.stream(reply, 'application/x-ndjson', (signal) => streamTrace({ query: request.query, signal })),
  });
  const replayLogsSchema = {"querystring":{"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]}} as const;
  const { replayLogs } = handlers;
  if (replayLogs) app.route<RouteGenericInterface, RouteConfig, typeof replayLogsSchema>({
    method: 'GET',
    url: '/api/logs/replay',
    bodyLimit: 65536,
    config: { operation: {"id":"replayLogs","security":["sessionToken"],"originOptional":false} },
    schema: replayLogsSchema,
    validatorCompiler: adapter.validate('AB8091', { querystring: parameters.replayLogs_querystring }, ["after"]),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => replayLogs({ query: request.query, signal })),
  });
  const streamLogsSchema = {"querystring":{"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]}} as const;
  const { streamLogs } = handlers;
  if (streamLogs) app.route<RouteGenericInterface, RouteConfig, typeof streamLogsSchema>({
    method: 'GET',
    url: '/api/logs/stream',
    bodyLimit: 65536,
    config: { operation: {"id":"streamLogs","security":["sessionToken"],"originOptional":false} },
    schema: streamLogsSchema,
    validatorCompiler: adapter.validate('AB8091', { querystring: parameters.streamLogs_querystring }, ["after"]),
    handler: (request, reply) =>
      adapter.stream(reply, 'application/x-ndjson', (signal) => streamLogs({ query: request.query, signal })),
  });
  const listEpochsSchema = {} as const;
  const { listEpochs } = handlers;
  if (listEpochs) app.route<RouteGenericInterface, RouteConfig, typeof listEpochsSchema>({
    method: 'GET',
    url: '/api/artifacts/epochs',
    bodyLimit: 65536,
    config: { operation: {"id":"listEpochs","security":["sessionToken"],"originOptional":false} },
    schema: listEpochsSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listEpochs({ signal })),
  });
  const getEpochSchema = {"params":{"type":"object","properties":{"epochId":{"description":"The name of one published build.","type":"string","pattern":"^ep_[0-9a-z]{1,32}$","examples":["ep_mk3v9a1c4f2e"]}},"required":["epochId"]}} as const;
  const { getEpoch } = handlers;
  if (getEpoch) app.route<RouteGenericInterface, RouteConfig, typeof getEpochSchema>({
    method: 'GET',
    url: '/api/artifacts/epochs/:epochId',
    bodyLimit: 65536,
    config: { operation: {"id":"getEpoch","security":["sessionToken"],"originOptional":false} },
    schema: getEpochSchema,
    validatorCompiler: adapter.validate('AB8068', { params: parameters.getEpoch_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getEpoch({ params: request.params, signal })),
  });
  const getEpochFileSchema = {"params":{"type":"object","properties":{"epochId":{"description":"The name of one published build.","type":"string","pattern":"^ep_[0-9a-z]{1,32}$","examples":["ep_mk3v9a1c4f2e"]}},"required":["epochId"]},"querystring":{"type":"object","properties":{"path":{"description":"A relative path with forward slashes and no empty, `.` or `..` segment.","type":"string","pattern":"^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$","x-must-be":"a relative path with forward slashes and no `.` or `..` segment","examples":["src/mcp/notes/tools/add.tsx"]}},"required":["path"]}} as const;
  const { getEpochFile } = handlers;
  if (getEpochFile) app.route<RouteGenericInterface, RouteConfig, typeof getEpochFileSchema>({
    method: 'GET',
    url: '/api/artifacts/epochs/:epochId/file',
    bodyLimit: 65536,
    config: { operation: {"id":"getEpochFile","security":["sessionToken"],"originOptional":false} },
    schema: getEpochFileSchema,
    validatorCompiler: adapter.validate('AB8060', { params: parameters.getEpochFile_params, querystring: parameters.getEpochFile_querystring }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getEpochFile({ params: request.params, query: request.query, signal })),
  });
  const diffEpochsSchema = {"querystring":{"type":"object","properties":{"base":{"description":"The name of one published build.","type":"string","pattern":"^ep_[0-9a-z]{1,32}$","examples":["ep_mk3v9a1c4f2e"]},"candidate":{"description":"The name of one published build.","type":"string","pattern":"^ep_[0-9a-z]{1,32}$","examples":["ep_mk3v9a1c4f2e"]}},"required":["base","candidate"]}} as const;
  const { diffEpochs } = handlers;
  if (diffEpochs) app.route<RouteGenericInterface, RouteConfig, typeof diffEpochsSchema>({
    method: 'GET',
    url: '/api/artifacts/diff',
    bodyLimit: 65536,
    config: { operation: {"id":"diffEpochs","security":["sessionToken"],"originOptional":false} },
    schema: diffEpochsSchema,
    validatorCompiler: adapter.validate('AB8062', { querystring: parameters.diffEpochs_querystring }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => diffEpochs({ query: request.query, signal })),
  });
  const listSkillsSchema = {"querystring":{"type":"object","properties":{"epochId":{"description":"The name of one published build.","type":"string","pattern":"^ep_[0-9a-z]{1,32}$","examples":["ep_mk3v9a1c4f2e"]},"target":{"description":"What a build can be emitted for. `portable` is the host-neutral Agent Plugins format.","type":"string","enum":["claude","codex","cursor","portable"]}},"required":[]}} as const;
  const { listSkills } = handlers;
  if (listSkills) app.route<RouteGenericInterface, RouteConfig, typeof listSkillsSchema>({
    method: 'GET',
    url: '/api/skills',
    bodyLimit: 65536,
    config: { operation: {"id":"listSkills","security":["sessionToken"],"originOptional":false} },
    schema: listSkillsSchema,
    validatorCompiler: adapter.validate('AB8012', { querystring: parameters.listSkills_querystring }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listSkills({ query: request.query, signal })),
  });
  const getSkillSchema = {"params":{"type":"object","properties":{"skillId":{"type":"string","maxLength":64,"pattern":"^[a-z0-9]+(-[a-z0-9]+)*$","x-must-be":"lower-case words and digits joined by hyphens"}},"required":["skillId"]},"querystring":{"type":"object","properties":{"epochId":{"description":"The name of one published build.","type":"string","pattern":"^ep_[0-9a-z]{1,32}$","examples":["ep_mk3v9a1c4f2e"]}},"required":[]}} as const;
  const { getSkill } = handlers;
  if (getSkill) app.route<RouteGenericInterface, RouteConfig, typeof getSkillSchema>({
    method: 'GET',
    url: '/api/skills/:skillId',
    bodyLimit: 65536,
    config: { operation: {"id":"getSkill","security":["sessionToken"],"originOptional":false} },
    schema: getSkillSchema,
    validatorCompiler: adapter.validate('AB8012', { params: parameters.getSkill_params, querystring: parameters.getSkill_querystring }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getSkill({ params: request.params, query: request.query, signal })),
  });
  const getDocumentSchema = {"querystring":{"type":"object","properties":{"leaf":{"type":"string","maxLength":512,"pattern":"^[a-z]+:.","x-must-be":"a leaf's key, such as `skill:review`"},"epochId":{"description":"The name of one published build.","type":"string","pattern":"^ep_[0-9a-z]{1,32}$","examples":["ep_mk3v9a1c4f2e"]}},"required":["leaf"]}} as const;
  const { getDocument } = handlers;
  if (getDocument) app.route<RouteGenericInterface, RouteConfig, typeof getDocumentSchema>({
    method: 'GET',
    url: '/api/documents',
    bodyLimit: 65536,
    config: { operation: {"id":"getDocument","security":["sessionToken"],"originOptional":false} },
    schema: getDocumentSchema,
    validatorCompiler: adapter.validate('AB8012', { querystring: parameters.getDocument_querystring }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getDocument({ query: request.query, signal })),
  });
  const getLeafSourceSchema = {"querystring":{"type":"object","properties":{"leaf":{"type":"string","maxLength":512,"pattern":"^[a-z]+:.","x-must-be":"a leaf's key, such as `skill:review`"},"epochId":{"description":"The name of one published build.","type":"string","pattern":"^ep_[0-9a-z]{1,32}$","examples":["ep_mk3v9a1c4f2e"]}},"required":["leaf"]}} as const;
  const { getLeafSource } = handlers;
  if (getLeafSource) app.route<RouteGenericInterface, RouteConfig, typeof getLeafSourceSchema>({
    method: 'GET',
    url: '/api/routes/source',
    bodyLimit: 65536,
    config: { operation: {"id":"getLeafSource","security":["sessionToken"],"originOptional":false} },
    schema: getLeafSourceSchema,
    validatorCompiler: adapter.validate('AB8012', { querystring: parameters.getLeafSource_querystring }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getLeafSource({ query: request.query, signal })),
  });
  const listHostSessionsSchema = {} as const;
  const { listHostSessions } = handlers;
  if (listHostSessions) app.route<RouteGenericInterface, RouteConfig, typeof listHostSessionsSchema>({
    method: 'GET',
    url: '/api/sessions',
    bodyLimit: 65536,
    config: { operation: {"id":"listHostSessions","security":["sessionToken"],"originOptional":false} },
    schema: listHostSessionsSchema,
    validatorCompiler: adapter.validate('AB8261', {  }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listHostSessions({ signal })),
  });
  const launchHostSessionSchema = {"body":{"$ref":"#/components/schemas/HostSessionLaunch"}} as const;
  const { launchHostSession } = handlers;
  if (launchHostSession) app.route<{ Body: Parameters<Handlers['launchHostSession']>[0]['body'] }, RouteConfig, typeof launchHostSessionSchema>({
    method: 'POST',
    url: '/api/sessions',
    bodyLimit: 65536,
    config: { operation: {"id":"launchHostSession","security":["sessionToken"],"originOptional":false} },
    schema: launchHostSessionSchema,
    validatorCompiler: adapter.validate('AB8261', { body: bodies.launchHostSession }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => launchHostSession({ body: request.body, signal })),
  });
  const getHostSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one terminal. It is not the host's own session id.","type":"string","pattern":"^hs_[0-9a-z]{16}$","examples":["hs_0123456789abcdef"]}},"required":["sessionId"]}} as const;
  const { getHostSession } = handlers;
  if (getHostSession) app.route<RouteGenericInterface, RouteConfig, typeof getHostSessionSchema>({
    method: 'GET',
    url: '/api/sessions/:sessionId',
    bodyLimit: 65536,
    config: { operation: {"id":"getHostSession","security":["sessionToken"],"originOptional":false} },
    schema: getHostSessionSchema,
    validatorCompiler: adapter.validate('AB8261', { params: parameters.getHostSession_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getHostSession({ params: request.params, signal })),
  });
  const deleteHostSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one terminal. It is not the host's own session id.","type":"string","pattern":"^hs_[0-9a-z]{16}$","examples":["hs_0123456789abcdef"]}},"required":["sessionId"]}} as const;
  const { deleteHostSession } = handlers;
  if (deleteHostSession) app.route<RouteGenericInterface, RouteConfig, typeof deleteHostSessionSchema>({
    method: 'DELETE',
    url: '/api/sessions/:sessionId',
    bodyLimit: 65536,
    config: { operation: {"id":"deleteHostSession","security":["sessionToken"],"originOptional":false} },
    schema: deleteHostSessionSchema,
    validatorCompiler: adapter.validate('AB8261', { params: parameters.deleteHostSession_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => deleteHostSession({ params: request.params, signal })),
  });
  const writeHostSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one terminal. It is not the host's own session id.","type":"string","pattern":"^hs_[0-9a-z]{16}$","examples":["hs_0123456789abcdef"]}},"required":["sessionId"]},"body":{"$ref":"#/components/schemas/TerminalInput"}} as const;
  const { writeHostSession } = handlers;
  if (writeHostSession) app.route<{ Body: Parameters<Handlers['writeHostSession']>[0]['body'] }, RouteConfig, typeof writeHostSessionSchema>({
    method: 'POST',
    url: '/api/sessions/:sessionId/input',
    bodyLimit: 65536,
    config: { operation: {"id":"writeHostSession","security":["sessionToken"],"originOptional":false} },
    schema: writeHostSessionSchema,
    validatorCompiler: adapter.validate('AB8261', { params: parameters.writeHostSession_params, body: bodies.writeHostSession }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => writeHostSession({ params: request.params, body: request.body, signal })),
  });
  const resizeHostSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one terminal. It is not the host's own session id.","type":"string","pattern":"^hs_[0-9a-z]{16}$","examples":["hs_0123456789abcdef"]}},"required":["sessionId"]},"body":{"$ref":"#/components/schemas/TerminalSize"}} as const;
  const { resizeHostSession } = handlers;
  if (resizeHostSession) app.route<{ Body: Parameters<Handlers['resizeHostSession']>[0]['body'] }, RouteConfig, typeof resizeHostSessionSchema>({
    method: 'POST',
    url: '/api/sessions/:sessionId/resize',
    bodyLimit: 65536,
    config: { operation: {"id":"resizeHostSession","security":["sessionToken"],"originOptional":false} },
    schema: resizeHostSessionSchema,
    validatorCompiler: adapter.validate('AB8261', { params: parameters.resizeHostSession_params, body: bodies.resizeHostSession }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => resizeHostSession({ params: request.params, body: request.body, signal })),
  });
  const terminateHostSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one terminal. It is not the host's own session id.","type":"string","pattern":"^hs_[0-9a-z]{16}$","examples":["hs_0123456789abcdef"]}},"required":["sessionId"]},"body":{"$ref":"#/components/schemas/TerminalStop"}} as const;
  const { terminateHostSession } = handlers;
  if (terminateHostSession) app.route<{ Body: Parameters<Handlers['terminateHostSession']>[0]['body'] }, RouteConfig, typeof terminateHostSessionSchema>({
    method: 'POST',
    url: '/api/sessions/:sessionId/terminate',
    bodyLimit: 65536,
    config: { operation: {"id":"terminateHostSession","security":["sessionToken"],"originOptional":false} },
    schema: terminateHostSessionSchema,
    validatorCompiler: adapter.validate('AB8261', { params: parameters.terminateHostSession_params, body: bodies.terminateHostSession }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => terminateHostSession({ params: request.params, body: request.body, signal })),
  });
  const restartHostSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one terminal. It is not the host's own session id.","type":"string","pattern":"^hs_[0-9a-z]{16}$","examples":["hs_0123456789abcdef"]}},"required":["sessionId"]},"body":{"$ref":"#/components/schemas/TerminalSize"}} as const;
  const { restartHostSession } = handlers;
  if (restartHostSession) app.route<{ Body: Parameters<Handlers['restartHostSession']>[0]['body'] }, RouteConfig, typeof restartHostSessionSchema>({
    method: 'POST',
    url: '/api/sessions/:sessionId/restart',
    bodyLimit: 65536,
    config: { operation: {"id":"restartHostSession","security":["sessionToken"],"originOptional":false} },
    schema: restartHostSessionSchema,
    validatorCompiler: adapter.validate('AB8261', { params: parameters.restartHostSession_params, body: bodies.restartHostSession }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => restartHostSession({ params: request.params, body: request.body, signal })),
  });
  const streamHostSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one terminal. It is not the host's own session id.","type":"string","pattern":"^hs_[0-9a-z]{16}$","examples":["hs_0123456789abcdef"]}},"required":["sessionId"]}} as const;
  const { streamHostSession } = handlers;
  if (streamHostSession) app.route<RouteGenericInterface, RouteConfig, typeof streamHostSessionSchema>({
    method: 'GET',
    url: '/api/sessions/:sessionId/stream',
    bodyLimit: 65536,
    config: { operation: {"id":"streamHostSession","security":["sessionToken"],"originOptional":false} },
    schema: streamHostSessionSchema,
    validatorCompiler: adapter.validate('AB8261', { params: parameters.streamHostSession_params }, []),
    handler: (request, reply) =>
      adapter.stream(reply, 'text/event-stream', (signal) => streamHostSession({ params: request.params, signal })),
  });
  const postReceiptSchema = {"body":{"$ref":"#/components/schemas/HookReceipt"}} as const;
  const { postReceipt } = handlers;
  if (postReceipt) app.route<{ Body: Parameters<Handlers['postReceipt']>[0]['body'] }, RouteConfig, typeof postReceiptSchema>({
    method: 'POST',
    url: '/api/trace/receipts',
    bodyLimit: 16384,
    config: { operation: {"id":"postReceipt","security":["receiptToken"],"originOptional":true,"tooLarge":"AB8249"} },
    schema: postReceiptSchema,
    validatorCompiler: adapter.validate('AB8248', { body: bodies.postReceipt }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => postReceipt({ body: request.body, signal })),
  });
  const discoverHostsSchema = {} as const;
  const { discoverHosts } = handlers;
  if (discoverHosts) app.route<RouteGenericInterface, RouteConfig, typeof discoverHostsSchema>({
    method: 'GET',
    url: '/api/discovery',
    bodyLimit: 65536,
    config: { operation: {"id":"discoverHosts","security":["sessionToken"],"originOptional":false} },
    schema: discoverHostsSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => discoverHosts({ signal })),
  });
  const tryHandshakeSchema = {"params":{"type":"object","properties":{"host":{"description":"A target that fires hooks.","type":"string","enum":["claude","codex","cursor"]}},"required":["host"]}} as const;
  const { tryHandshake } = handlers;
  if (tryHandshake) app.route<RouteGenericInterface, RouteConfig, typeof tryHandshakeSchema>({
    method: 'POST',
    url: '/api/discovery/:host/handshake',
    bodyLimit: 65536,
    config: { operation: {"id":"tryHandshake","security":["sessionToken"],"originOptional":false} },
    schema: tryHandshakeSchema,
    validatorCompiler: adapter.validate('AB8133', { params: parameters.tryHandshake_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => tryHandshake({ params: request.params, signal })),
  });
  const getAdoptionSchema = {} as const;
  const { getAdoption } = handlers;
  if (getAdoption) app.route<RouteGenericInterface, RouteConfig, typeof getAdoptionSchema>({
    method: 'GET',
    url: '/api/project/adoption',
    bodyLimit: 65536,
    config: { operation: {"id":"getAdoption","security":["sessionToken"],"originOptional":false} },
    schema: getAdoptionSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getAdoption({ signal })),
  });
  const getServerListingSchema = {"params":{"type":"object","properties":{"serverName":{"type":"string","minLength":1,"maxLength":256}},"required":["serverName"]}} as const;
  const { getServerListing } = handlers;
  if (getServerListing) app.route<RouteGenericInterface, RouteConfig, typeof getServerListingSchema>({
    method: 'GET',
    url: '/api/mcp/servers/:serverName/listing',
    bodyLimit: 65536,
    config: { operation: {"id":"getServerListing","security":["sessionToken"],"originOptional":false} },
    schema: getServerListingSchema,
    validatorCompiler: adapter.validate('AB5224', { params: parameters.getServerListing_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getServerListing({ params: request.params, signal })),
  });
  const listServerSchema = {"params":{"type":"object","properties":{"serverName":{"type":"string","minLength":1,"maxLength":256}},"required":["serverName"]}} as const;
  const { listServer } = handlers;
  if (listServer) app.route<RouteGenericInterface, RouteConfig, typeof listServerSchema>({
    method: 'POST',
    url: '/api/mcp/servers/:serverName/listing',
    bodyLimit: 65536,
    config: { operation: {"id":"listServer","security":["sessionToken"],"originOptional":false} },
    schema: listServerSchema,
    validatorCompiler: adapter.validate('AB5224', { params: parameters.listServer_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listServer({ params: request.params, signal })),
  });
  const listMcpSessionsSchema = {} as const;
  const { listMcpSessions } = handlers;
  if (listMcpSessions) app.route<RouteGenericInterface, RouteConfig, typeof listMcpSessionsSchema>({
    method: 'GET',
    url: '/api/mcp/sessions',
    bodyLimit: 65536,
    config: { operation: {"id":"listMcpSessions","security":["sessionToken"],"originOptional":false} },
    schema: listMcpSessionsSchema,
    validatorCompiler: adapter.validate('AB8013', {  }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listMcpSessions({ signal })),
  });
  const openMcpSessionSchema = {"body":{"$ref":"#/components/schemas/McpSessionRequest"}} as const;
  const { openMcpSession } = handlers;
  if (openMcpSession) app.route<{ Body: Parameters<Handlers['openMcpSession']>[0]['body'] }, RouteConfig, typeof openMcpSessionSchema>({
    method: 'POST',
    url: '/api/mcp/sessions',
    bodyLimit: 65536,
    config: { operation: {"id":"openMcpSession","security":["sessionToken"],"originOptional":false} },
    schema: openMcpSessionSchema,
    validatorCompiler: adapter.validate('AB8016', { body: bodies.openMcpSession }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => openMcpSession({ body: request.body, signal })),
  });
  const getMcpSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]}} as const;
  const { getMcpSession } = handlers;
  if (getMcpSession) app.route<RouteGenericInterface, RouteConfig, typeof getMcpSessionSchema>({
    method: 'GET',
    url: '/api/mcp/sessions/:sessionId',
    bodyLimit: 65536,
    config: { operation: {"id":"getMcpSession","security":["sessionToken"],"originOptional":false} },
    schema: getMcpSessionSchema,
    validatorCompiler: adapter.validate('AB8013', { params: parameters.getMcpSession_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getMcpSession({ params: request.params, signal })),
  });
  const closeMcpSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]}} as const;
  const { closeMcpSession } = handlers;
  if (closeMcpSession) app.route<RouteGenericInterface, RouteConfig, typeof closeMcpSessionSchema>({
    method: 'DELETE',
    url: '/api/mcp/sessions/:sessionId',
    bodyLimit: 65536,
    config: { operation: {"id":"closeMcpSession","security":["sessionToken"],"originOptional":false} },
    schema: closeMcpSessionSchema,
    validatorCompiler: adapter.validate('AB8013', { params: parameters.closeMcpSession_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => closeMcpSession({ params: request.params, signal })),
  });
  const getMcpConnectionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]}} as const;
  const { getMcpConnection } = handlers;
  if (getMcpConnection) app.route<RouteGenericInterface, RouteConfig, typeof getMcpConnectionSchema>({
    method: 'GET',
    url: '/api/mcp/sessions/:sessionId/connection',
    bodyLimit: 65536,
    config: { operation: {"id":"getMcpConnection","security":["sessionToken"],"originOptional":false} },
    schema: getMcpConnectionSchema,
    validatorCompiler: adapter.validate('AB8013', { params: parameters.getMcpConnection_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getMcpConnection({ params: request.params, signal })),
  });
  const getMcpCatalogSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]}} as const;
  const { getMcpCatalog } = handlers;
  if (getMcpCatalog) app.route<RouteGenericInterface, RouteConfig, typeof getMcpCatalogSchema>({
    method: 'GET',
    url: '/api/mcp/sessions/:sessionId/catalog',
    bodyLimit: 65536,
    config: { operation: {"id":"getMcpCatalog","security":["sessionToken"],"originOptional":false} },
    schema: getMcpCatalogSchema,
    validatorCompiler: adapter.validate('AB8013', { params: parameters.getMcpCatalog_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getMcpCatalog({ params: request.params, signal })),
  });
  const getMcpConfigSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]}} as const;
  const { getMcpConfig } = handlers;
  if (getMcpConfig) app.route<RouteGenericInterface, RouteConfig, typeof getMcpConfigSchema>({
    method: 'GET',
    url: '/api/mcp/sessions/:sessionId/config',
    bodyLimit: 65536,
    config: { operation: {"id":"getMcpConfig","security":["sessionToken"],"originOptional":false} },
    schema: getMcpConfigSchema,
    validatorCompiler: adapter.validate('AB8013', { params: parameters.getMcpConfig_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getMcpConfig({ params: request.params, signal })),
  });
  const replayMcpSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]},"querystring":{"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]}} as const;
  const { replayMcpSession } = handlers;
  if (replayMcpSession) app.route<RouteGenericInterface, RouteConfig, typeof replayMcpSessionSchema>({
    method: 'GET',
    url: '/api/mcp/sessions/:sessionId/trace',
    bodyLimit: 65536,
    config: { operation: {"id":"replayMcpSession","security":["sessionToken"],"originOptional":false} },
    schema: replayMcpSessionSchema,
    validatorCompiler: adapter.validate('AB8013', { params: parameters.replayMcpSession_params, querystring: parameters.replayMcpSession_querystring }, ["after"]),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => replayMcpSession({ params: request.params, query: request.query, signal })),
  });
  const streamMcpSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]},"querystring":{"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]}} as const;
  const { streamMcpSession } = handlers;
  if (streamMcpSession) app.route<RouteGenericInterface, RouteConfig, typeof streamMcpSessionSchema>({
    method: 'GET',
    url: '/api/mcp/sessions/:sessionId/stream',
    bodyLimit: 65536,
    config: { operation: {"id":"streamMcpSession","security":["sessionToken"],"originOptional":false} },
    schema: streamMcpSessionSchema,
    validatorCompiler: adapter.validate('AB8013', { params: parameters.streamMcpSession_params, querystring: parameters.streamMcpSession_querystring }, ["after"]),
    handler: (request, reply) =>
      adapter.stream(reply, 'application/x-ndjson', (signal) => streamMcpSession({ params: request.params, query: request.query, signal })),
  });
  const restartMcpSessionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]},"body":{"$ref":"#/components/schemas/McpRestart"}} as const;
  const { restartMcpSession } = handlers;
  if (restartMcpSession) app.route<{ Body: Parameters<Handlers['restartMcpSession']>[0]['body'] }, RouteConfig, typeof restartMcpSessionSchema>({
    method: 'POST',
    url: '/api/mcp/sessions/:sessionId/restart',
    bodyLimit: 65536,
    config: { operation: {"id":"restartMcpSession","security":["sessionToken"],"originOptional":false} },
    schema: restartMcpSessionSchema,
    validatorCompiler: adapter.validate('AB8016', { params: parameters.restartMcpSession_params, body: bodies.restartMcpSession }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => restartMcpSession({ params: request.params, body: request.body, signal })),
  });
  const cancelMcpOperationSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]},"body":{"$ref":"#/components/schemas/McpCancel"}} as const;
  const { cancelMcpOperation } = handlers;
  if (cancelMcpOperation) app.route<{ Body: Parameters<Handlers['cancelMcpOperation']>[0]['body'] }, RouteConfig, typeof cancelMcpOperationSchema>({
    method: 'POST',
    url: '/api/mcp/sessions/:sessionId/cancel',
    bodyLimit: 65536,
    config: { operation: {"id":"cancelMcpOperation","security":["sessionToken"],"originOptional":false} },
    schema: cancelMcpOperationSchema,
    validatorCompiler: adapter.validate('AB8016', { params: parameters.cancelMcpOperation_params, body: bodies.cancelMcpOperation }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => cancelMcpOperation({ params: request.params, body: request.body, signal })),
  });
  const runMcpOperationSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]},"body":{"$ref":"#/components/schemas/McpOperation"}} as const;
  const { runMcpOperation } = handlers;
  if (runMcpOperation) app.route<{ Body: Parameters<Handlers['runMcpOperation']>[0]['body'] }, RouteConfig, typeof runMcpOperationSchema>({
    method: 'POST',
    url: '/api/mcp/sessions/:sessionId/operations',
    bodyLimit: 2097152,
    config: { operation: {"id":"runMcpOperation","security":["sessionToken"],"originOptional":false} },
    schema: runMcpOperationSchema,
    validatorCompiler: adapter.validate('AB8016', { params: parameters.runMcpOperation_params, body: bodies.runMcpOperation }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => runMcpOperation({ params: request.params, body: request.body, signal })),
  });
  const answerMcpQuestionSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]},"body":{"$ref":"#/components/schemas/McpAnswer"}} as const;
  const { answerMcpQuestion } = handlers;
  if (answerMcpQuestion) app.route<{ Body: Parameters<Handlers['answerMcpQuestion']>[0]['body'] }, RouteConfig, typeof answerMcpQuestionSchema>({
    method: 'POST',
    url: '/api/mcp/sessions/:sessionId/answers',
    bodyLimit: 65536,
    config: { operation: {"id":"answerMcpQuestion","security":["sessionToken"],"originOptional":false} },
    schema: answerMcpQuestionSchema,
    validatorCompiler: adapter.validate('AB8016', { params: parameters.answerMcpQuestion_params, body: bodies.answerMcpQuestion }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => answerMcpQuestion({ params: request.params, body: request.body, signal })),
  });
  const getInspectorStatusSchema = {} as const;
  const { getInspectorStatus } = handlers;
  if (getInspectorStatus) app.route<RouteGenericInterface, RouteConfig, typeof getInspectorStatusSchema>({
    method: 'GET',
    url: '/api/inspector/status',
    bodyLimit: 65536,
    config: { operation: {"id":"getInspectorStatus","security":["sessionToken"],"originOptional":false} },
    schema: getInspectorStatusSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getInspectorStatus({ signal })),
  });
  const launchInspectorSchema = {"body":{"$ref":"#/components/schemas/InspectorLaunch"}} as const;
  const { launchInspector } = handlers;
  if (launchInspector) app.route<{ Body: Parameters<Handlers['launchInspector']>[0]['body'] }, RouteConfig, typeof launchInspectorSchema>({
    method: 'POST',
    url: '/api/inspector/launch',
    bodyLimit: 65536,
    config: { operation: {"id":"launchInspector","security":["sessionToken"],"originOptional":false} },
    schema: launchInspectorSchema,
    validatorCompiler: adapter.validate('AB8016', { body: bodies.launchInspector }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => launchInspector({ body: request.body, signal })),
  });
  const runValidationSchema = {} as const;
  const { runValidation } = handlers;
  if (runValidation) app.route<RouteGenericInterface, RouteConfig, typeof runValidationSchema>({
    method: 'POST',
    url: '/api/project/validation',
    bodyLimit: 65536,
    config: { operation: {"id":"runValidation","security":["sessionToken"],"originOptional":false} },
    schema: runValidationSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => runValidation({ signal })),
  });
  const runCheckSchema = {} as const;
  const { runCheck } = handlers;
  if (runCheck) app.route<RouteGenericInterface, RouteConfig, typeof runCheckSchema>({
    method: 'POST',
    url: '/api/project/check',
    bodyLimit: 65536,
    config: { operation: {"id":"runCheck","security":["sessionToken"],"originOptional":false} },
    schema: runCheckSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => runCheck({ signal })),
  });
  const listCapturesSchema = {"querystring":{"type":"object","properties":{"routeId":{"type":"string","pattern":"^[a-z]+:.+$","maxLength":512}},"required":[]}} as const;
  const { listCaptures } = handlers;
  if (listCaptures) app.route<RouteGenericInterface, RouteConfig, typeof listCapturesSchema>({
    method: 'GET',
    url: '/api/captures',
    bodyLimit: 65536,
    config: { operation: {"id":"listCaptures","security":["sessionToken"],"originOptional":false} },
    schema: listCapturesSchema,
    validatorCompiler: adapter.validate('AB8273', { querystring: parameters.listCaptures_querystring }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listCaptures({ query: request.query, signal })),
  });
  const getCaptureSchema = {"params":{"type":"object","properties":{"executionId":{"type":"string","pattern":"^[A-Za-z0-9_-]{1,100}$"}},"required":["executionId"]}} as const;
  const { getCapture } = handlers;
  if (getCapture) app.route<RouteGenericInterface, RouteConfig, typeof getCaptureSchema>({
    method: 'GET',
    url: '/api/captures/:executionId',
    bodyLimit: 65536,
    config: { operation: {"id":"getCapture","security":["sessionToken"],"originOptional":false} },
    schema: getCaptureSchema,
    validatorCompiler: adapter.validate('AB8273', { params: parameters.getCapture_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getCapture({ params: request.params, signal })),
  });
  const replayCaptureSchema = {"params":{"type":"object","properties":{"executionId":{"type":"string","pattern":"^[A-Za-z0-9_-]{1,100}$"}},"required":["executionId"]},"body":{"$ref":"#/components/schemas/ReplayRequest"}} as const;
  const { replayCapture } = handlers;
  if (replayCapture) app.route<{ Body: Parameters<Handlers['replayCapture']>[0]['body'] }, RouteConfig, typeof replayCaptureSchema>({
    method: 'POST',
    url: '/api/captures/:executionId/replay',
    bodyLimit: 65536,
    config: { operation: {"id":"replayCapture","security":["sessionToken"],"originOptional":false} },
    schema: replayCaptureSchema,
    validatorCompiler: adapter.validate('AB8273', { params: parameters.replayCapture_params, body: bodies.replayCapture }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => replayCapture({ params: request.params, body: request.body, signal })),
  });
  const listEvalCasesSchema = {} as const;
  const { listEvalCases } = handlers;
  if (listEvalCases) app.route<RouteGenericInterface, RouteConfig, typeof listEvalCasesSchema>({
    method: 'GET',
    url: '/api/evals/cases',
    bodyLimit: 65536,
    config: { operation: {"id":"listEvalCases","security":["sessionToken"],"originOptional":false} },
    schema: listEvalCasesSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listEvalCases({ signal })),
  });
  const listEvalAgentsSchema = {} as const;
  const { listEvalAgents } = handlers;
  if (listEvalAgents) app.route<RouteGenericInterface, RouteConfig, typeof listEvalAgentsSchema>({
    method: 'GET',
    url: '/api/evals/agents',
    bodyLimit: 65536,
    config: { operation: {"id":"listEvalAgents","security":["sessionToken"],"originOptional":false} },
    schema: listEvalAgentsSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listEvalAgents({ signal })),
  });
  const listEvalVersionsSchema = {} as const;
  const { listEvalVersions } = handlers;
  if (listEvalVersions) app.route<RouteGenericInterface, RouteConfig, typeof listEvalVersionsSchema>({
    method: 'GET',
    url: '/api/evals/versions',
    bodyLimit: 65536,
    config: { operation: {"id":"listEvalVersions","security":["sessionToken"],"originOptional":false} },
    schema: listEvalVersionsSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listEvalVersions({ signal })),
  });
  const getEvalResultsSchema = {"querystring":{"type":"object","properties":{"eval":{"description":"The name of a case, an agent or a version.","type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$","x-must-be":"letters, digits, dots, hyphens and underscores, such as \"case-001\""}},"required":[]}} as const;
  const { getEvalResults } = handlers;
  if (getEvalResults) app.route<RouteGenericInterface, RouteConfig, typeof getEvalResultsSchema>({
    method: 'GET',
    url: '/api/evals/results',
    bodyLimit: 65536,
    config: { operation: {"id":"getEvalResults","security":["sessionToken"],"originOptional":false} },
    schema: getEvalResultsSchema,
    validatorCompiler: adapter.validate('AB8070', { querystring: parameters.getEvalResults_querystring }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getEvalResults({ query: request.query, signal })),
  });
  const listEvalRunsSchema = {} as const;
  const { listEvalRuns } = handlers;
  if (listEvalRuns) app.route<RouteGenericInterface, RouteConfig, typeof listEvalRunsSchema>({
    method: 'GET',
    url: '/api/evals/runs',
    bodyLimit: 65536,
    config: { operation: {"id":"listEvalRuns","security":["sessionToken"],"originOptional":false} },
    schema: listEvalRunsSchema,
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listEvalRuns({ signal })),
  });
  const startEvalRunSchema = {"body":{"$ref":"#/components/schemas/EvalRunRequest"}} as const;
  const { startEvalRun } = handlers;
  if (startEvalRun) app.route<{ Body: Parameters<Handlers['startEvalRun']>[0]['body'] }, RouteConfig, typeof startEvalRunSchema>({
    method: 'POST',
    url: '/api/evals/runs',
    bodyLimit: 65536,
    config: { operation: {"id":"startEvalRun","security":["sessionToken"],"originOptional":false} },
    schema: startEvalRunSchema,
    validatorCompiler: adapter.validate('AB8072', { body: bodies.startEvalRun }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => startEvalRun({ body: request.body, signal })),
  });
  const getEvalRunSchema = {"params":{"type":"object","properties":{"runId":{"description":"The name of a run. Later runs sort after earlier ones.","type":"string","pattern":"^run_[0-9a-z]{1,32}$","examples":["run_mk3v9a1c4f2e"]}},"required":["runId"]}} as const;
  const { getEvalRun } = handlers;
  if (getEvalRun) app.route<RouteGenericInterface, RouteConfig, typeof getEvalRunSchema>({
    method: 'GET',
    url: '/api/evals/runs/:runId',
    bodyLimit: 65536,
    config: { operation: {"id":"getEvalRun","security":["sessionToken"],"originOptional":false} },
    schema: getEvalRunSchema,
    validatorCompiler: adapter.validate('AB8070', { params: parameters.getEvalRun_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getEvalRun({ params: request.params, signal })),
  });
  const gradeEvalRunSchema = {"params":{"type":"object","properties":{"runId":{"description":"The name of a run. Later runs sort after earlier ones.","type":"string","pattern":"^run_[0-9a-z]{1,32}$","examples":["run_mk3v9a1c4f2e"]}},"required":["runId"]},"body":{"$ref":"#/components/schemas/EvalGradeRequest"}} as const;
  const { gradeEvalRun } = handlers;
  if (gradeEvalRun) app.route<{ Body: Parameters<Handlers['gradeEvalRun']>[0]['body'] }, RouteConfig, typeof gradeEvalRunSchema>({
    method: 'POST',
    url: '/api/evals/runs/:runId/grade',
    bodyLimit: 65536,
    config: { operation: {"id":"gradeEvalRun","security":["sessionToken"],"originOptional":false} },
    schema: gradeEvalRunSchema,
    validatorCompiler: adapter.validate('AB8072', { params: parameters.gradeEvalRun_params, body: bodies.gradeEvalRun }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => gradeEvalRun({ params: request.params, body: request.body, signal })),
  });
  const cancelEvalRunSchema = {"params":{"type":"object","properties":{"runId":{"description":"The name of a run. Later runs sort after earlier ones.","type":"string","pattern":"^run_[0-9a-z]{1,32}$","examples":["run_mk3v9a1c4f2e"]}},"required":["runId"]}} as const;
  const { cancelEvalRun } = handlers;
  if (cancelEvalRun) app.route<RouteGenericInterface, RouteConfig, typeof cancelEvalRunSchema>({
    method: 'POST',
    url: '/api/evals/runs/:runId/cancel',
    bodyLimit: 65536,
    config: { operation: {"id":"cancelEvalRun","security":["sessionToken"],"originOptional":false} },
    schema: cancelEvalRunSchema,
    validatorCompiler: adapter.validate('AB8070', { params: parameters.cancelEvalRun_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => cancelEvalRun({ params: request.params, signal })),
  });
  const retryEvalRunSchema = {"params":{"type":"object","properties":{"runId":{"description":"The name of a run. Later runs sort after earlier ones.","type":"string","pattern":"^run_[0-9a-z]{1,32}$","examples":["run_mk3v9a1c4f2e"]}},"required":["runId"]}} as const;
  const { retryEvalRun } = handlers;
  if (retryEvalRun) app.route<RouteGenericInterface, RouteConfig, typeof retryEvalRunSchema>({
    method: 'POST',
    url: '/api/evals/runs/:runId/retry',
    bodyLimit: 65536,
    config: { operation: {"id":"retryEvalRun","security":["sessionToken"],"originOptional":false} },
    schema: retryEvalRunSchema,
    validatorCompiler: adapter.validate('AB8070', { params: parameters.retryEvalRun_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => retryEvalRun({ params: request.params, signal })),
  });
  const listEvalEventsSchema = {"params":{"type":"object","properties":{"runId":{"description":"The name of a run. Later runs sort after earlier ones.","type":"string","pattern":"^run_[0-9a-z]{1,32}$","examples":["run_mk3v9a1c4f2e"]}},"required":["runId"]},"querystring":{"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]}} as const;
  const { listEvalEvents } = handlers;
  if (listEvalEvents) app.route<RouteGenericInterface, RouteConfig, typeof listEvalEventsSchema>({
    method: 'GET',
    url: '/api/evals/runs/:runId/events',
    bodyLimit: 65536,
    config: { operation: {"id":"listEvalEvents","security":["sessionToken"],"originOptional":false} },
    schema: listEvalEventsSchema,
    validatorCompiler: adapter.validate('AB8087', { params: parameters.listEvalEvents_params, querystring: parameters.listEvalEvents_querystring }, ["after"]),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listEvalEvents({ params: request.params, query: request.query, signal })),
  });
  const streamEvalRunSchema = {"params":{"type":"object","properties":{"runId":{"description":"The name of a run. Later runs sort after earlier ones.","type":"string","pattern":"^run_[0-9a-z]{1,32}$","examples":["run_mk3v9a1c4f2e"]}},"required":["runId"]},"querystring":{"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]}} as const;
  const { streamEvalRun } = handlers;
  if (streamEvalRun) app.route<RouteGenericInterface, RouteConfig, typeof streamEvalRunSchema>({
    method: 'GET',
    url: '/api/evals/runs/:runId/stream',
    bodyLimit: 65536,
    config: { operation: {"id":"streamEvalRun","security":["sessionToken"],"originOptional":false} },
    schema: streamEvalRunSchema,
    validatorCompiler: adapter.validate('AB8087', { params: parameters.streamEvalRun_params, querystring: parameters.streamEvalRun_querystring }, ["after"]),
    handler: (request, reply) =>
      adapter.stream(reply, 'application/x-ndjson', (signal) => streamEvalRun({ params: request.params, query: request.query, signal })),
  });
  const getEvalJobSchema = {"params":{"type":"object","properties":{"runId":{"description":"The name of a run. Later runs sort after earlier ones.","type":"string","pattern":"^run_[0-9a-z]{1,32}$","examples":["run_mk3v9a1c4f2e"]},"jobId":{"description":"The name of one execution or one grade.","type":"string","pattern":"^job_[0-9a-z]{1,40}$","examples":["job_5f0c2a9be1d3mk3v9a1c4f2"]}},"required":["runId","jobId"]}} as const;
  const { getEvalJob } = handlers;
  if (getEvalJob) app.route<RouteGenericInterface, RouteConfig, typeof getEvalJobSchema>({
    method: 'GET',
    url: '/api/evals/runs/:runId/jobs/:jobId',
    bodyLimit: 65536,
    config: { operation: {"id":"getEvalJob","security":["sessionToken"],"originOptional":false} },
    schema: getEvalJobSchema,
    validatorCompiler: adapter.validate('AB8070', { params: parameters.getEvalJob_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getEvalJob({ params: request.params, signal })),
  });
  const getEvalArtifactSchema = {"params":{"type":"object","properties":{"runId":{"description":"The name of a run. Later runs sort after earlier ones.","type":"string","pattern":"^run_[0-9a-z]{1,32}$","examples":["run_mk3v9a1c4f2e"]},"ref":{"type":"string","pattern":"^job_[0-9a-z]{1,40}/","x-must-be":"a job's id, a slash and a path","maxLength":4096}},"required":["runId","ref"]}} as const;
  const { getEvalArtifact } = handlers;
  if (getEvalArtifact) app.route<RouteGenericInterface, RouteConfig, typeof getEvalArtifactSchema>({
    method: 'GET',
    url: '/api/evals/runs/:runId/artifacts/:ref',
    bodyLimit: 65536,
    config: { operation: {"id":"getEvalArtifact","security":["sessionToken"],"originOptional":false} },
    schema: getEvalArtifactSchema,
    validatorCompiler: adapter.validate('AB8070', { params: parameters.getEvalArtifact_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => getEvalArtifact({ params: request.params, signal })),
  });
  const compareEvalRunsSchema = {"querystring":{"type":"object","properties":{"base":{"description":"The name of a run. Later runs sort after earlier ones.","type":"string","pattern":"^run_[0-9a-z]{1,32}$","examples":["run_mk3v9a1c4f2e"]},"candidate":{"description":"The name of a run. Later runs sort after earlier ones.","type":"string","pattern":"^run_[0-9a-z]{1,32}$","examples":["run_mk3v9a1c4f2e"]},"baseVersion":{"description":"The name of a case, an agent or a version.","type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$","x-must-be":"letters, digits, dots, hyphens and underscores, such as \"case-001\""},"candidateVersion":{"description":"The name of a case, an agent or a version.","type":"string","pattern":"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$","x-must-be":"letters, digits, dots, hyphens and underscores, such as \"case-001\""}},"required":["base","candidate"]}} as const;
  const { compareEvalRuns } = handlers;
  if (compareEvalRuns) app.route<RouteGenericInterface, RouteConfig, typeof compareEvalRunsSchema>({
    method: 'GET',
    url: '/api/evals/comparisons',
    bodyLimit: 65536,
    config: { operation: {"id":"compareEvalRuns","security":["sessionToken"],"originOptional":false} },
    schema: compareEvalRunsSchema,
    validatorCompiler: adapter.validate('AB8070', { querystring: parameters.compareEvalRuns_querystring }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => compareEvalRuns({ query: request.query, signal })),
  });
  const listAppLaunchesSchema = {"params":{"type":"object","properties":{"serverName":{"type":"string","minLength":1,"maxLength":256}},"required":["serverName"]}} as const;
  const { listAppLaunches } = handlers;
  if (listAppLaunches) app.route<RouteGenericInterface, RouteConfig, typeof listAppLaunchesSchema>({
    method: 'GET',
    url: '/api/mcp/servers/:serverName/launches',
    bodyLimit: 65536,
    config: { operation: {"id":"listAppLaunches","security":["sessionToken"],"originOptional":false} },
    schema: listAppLaunchesSchema,
    validatorCompiler: adapter.validate('AB8020', { params: parameters.listAppLaunches_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listAppLaunches({ params: request.params, signal })),
  });
  const openAppSchema = {"params":{"type":"object","properties":{"sessionId":{"description":"The name of one Protocol session.","type":"string","pattern":"^mcp_[0-9a-z]{1,32}$","examples":["mcp_5f0c2a9be1d34c77"]}},"required":["sessionId"]},"body":{"$ref":"#/components/schemas/AppOpenRequest"}} as const;
  const { openApp } = handlers;
  if (openApp) app.route<{ Body: Parameters<Handlers['openApp']>[0]['body'] }, RouteConfig, typeof openAppSchema>({
    method: 'POST',
    url: '/api/mcp/sessions/:sessionId/apps',
    bodyLimit: 1048576,
    config: { operation: {"id":"openApp","security":["sessionToken"],"originOptional":false} },
    schema: openAppSchema,
    validatorCompiler: adapter.validate('AB8021', { params: parameters.openApp_params, body: bodies.openApp }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => openApp({ params: request.params, body: request.body, signal })),
  });
  const openWebAppSchema = {"params":{"type":"object","properties":{"serverName":{"type":"string","minLength":1,"maxLength":256},"appName":{"type":"string","minLength":1,"maxLength":256}},"required":["serverName","appName"]},"body":{"$ref":"#/components/schemas/WebAppRequest"}} as const;
  const { openWebApp } = handlers;
  if (openWebApp) app.route<{ Body: Parameters<Handlers['openWebApp']>[0]['body'] }, RouteConfig, typeof openWebAppSchema>({
    method: 'POST',
    url: '/api/web/:serverName/:appName',
    bodyLimit: 65536,
    config: { operation: {"id":"openWebApp","security":["sessionToken"],"originOptional":false} },
    schema: openWebAppSchema,
    validatorCompiler: adapter.validate('AB8021', { params: parameters.openWebApp_params, body: bodies.openWebApp }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => openWebApp({ params: request.params, body: request.body, signal })),
  });
  const streamAppSchema = {"params":{"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]},"querystring":{"type":"object","properties":{"after":{"type":"integer","minimum":0,"maximum":9007199254740991,"default":0}},"required":[]}} as const;
  const { streamApp } = handlers;
  if (streamApp) app.route<RouteGenericInterface, RouteConfig, typeof streamAppSchema>({
    method: 'GET',
    url: '/api/mcp/apps/:bindingId/stream',
    bodyLimit: 65536,
    config: { operation: {"id":"streamApp","security":["sessionToken"],"originOptional":false} },
    schema: streamAppSchema,
    validatorCompiler: adapter.validate('AB8020', { params: parameters.streamApp_params, querystring: parameters.streamApp_querystring }, ["after"]),
    handler: (request, reply) =>
      adapter.stream(reply, 'application/x-ndjson', (signal) => streamApp({ params: request.params, query: request.query, signal })),
  });
  const sendAppMessageSchema = {"params":{"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]},"body":{"$ref":"#/components/schemas/AppMessageRequest"}} as const;
  const { sendAppMessage } = handlers;
  if (sendAppMessage) app.route<{ Body: Parameters<Handlers['sendAppMessage']>[0]['body'] }, RouteConfig, typeof sendAppMessageSchema>({
    method: 'POST',
    url: '/api/mcp/apps/:bindingId/messages',
    bodyLimit: 1048576,
    config: { operation: {"id":"sendAppMessage","security":["sessionToken"],"originOptional":false} },
    schema: sendAppMessageSchema,
    validatorCompiler: adapter.validate('AB8021', { params: parameters.sendAppMessage_params, body: bodies.sendAppMessage }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => sendAppMessage({ params: request.params, body: request.body, signal })),
  });
  const setAppHostContextSchema = {"params":{"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]},"body":{"$ref":"#/components/schemas/AppHostContextRequest"}} as const;
  const { setAppHostContext } = handlers;
  if (setAppHostContext) app.route<{ Body: Parameters<Handlers['setAppHostContext']>[0]['body'] }, RouteConfig, typeof setAppHostContextSchema>({
    method: 'POST',
    url: '/api/mcp/apps/:bindingId/host-context',
    bodyLimit: 65536,
    config: { operation: {"id":"setAppHostContext","security":["sessionToken"],"originOptional":false} },
    schema: setAppHostContextSchema,
    validatorCompiler: adapter.validate('AB8021', { params: parameters.setAppHostContext_params, body: bodies.setAppHostContext }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => setAppHostContext({ params: request.params, body: request.body, signal })),
  });
  const listAppChallengesSchema = {"params":{"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]}} as const;
  const { listAppChallenges } = handlers;
  if (listAppChallenges) app.route<RouteGenericInterface, RouteConfig, typeof listAppChallengesSchema>({
    method: 'GET',
    url: '/api/mcp/apps/:bindingId/consent',
    bodyLimit: 65536,
    config: { operation: {"id":"listAppChallenges","security":["sessionToken"],"originOptional":false} },
    schema: listAppChallengesSchema,
    validatorCompiler: adapter.validate('AB8020', { params: parameters.listAppChallenges_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => listAppChallenges({ params: request.params, signal })),
  });
  const decideAppChallengeSchema = {"params":{"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]},"body":{"$ref":"#/components/schemas/AppConsentRequest"}} as const;
  const { decideAppChallenge } = handlers;
  if (decideAppChallenge) app.route<{ Body: Parameters<Handlers['decideAppChallenge']>[0]['body'] }, RouteConfig, typeof decideAppChallengeSchema>({
    method: 'POST',
    url: '/api/mcp/apps/:bindingId/consent',
    bodyLimit: 65536,
    config: { operation: {"id":"decideAppChallenge","security":["sessionToken"],"originOptional":false} },
    schema: decideAppChallengeSchema,
    validatorCompiler: adapter.validate('AB8021', { params: parameters.decideAppChallenge_params, body: bodies.decideAppChallenge }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => decideAppChallenge({ params: request.params, body: request.body, signal })),
  });
  const cancelAppCallSchema = {"params":{"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]}} as const;
  const { cancelAppCall } = handlers;
  if (cancelAppCall) app.route<RouteGenericInterface, RouteConfig, typeof cancelAppCallSchema>({
    method: 'POST',
    url: '/api/mcp/apps/:bindingId/cancel',
    bodyLimit: 65536,
    config: { operation: {"id":"cancelAppCall","security":["sessionToken"],"originOptional":false} },
    schema: cancelAppCallSchema,
    validatorCompiler: adapter.validate('AB8020', { params: parameters.cancelAppCall_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => cancelAppCall({ params: request.params, signal })),
  });
  const closeAppSchema = {"params":{"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]}} as const;
  const { closeApp } = handlers;
  if (closeApp) app.route<RouteGenericInterface, RouteConfig, typeof closeAppSchema>({
    method: 'POST',
    url: '/api/mcp/apps/:bindingId/close',
    bodyLimit: 65536,
    config: { operation: {"id":"closeApp","security":["sessionToken"],"originOptional":false} },
    schema: closeAppSchema,
    validatorCompiler: adapter.validate('AB8020', { params: parameters.closeApp_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => closeApp({ params: request.params, signal })),
  });
  const deleteAppSchema = {"params":{"type":"object","properties":{"bindingId":{"type":"string","pattern":"^ab_[0-9a-f]{32}$"}},"required":["bindingId"]}} as const;
  const { deleteApp } = handlers;
  if (deleteApp) app.route<RouteGenericInterface, RouteConfig, typeof deleteAppSchema>({
    method: 'DELETE',
    url: '/api/mcp/apps/:bindingId',
    bodyLimit: 65536,
    config: { operation: {"id":"deleteApp","security":["sessionToken"],"originOptional":false} },
    schema: deleteAppSchema,
    validatorCompiler: adapter.validate('AB8020', { params: parameters.deleteApp_params }, []),
    handler: (request, reply) =>
      adapter.send(reply, (signal) => deleteApp({ params: request.params, signal })),
  });
}
