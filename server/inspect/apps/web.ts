import type {
  Diagnostic,
  McpCatalog,
  WebAllowance,
  WebAppOpened,
  WebAppRequest,
} from '../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../base/diagnostics/diagnostic.ts';
import type { Fields } from '../../base/json.ts';
import type { StoredEpoch } from '../../plugin/artifact/types.ts';
import { listedApps } from '../../plugin/leaves/listed-apps.ts';
import type { McpSessions } from '../protocol/service.ts';
import type { Bind, Binding } from './binding.ts';
import { chooseLaunch, launchesOf } from './launches.ts';
import { checkInput } from './limits.ts';
import { appUriOf, readApp, type ServedApp } from './resource.ts';
import { createWebSession, type WebSession } from './web-session.ts';

/** An App that has a page of its own. */
export interface ExposedApp {
  readonly server: string;
  readonly name: string;
  /** Without it, the server is asked which App has the name. */
  readonly resourceUri?: string;
  readonly tool?: string;
  readonly input?: Fields;
  readonly allow?: WebAllowance;
}

/** The Apps that have pages of their own, in one epoch. */
export interface Web {
  open(app: ExposedApp, request: WebAppRequest): Promise<WebAppOpened>;
  /** Throws what `open` would, and calls no tool. */
  check(app: ExposedApp): Promise<void>;
  setBuildErrors(errors: Diagnostic[]): void;
  retire(): void;
}

const unnamed = { id: '', name: '', source: '' };

/** An App has the name of its leaf. */
function uriOf({ server, name, resourceUri }: ExposedApp, { tools, resources }: McpCatalog): string {
  if (resourceUri) return resourceUri;
  const apps = listedApps(server, [
    ...tools.map((tool) => ({ ...unnamed, kind: 'tool' as const, appUri: appUriOf(tool) })),
    ...resources.map(({ uri, mimeType }) => ({
      ...unnamed,
      kind: 'resource' as const,
      uri: String(uri),
      mimeType: String(mimeType),
    })),
  ]);
  const found = apps.find((app) => app.name === name);
  if (found) return found.uri;
  const known = apps.map((app) => app.name).join(', ') || 'none';
  throw new DiagnosticError('AB8023', `The server ${server} has no App "${name}". It has: ${known}.`, {
    recovery: 'Name one of them.',
  });
}

function toolOf({ server, tool }: ExposedApp, uri: string, { tools }: McpCatalog): Fields | undefined {
  const fitting = tools.filter((known) =>
    tool === undefined ? appUriOf(known) === uri : known.name === tool,
  );
  const recovery = 'Choose the opening tool with `tool` in `web.apps`, or with `--tool`.';
  if (fitting.length > 1) {
    const message = `Several tools open ${uri}: ${fitting.map(({ name }) => name).join(', ')}.`;
    throw new DiagnosticError('AB8023', message, { status: 409, recovery });
  }
  if (tool !== undefined && !fitting[0])
    throw new DiagnosticError('AB8023', `The server ${server} has no tool "${tool}".`, { recovery });
  return fitting[0];
}

function asAppFailure(error: unknown): never {
  if (!(error instanceof DiagnosticError) || error.status !== 502) throw error;
  throw new DiagnosticError('AB8023', error.message, { status: 502, recovery: error.diagnostic.recovery });
}

export function createWeb({ epoch, manifest }: StoredEpoch, sessions: McpSessions, bind: Bind): Web {
  const webSessions = new Map<string, WebSession>();
  const bindings = new Set<Binding>();
  let buildErrors: Diagnostic[] = [];
  let isRetired = false;

  function onDeclined(sessionId: string, question: string): void {
    const message = `The server asked "${question.slice(0, 300)}", and this page declined.`;
    for (const binding of bindings)
      if (binding.describe().preview.sessionId === sessionId) binding.report(diagnostic('AB8286', message));
  }

  async function find(app: ExposedApp, target: string | undefined): Promise<ServedApp & { web: WebSession }> {
    checkInput(app.input ?? {});
    const launch = chooseLaunch(launchesOf(manifest, app.server, process.env), target);
    const key = `${launch.id} ${app.server}`;
    const request = { epochId: epoch.id, serverName: app.server, target: launch.target };
    const web = webSessions.get(key) ?? createWebSession(sessions, request, onDeclined);
    webSessions.set(key, web);
    const session = await web.connect();
    const catalog = await session.catalog();
    const uri = uriOf(app, catalog);
    const tool = toolOf(app, uri, catalog);
    const resource = await readApp(session, uri, catalog);
    return { web, session, resource, tool, tools: catalog.tools };
  }

  return {
    async check(app) {
      const [preferred] = launchesOf(manifest, app.server, process.env);
      await find(app, preferred?.target).catch(asAppFailure);
    },
    async open(app, { target, host, onlyIfReadOnly, approvedEpochId }) {
      const { web, ...found } = await find(app, target).catch(asAppFailure);
      // Another build may have another tool or input than the one that the user saw.
      const isApproved =
        approvedEpochId === epoch.id || (!onlyIfReadOnly && app.allow?.includes('call-tool'));
      const { session, resource, tool } = found;
      let opening: WebAppOpened['opening'] = { call: 'none', readOnly: true };
      const binding = await bind({ ...found, host, allow: app.allow }, () => {
        if (isRetired) {
          const message = 'A new build was published while the App opened.';
          throw new DiagnosticError('AB8023', message, { status: 409, recovery: 'Load the page again.' });
        }
        const opened = tool && web.open(session, resource.uri, tool, app.input ?? {}, isApproved === true);
        opening = opened?.report ?? opening;
        return opened?.call;
      });
      bindings.add(binding);
      binding.setBuildErrors(buildErrors);
      binding.ended.addEventListener('abort', () => bindings.delete(binding));
      return { ...binding.describe(), opening };
    },
    setBuildErrors(errors) {
      buildErrors = errors;
      for (const binding of bindings) binding.setBuildErrors(errors);
    },
    retire() {
      isRetired = true;
      for (const binding of bindings) binding.end('rebuilt');
      for (const web of webSessions.values()) void web.retire();
    },
  };
}
