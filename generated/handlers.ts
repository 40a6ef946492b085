// Generated from spec/ by `npm run generate`. Do not edit.
import type { FastifyRequest } from 'fastify';
import type { RouteHandlers } from './fastify.ts';

type Route<Id extends keyof RouteHandlers> =
  Parameters<RouteHandlers[Id]>[0] extends FastifyRequest<infer Generic> ? Generic : never;
type Part<Id extends keyof RouteHandlers, Name extends keyof Route<Id>> = NonNullable<Route<Id>[Name]>;
type Defaulted<Query, Name extends keyof Query> = Query & Required<Pick<Query, Name>>;
export type Awaitable<Value> = Value | Promise<Value>;

/** A success. A handler refuses by throwing. */
export interface Answer<Status extends number = number, Body = unknown> {
  status: Status;
  body: Body;
  headers?: Record<string, string>;
}

/** `signal` aborts when the response has ended or the client has gone. */
export interface Handlers {
  /** GET /api/openapi.json */
  getSpec: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'getSpec', 'Reply'>[200]>>;
  /** POST /api/project/admissions */
  admitBrowser: (request: { body: Part<'admitBrowser', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'admitBrowser', 'Reply'>[200]>>;
  /** POST /api/project/handoffs */
  createHandoff: (request: { signal: AbortSignal }) => Awaitable<Answer<201, Part<'createHandoff', 'Reply'>[201]>>;
  /** GET /api/project/session */
  getSession: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'getSession', 'Reply'>[200]>>;
  /** GET /api/project/status */
  getStatus: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'getStatus', 'Reply'>[200]>>;
  /** POST /api/project/rebuild */
  rebuild: (request: { body: Part<'rebuild', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'rebuild', 'Reply'>[200]>>;
  /** GET /api/project/events */
  streamProjectEvents: (request: { query: Defaulted<Part<'streamProjectEvents', 'Querystring'>, 'after'>; headers: Part<'streamProjectEvents', 'Headers'>; signal: AbortSignal }) => Awaitable<Answer<200, AsyncIterable<Part<'streamProjectEvents', 'Reply'>[200]>>>;
  /** GET /api/application */
  getApplication: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'getApplication', 'Reply'>[200]>>;
  /** GET /api/routes/manifest */
  getManifest: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'getManifest', 'Reply'>[200]>>;
  /** GET /api/routes/invocations */
  listInvocations: (request: { query: Defaulted<Part<'listInvocations', 'Querystring'>, 'limit'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'listInvocations', 'Reply'>[200]>>;
  /** POST /api/routes/invocations */
  createInvocation: (request: { body: Part<'createInvocation', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'createInvocation', 'Reply'>[200]> | Answer<202, Part<'createInvocation', 'Reply'>[202]>>;
  /** GET /api/routes/invocations/{invocationId} */
  getInvocation: (request: { params: Part<'getInvocation', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getInvocation', 'Reply'>[200]>>;
  /** GET /api/routes/invocations/{invocationId}/stream */
  streamInvocation: (request: { params: Part<'streamInvocation', 'Params'>; query: Defaulted<Part<'streamInvocation', 'Querystring'>, 'after'>; headers: Part<'streamInvocation', 'Headers'>; signal: AbortSignal }) => Awaitable<Answer<200, AsyncIterable<Part<'streamInvocation', 'Reply'>[200]>>>;
  /** POST /api/routes/invocations/{invocationId}/cancel */
  cancelInvocation: (request: { params: Part<'cancelInvocation', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<202, Part<'cancelInvocation', 'Reply'>[202]>>;
  /** POST /api/fixtures */
  saveFixture: (request: { body: Part<'saveFixture', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<201, Part<'saveFixture', 'Reply'>[201]>>;
  /** GET /api/trace */
  replayTrace: (request: { query: Defaulted<Part<'replayTrace', 'Querystring'>, 'after'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'replayTrace', 'Reply'>[200]>>;
  /** GET /api/trace/stream */
  streamTrace: (request: { query: Defaulted<Part<'streamTrace', 'Querystring'>, 'after'>; signal: AbortSignal }) => Awaitable<Answer<200, AsyncIterable<Part<'streamTrace', 'Reply'>[200]>>>;
  /** GET /api/logs/replay */
  replayLogs: (request: { query: Defaulted<Part<'replayLogs', 'Querystring'>, 'after'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'replayLogs', 'Reply'>[200]>>;
  /** GET /api/logs/stream */
  streamLogs: (request: { query: Defaulted<Part<'streamLogs', 'Querystring'>, 'after'>; signal: AbortSignal }) => Awaitable<Answer<200, AsyncIterable<Part<'streamLogs', 'Reply'>[200]>>>;
  /** GET /api/artifacts/epochs */
  listEpochs: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'listEpochs', 'Reply'>[200]>>;
  /** GET /api/artifacts/epochs/{epochId} */
  getEpoch: (request: { params: Part<'getEpoch', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getEpoch', 'Reply'>[200]>>;
  /** GET /api/artifacts/epochs/{epochId}/file */
  getEpochFile: (request: { params: Part<'getEpochFile', 'Params'>; query: Defaulted<Part<'getEpochFile', 'Querystring'>, never>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getEpochFile', 'Reply'>[200]>>;
  /** GET /api/artifacts/diff */
  diffEpochs: (request: { query: Defaulted<Part<'diffEpochs', 'Querystring'>, never>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'diffEpochs', 'Reply'>[200]>>;
  /** GET /api/skills */
  listSkills: (request: { query: Defaulted<Part<'listSkills', 'Querystring'>, never>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'listSkills', 'Reply'>[200]>>;
  /** GET /api/skills/{skillId} */
  getSkill: (request: { params: Part<'getSkill', 'Params'>; query: Defaulted<Part<'getSkill', 'Querystring'>, never>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getSkill', 'Reply'>[200]>>;
  /** GET /api/documents */
  getDocument: (request: { query: Defaulted<Part<'getDocument', 'Querystring'>, never>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getDocument', 'Reply'>[200]>>;
  /** GET /api/routes/source */
  getLeafSource: (request: { query: Defaulted<Part<'getLeafSource', 'Querystring'>, never>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getLeafSource', 'Reply'>[200]>>;
  /** GET /api/sessions */
  listHostSessions: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'listHostSessions', 'Reply'>[200]>>;
  /** POST /api/sessions */
  launchHostSession: (request: { body: Part<'launchHostSession', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<201, Part<'launchHostSession', 'Reply'>[201]>>;
  /** GET /api/sessions/{sessionId} */
  getHostSession: (request: { params: Part<'getHostSession', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getHostSession', 'Reply'>[200]>>;
  /** DELETE /api/sessions/{sessionId} */
  deleteHostSession: (request: { params: Part<'deleteHostSession', 'Params'>; signal: AbortSignal }) => Awaitable<{ status: 204; body?: undefined }>;
  /** POST /api/sessions/{sessionId}/input */
  writeHostSession: (request: { params: Part<'writeHostSession', 'Params'>; body: Part<'writeHostSession', 'Body'>; signal: AbortSignal }) => Awaitable<{ status: 204; body?: undefined }>;
  /** POST /api/sessions/{sessionId}/resize */
  resizeHostSession: (request: { params: Part<'resizeHostSession', 'Params'>; body: Part<'resizeHostSession', 'Body'>; signal: AbortSignal }) => Awaitable<{ status: 204; body?: undefined }>;
  /** POST /api/sessions/{sessionId}/terminate */
  terminateHostSession: (request: { params: Part<'terminateHostSession', 'Params'>; body: Part<'terminateHostSession', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'terminateHostSession', 'Reply'>[200]>>;
  /** POST /api/sessions/{sessionId}/restart */
  restartHostSession: (request: { params: Part<'restartHostSession', 'Params'>; body: Part<'restartHostSession', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<201, Part<'restartHostSession', 'Reply'>[201]>>;
  /** GET /api/sessions/{sessionId}/stream */
  streamHostSession: (request: { params: Part<'streamHostSession', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, AsyncIterable<Part<'streamHostSession', 'Reply'>[200]>>>;
  /** POST /api/trace/receipts */
  postReceipt: (request: { body: Part<'postReceipt', 'Body'>; signal: AbortSignal }) => Awaitable<{ status: 204; body?: undefined }>;
  /** GET /api/discovery */
  discoverHosts: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'discoverHosts', 'Reply'>[200]>>;
  /** POST /api/discovery/{host}/handshake */
  tryHandshake: (request: { params: Part<'tryHandshake', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'tryHandshake', 'Reply'>[200]>>;
  /** GET /api/project/adoption */
  getAdoption: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'getAdoption', 'Reply'>[200]>>;
  /** GET /api/mcp/servers/{serverName}/listing */
  getServerListing: (request: { params: Part<'getServerListing', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getServerListing', 'Reply'>[200]>>;
  /** POST /api/mcp/servers/{serverName}/listing */
  listServer: (request: { params: Part<'listServer', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'listServer', 'Reply'>[200]>>;
  /** GET /api/mcp/sessions */
  listMcpSessions: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'listMcpSessions', 'Reply'>[200]>>;
  /** POST /api/mcp/sessions */
  openMcpSession: (request: { body: Part<'openMcpSession', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<201, Part<'openMcpSession', 'Reply'>[201]>>;
  /** GET /api/mcp/sessions/{sessionId} */
  getMcpSession: (request: { params: Part<'getMcpSession', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getMcpSession', 'Reply'>[200]>>;
  /** DELETE /api/mcp/sessions/{sessionId} */
  closeMcpSession: (request: { params: Part<'closeMcpSession', 'Params'>; signal: AbortSignal }) => Awaitable<{ status: 204; body?: undefined }>;
  /** GET /api/mcp/sessions/{sessionId}/connection */
  getMcpConnection: (request: { params: Part<'getMcpConnection', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getMcpConnection', 'Reply'>[200]>>;
  /** GET /api/mcp/sessions/{sessionId}/catalog */
  getMcpCatalog: (request: { params: Part<'getMcpCatalog', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getMcpCatalog', 'Reply'>[200]>>;
  /** GET /api/mcp/sessions/{sessionId}/config */
  getMcpConfig: (request: { params: Part<'getMcpConfig', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getMcpConfig', 'Reply'>[200]>>;
  /** GET /api/mcp/sessions/{sessionId}/trace */
  replayMcpSession: (request: { params: Part<'replayMcpSession', 'Params'>; query: Defaulted<Part<'replayMcpSession', 'Querystring'>, 'after'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'replayMcpSession', 'Reply'>[200]>>;
  /** GET /api/mcp/sessions/{sessionId}/stream */
  streamMcpSession: (request: { params: Part<'streamMcpSession', 'Params'>; query: Defaulted<Part<'streamMcpSession', 'Querystring'>, 'after'>; signal: AbortSignal }) => Awaitable<Answer<200, AsyncIterable<Part<'streamMcpSession', 'Reply'>[200]>>>;
  /** POST /api/mcp/sessions/{sessionId}/restart */
  restartMcpSession: (request: { params: Part<'restartMcpSession', 'Params'>; body: Part<'restartMcpSession', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'restartMcpSession', 'Reply'>[200]>>;
  /** POST /api/mcp/sessions/{sessionId}/cancel */
  cancelMcpOperation: (request: { params: Part<'cancelMcpOperation', 'Params'>; body: Part<'cancelMcpOperation', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'cancelMcpOperation', 'Reply'>[200]>>;
  /** POST /api/mcp/sessions/{sessionId}/operations */
  runMcpOperation: (request: { params: Part<'runMcpOperation', 'Params'>; body: Part<'runMcpOperation', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'runMcpOperation', 'Reply'>[200]>>;
  /** POST /api/mcp/sessions/{sessionId}/answers */
  answerMcpQuestion: (request: { params: Part<'answerMcpQuestion', 'Params'>; body: Part<'answerMcpQuestion', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'answerMcpQuestion', 'Reply'>[200]>>;
  /** GET /api/inspector/status */
  getInspectorStatus: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'getInspectorStatus', 'Reply'>[200]>>;
  /** POST /api/inspector/launch */
  launchInspector: (request: { body: Part<'launchInspector', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'launchInspector', 'Reply'>[200]>>;
  /** POST /api/project/validation */
  runValidation: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'runValidation', 'Reply'>[200]>>;
  /** POST /api/project/check */
  runCheck: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'runCheck', 'Reply'>[200]>>;
  /** GET /api/captures */
  listCaptures: (request: { query: Defaulted<Part<'listCaptures', 'Querystring'>, never>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'listCaptures', 'Reply'>[200]>>;
  /** GET /api/captures/{executionId} */
  getCapture: (request: { params: Part<'getCapture', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getCapture', 'Reply'>[200]>>;
  /** POST /api/captures/{executionId}/replay */
  replayCapture: (request: { params: Part<'replayCapture', 'Params'>; body: Part<'replayCapture', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'replayCapture', 'Reply'>[200]> | Answer<202, Part<'replayCapture', 'Reply'>[202]>>;
  /** GET /api/evals/cases */
  listEvalCases: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'listEvalCases', 'Reply'>[200]>>;
  /** GET /api/evals/agents */
  listEvalAgents: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'listEvalAgents', 'Reply'>[200]>>;
  /** GET /api/evals/versions */
  listEvalVersions: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'listEvalVersions', 'Reply'>[200]>>;
  /** GET /api/evals/results */
  getEvalResults: (request: { query: Defaulted<Part<'getEvalResults', 'Querystring'>, never>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getEvalResults', 'Reply'>[200]>>;
  /** GET /api/evals/runs */
  listEvalRuns: (request: { signal: AbortSignal }) => Awaitable<Answer<200, Part<'listEvalRuns', 'Reply'>[200]>>;
  /** POST /api/evals/runs */
  startEvalRun: (request: { body: Part<'startEvalRun', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<202, Part<'startEvalRun', 'Reply'>[202]>>;
  /** GET /api/evals/runs/{runId} */
  getEvalRun: (request: { params: Part<'getEvalRun', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getEvalRun', 'Reply'>[200]>>;
  /** POST /api/evals/runs/{runId}/grade */
  gradeEvalRun: (request: { params: Part<'gradeEvalRun', 'Params'>; body: Part<'gradeEvalRun', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<202, Part<'gradeEvalRun', 'Reply'>[202]>>;
  /** POST /api/evals/runs/{runId}/cancel */
  cancelEvalRun: (request: { params: Part<'cancelEvalRun', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<202, Part<'cancelEvalRun', 'Reply'>[202]>>;
  /** POST /api/evals/runs/{runId}/retry */
  retryEvalRun: (request: { params: Part<'retryEvalRun', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<202, Part<'retryEvalRun', 'Reply'>[202]>>;
  /** GET /api/evals/runs/{runId}/events */
  listEvalEvents: (request: { params: Part<'listEvalEvents', 'Params'>; query: Defaulted<Part<'listEvalEvents', 'Querystring'>, 'after'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'listEvalEvents', 'Reply'>[200]>>;
  /** GET /api/evals/runs/{runId}/stream */
  streamEvalRun: (request: { params: Part<'streamEvalRun', 'Params'>; query: Defaulted<Part<'streamEvalRun', 'Querystring'>, 'after'>; signal: AbortSignal }) => Awaitable<Answer<200, AsyncIterable<Part<'streamEvalRun', 'Reply'>[200]>>>;
  /** GET /api/evals/runs/{runId}/jobs/{jobId} */
  getEvalJob: (request: { params: Part<'getEvalJob', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getEvalJob', 'Reply'>[200]>>;
  /** GET /api/evals/runs/{runId}/artifacts/{ref} */
  getEvalArtifact: (request: { params: Part<'getEvalArtifact', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'getEvalArtifact', 'Reply'>[200]>>;
  /** GET /api/evals/comparisons */
  compareEvalRuns: (request: { query: Defaulted<Part<'compareEvalRuns', 'Querystring'>, never>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'compareEvalRuns', 'Reply'>[200]>>;
  /** GET /api/mcp/servers/{serverName}/launches */
  listAppLaunches: (request: { params: Part<'listAppLaunches', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'listAppLaunches', 'Reply'>[200]>>;
  /** POST /api/mcp/sessions/{sessionId}/apps */
  openApp: (request: { params: Part<'openApp', 'Params'>; body: Part<'openApp', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<201, Part<'openApp', 'Reply'>[201]>>;
  /** POST /api/web/{serverName}/{appName} */
  openWebApp: (request: { params: Part<'openWebApp', 'Params'>; body: Part<'openWebApp', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<201, Part<'openWebApp', 'Reply'>[201]>>;
  /** GET /api/mcp/apps/{bindingId}/stream */
  streamApp: (request: { params: Part<'streamApp', 'Params'>; query: Defaulted<Part<'streamApp', 'Querystring'>, 'after'>; signal: AbortSignal }) => Awaitable<Answer<200, AsyncIterable<Part<'streamApp', 'Reply'>[200]>>>;
  /** POST /api/mcp/apps/{bindingId}/messages */
  sendAppMessage: (request: { params: Part<'sendAppMessage', 'Params'>; body: Part<'sendAppMessage', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'sendAppMessage', 'Reply'>[200]>>;
  /** POST /api/mcp/apps/{bindingId}/host-context */
  setAppHostContext: (request: { params: Part<'setAppHostContext', 'Params'>; body: Part<'setAppHostContext', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'setAppHostContext', 'Reply'>[200]>>;
  /** GET /api/mcp/apps/{bindingId}/consent */
  listAppChallenges: (request: { params: Part<'listAppChallenges', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'listAppChallenges', 'Reply'>[200]>>;
  /** POST /api/mcp/apps/{bindingId}/consent */
  decideAppChallenge: (request: { params: Part<'decideAppChallenge', 'Params'>; body: Part<'decideAppChallenge', 'Body'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'decideAppChallenge', 'Reply'>[200]>>;
  /** POST /api/mcp/apps/{bindingId}/cancel */
  cancelAppCall: (request: { params: Part<'cancelAppCall', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'cancelAppCall', 'Reply'>[200]>>;
  /** POST /api/mcp/apps/{bindingId}/close */
  closeApp: (request: { params: Part<'closeApp', 'Params'>; signal: AbortSignal }) => Awaitable<Answer<200, Part<'closeApp', 'Reply'>[200]>>;
  /** DELETE /api/mcp/apps/{bindingId} */
  deleteApp: (request: { params: Part<'deleteApp', 'Params'>; signal: AbortSignal }) => Awaitable<{ status: 204; body?: undefined }>;
}

// One group for each tag of the spec.
export type ProjectHandlers = Pick<Handlers, 'getSpec' | 'admitBrowser' | 'createHandoff' | 'getSession' | 'getStatus' | 'rebuild' | 'streamProjectEvents'>;
export type ApplicationHandlers = Pick<Handlers, 'getApplication' | 'getManifest'>;
export type InvocationsHandlers = Pick<Handlers, 'listInvocations' | 'createInvocation' | 'getInvocation' | 'streamInvocation' | 'cancelInvocation' | 'saveFixture'>;
export type TraceHandlers = Pick<Handlers, 'replayTrace' | 'streamTrace'>;
export type LogsHandlers = Pick<Handlers, 'replayLogs' | 'streamLogs'>;
export type ArtifactsHandlers = Pick<Handlers, 'listEpochs' | 'getEpoch' | 'getEpochFile' | 'diffEpochs'>;
export type DocumentsHandlers = Pick<Handlers, 'listSkills' | 'getSkill' | 'getDocument' | 'getLeafSource'>;
export type SessionsHandlers = Pick<Handlers, 'listHostSessions' | 'launchHostSession' | 'getHostSession' | 'deleteHostSession' | 'writeHostSession' | 'resizeHostSession' | 'terminateHostSession' | 'restartHostSession' | 'streamHostSession'>;
export type ReceiptsHandlers = Pick<Handlers, 'postReceipt' | 'listCaptures' | 'getCapture' | 'replayCapture'>;
export type HostsHandlers = Pick<Handlers, 'discoverHosts' | 'tryHandshake' | 'getAdoption'>;
export type ServersHandlers = Pick<Handlers, 'getServerListing' | 'listServer'>;
export type ProtocolHandlers = Pick<Handlers, 'listMcpSessions' | 'openMcpSession' | 'getMcpSession' | 'closeMcpSession' | 'getMcpConnection' | 'getMcpCatalog' | 'getMcpConfig' | 'replayMcpSession' | 'streamMcpSession' | 'restartMcpSession' | 'cancelMcpOperation' | 'runMcpOperation' | 'answerMcpQuestion' | 'getInspectorStatus' | 'launchInspector'>;
export type ValidationHandlers = Pick<Handlers, 'runValidation' | 'runCheck'>;
export type EvalsHandlers = Pick<Handlers, 'listEvalCases' | 'listEvalAgents' | 'listEvalVersions' | 'getEvalResults' | 'listEvalRuns' | 'startEvalRun' | 'getEvalRun' | 'gradeEvalRun' | 'cancelEvalRun' | 'retryEvalRun' | 'listEvalEvents' | 'streamEvalRun' | 'getEvalJob' | 'getEvalArtifact' | 'compareEvalRuns'>;
export type AppsHandlers = Pick<Handlers, 'listAppLaunches' | 'openApp' | 'openWebApp' | 'streamApp' | 'sendAppMessage' | 'setAppHostContext' | 'listAppChallenges' | 'decideAppChallenge' | 'cancelAppCall' | 'closeApp' | 'deleteApp'>;
