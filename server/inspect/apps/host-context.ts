import {
  type McpUiHostCapabilities,
  type McpUiHostContext,
  McpUiHostContextSchema,
  McpUiHostStylesSchema,
} from '@modelcontextprotocol/ext-apps/app-bridge';
import type { AppCapability, AppHostContext } from '../../../generated/types.ts';
import { packageVersion } from '../../base/files/package.ts';
import type { Fields } from '../../base/json.ts';
import type { Policy } from './policy.ts';
import { permissionNames } from './resource.ts';

export const hostInfo = { name: 'agent-bundle', version: packageVersion };

export function hostCapabilities(policy: Policy, approved: readonly AppCapability[]): McpUiHostCapabilities {
  const permissions = permissionNames.flatMap(([key, name]) => (approved.includes(name) ? [[key, {}]] : []));
  const content = { text: {}, image: {}, audio: {}, resource: {}, resourceLink: {}, structuredContent: {} };
  return {
    openLinks: {},
    downloadFile: {},
    serverTools: {},
    serverResources: {},
    logging: {},
    message: content,
    updateModelContext: content,
    sandbox: { csp: policy.granted, permissions: Object.fromEntries(permissions) },
  };
}

/** An App's client refuses the whole handshake over one unknown variable or a malformed tool, so those are left out. */
export function hostContext({ styles, ...host }: AppHostContext, tool: Fields | undefined): McpUiHostContext {
  const variables = Object.entries(styles?.variables ?? {}).filter(
    ([name, value]) => McpUiHostStylesSchema.safeParse({ variables: { [name]: value } }).success,
  );
  return {
    ...McpUiHostContextSchema.parse({
      displayMode: 'inline',
      ...host,
      ...(styles && { styles: { variables: Object.fromEntries(variables) } }),
      userAgent: `${hostInfo.name}/${hostInfo.version}`,
      platform: 'web',
    }),
    ...(tool && McpUiHostContextSchema.safeParse({ toolInfo: { tool } }).data),
  };
}
