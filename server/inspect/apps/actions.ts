import { type BaseContext, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/client';
import type { AppBridge, McpUiDownloadFileRequest } from '@modelcontextprotocol/ext-apps/app-bridge';
import type { AppCapability, AppEffect, AppHostContext } from '../../../generated/types.ts';
import { type Fields, fields } from '../../base/json.ts';
import { type Consent, refusals } from './consent.ts';
import { isVisibleToApps, type ServedApp } from './resource.ts';

const consentRequired = -32001;
const maxDownloads = 16;
const linkProtocols = ['http:', 'https:', 'mailto:'];

/** The requests that read, each with the one parameter that goes on to the server. */
const reads = new Map([
  ['tools/list', 'cursor'],
  ['resources/list', 'cursor'],
  ['resources/templates/list', 'cursor'],
  ['prompts/list', 'cursor'],
  ['resources/read', 'uri'],
]);

export interface ActionScope extends ServedApp {
  readonly consent: Consent;
  host(): AppHostContext;
  perform(effect: AppEffect): void;
}

type Download = Extract<AppEffect, { kind: 'download' }>['files'][number];

function invalid(message: string): ProtocolError {
  return new ProtocolError(ProtocolErrorCode.InvalidParams, message);
}

function downloadOf(content: McpUiDownloadFileRequest['params']['contents'][number]): Download {
  if (content.type !== 'resource')
    throw invalid('This host fetches nothing for an App. Embed the file, or use ui/open-link.');
  const { resource } = content;
  const last = resource.uri.split(/[\\/]/).at(-1) ?? '';
  return {
    name: last.replace(/[\p{C}<>:"|?*]/gu, '_').slice(-200) || 'download',
    mimeType: resource.mimeType ?? 'application/octet-stream',
    base64: 'blob' in resource ? resource.blob : Buffer.from(resource.text).toString('base64'),
  };
}

/** Gives the bridge all that an App may ask for. It reaches `session` and no other server. */
export function handleActions(bridge: AppBridge, scope: ActionScope): void {
  const { session, consent, host, perform } = scope;
  let { tools } = scope;

  async function confirm(
    { mcpReq }: BaseContext,
    capability: AppCapability,
    summary: string,
    details: Fields,
    grant?: string,
  ): Promise<void> {
    const question = { capability, scope: 'action', summary: summary.slice(0, 200), details, grant } as const;
    const decision = await consent.ask(question, mcpReq.signal, mcpReq.id);
    if (decision === 'approved') return;
    throw new ProtocolError(consentRequired, `${capability} needs consent. ${refusals[decision]}`);
  }

  async function forward({ mcpReq }: BaseContext, params: Fields): Promise<Fields> {
    const { method, signal, _meta: { progressToken } = {} } = mcpReq;
    const onProgress = (progress: Fields): void =>
      void mcpReq
        .notify({ method: 'notifications/progress', params: { ...progress, progressToken } })
        .catch(() => undefined);
    const options = { signal, ...(progressToken !== undefined && { onProgress }) };
    const { result, error } = await session.request(method, params, options);
    if (!error) return fields(result);
    const { code, message, data } = fields(error);
    throw new ProtocolError(Number(code), String(message), data);
  }

  async function callTool(context: BaseContext, { name, arguments: given = {} }: Fields): Promise<Fields> {
    if (typeof name !== 'string' || fields(given) !== given)
      throw invalid('tools/call takes a `name`, and an object as `arguments`.');
    const find = (): Fields | undefined => tools.find((tool) => tool.name === name);
    if (!find()) ({ tools } = await session.catalog(context.mcpReq.signal));
    const tool = find();
    const { serverName } = session.describe().binding;
    if (!tool) throw invalid(`The App's server, ${serverName}, has no tool ${name}.`);
    if (!isVisibleToApps(tool)) throw invalid(`The \`visibility\` of the tool ${name} leaves out "app".`);
    // The App's `_meta` stays here: a server trusts it to say who calls.
    const params = { name, arguments: given };
    await confirm(context, 'call-tool', `Call the tool ${name}`, params, `every call of the tool ${name}`);
    return forward(context, params);
  }

  // Not `oncalltool` and its kin, whose schemas would change what the server sent.
  bridge.fallbackRequestHandler = async ({ method, params = {} }, context) => {
    if (method === 'tools/call') return callTool(context, params);
    const key = reads.get(method);
    if (!key) throw new ProtocolError(ProtocolErrorCode.MethodNotFound, `This host has no ${method}.`);
    const result = await forward(context, key in params ? { [key]: params[key] } : {});
    if (method !== 'tools/list') return result;
    return { ...result, tools: [result.tools ?? []].flat().map(fields).filter(isVisibleToApps) };
  };

  // A link or a download leaves the page, so the user sees each one: neither has a grant.
  bridge.onopenlink = async (params, context) => {
    const link = URL.canParse(params.url) ? new URL(params.url) : undefined;
    if (!link || !linkProtocols.includes(link.protocol))
      throw invalid('A link must be an http, https or mailto URL.');
    const url = link.href;
    await confirm(context, 'open-external-link', `Open ${link.host || url}`, { url });
    perform({ kind: 'open-link', url });
    return {};
  };

  bridge.ondownloadfile = async ({ contents }, context) => {
    if (contents.length === 0 || contents.length > maxDownloads)
      throw invalid(`A download has 1 to ${maxDownloads} files.`);
    const files = contents.map(downloadOf);
    const names = files.map(({ name }) => name);
    await confirm(context, 'download-file', `Download ${names.join(', ')}`, { files: names });
    perform({ kind: 'download', files });
    return {};
  };

  bridge.onrequestdisplaymode = async ({ mode }, context) => {
    const { displayMode = 'inline', availableDisplayModes = [] } = host();
    if (mode === displayMode || !availableDisplayModes.includes(mode)) return { mode: displayMode };
    await confirm(
      context,
      'request-display-mode',
      `Change the display to ${mode}`,
      { mode },
      'every change of display',
    );
    perform({ kind: 'display-mode', mode });
    return { mode };
  };

  // No model reads these. The page's bridge log shows them.
  bridge.onmessage = async () => ({});
  bridge.onupdatemodelcontext = async () => ({});
}
