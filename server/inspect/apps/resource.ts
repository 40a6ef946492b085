import { RESOURCE_URI_META_KEY } from '@modelcontextprotocol/ext-apps/app-bridge';
import type { AppCapability, McpCatalog } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { type Fields, fields } from '../../base/json.ts';
import { maxAppHtmlBytes, sizeText } from '../../base/limits.ts';
import { appMimeType, isAppType } from '../../plugin/leaves/listed-apps.ts';
import type { ProtocolSession } from '../protocol/session.ts';
import { type Policy, policyFor } from './policy.ts';

/** Each key of `permissions`, with its name in a frame's `allow` and in a challenge. */
export const permissionNames: readonly (readonly [string, AppCapability])[] = [
  ['camera', 'camera'],
  ['microphone', 'microphone'],
  ['geolocation', 'geolocation'],
  ['clipboardWrite', 'clipboard-write'],
];

export interface AppResource {
  readonly uri: string;
  readonly html: string;
  readonly policy: Policy;
  readonly permissions: AppCapability[];
  readonly prefersBorder?: boolean;
}

/** An App, with the session that serves it. */
export interface ServedApp {
  readonly session: ProtocolSession;
  readonly resource: AppResource;
  /** All of the server's tools when the App was opened. */
  readonly tools: readonly Fields[];
  /** The one whose call opens the App. */
  readonly tool?: Fields;
}

function uiOf(item: Fields | undefined): Fields {
  return fields(fields(item?._meta).ui);
}

export function appUriOf(tool: Fields): string | undefined {
  const uri = uiOf(tool).resourceUri ?? fields(tool._meta)[RESOURCE_URI_META_KEY];
  return typeof uri === 'string' ? uri : undefined;
}

export function isVisibleToApps(tool: Fields): boolean {
  return [uiOf(tool).visibility ?? 'app'].flat().includes('app');
}

export async function readApp(
  session: ProtocolSession,
  uri: string,
  { resources }: McpCatalog,
): Promise<AppResource> {
  const unusable = (why: string): DiagnosticError => new DiagnosticError('AB8280', `The App ${uri} ${why}.`);
  if (!uri.startsWith('ui://')) throw unusable('does not have a ui:// address');
  const { result, error } = await session.request('resources/read', { uri });
  if (error) throw unusable(`cannot be read: ${fields(error).message}`);
  const contents = [fields(result).contents ?? []].flat().map(fields);
  const content = contents.find(({ mimeType }) => isAppType(mimeType));
  if (!content) throw unusable(`has the type ${contents[0]?.mimeType ?? '(none)'}, not ${appMimeType}`);
  const { text, blob } = content;
  if (typeof text !== 'string' && typeof blob !== 'string') throw unusable('has neither `text` nor `blob`');
  const bytes = typeof text === 'string' ? Buffer.from(text) : Buffer.from(String(blob), 'base64');
  if (bytes.length > maxAppHtmlBytes)
    throw unusable(`has ${bytes.length} bytes, which is over ${sizeText(maxAppHtmlBytes)}`);

  const listed = resources.find((resource) => resource.uri === uri);
  const { csp, permissions, prefersBorder } = { ...uiOf(listed), ...uiOf(content) };
  return {
    uri,
    // The decoder drops a byte order mark, which a `srcdoc` would take for text.
    html: new TextDecoder().decode(bytes),
    policy: policyFor(csp),
    permissions: permissionNames.flatMap(([key, name]) => (fields(permissions)[key] ? [name] : [])),
    ...(typeof prefersBorder === 'boolean' && { prefersBorder }),
  };
}
