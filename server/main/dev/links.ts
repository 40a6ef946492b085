import type { Access } from '../../base/net/access.ts';

export interface Links {
  readonly url: string;
  readonly openUrl: string;
  readonly devOpenUrls: readonly string[];
  readonly agentApiUrl: string | undefined;
}

export function linksOf(access: Access, hasAgentApi: boolean): Links {
  const url = access.origin;
  return {
    url,
    openUrl: access.link(url),
    devOpenUrls: access.devOrigins.map(access.link),
    agentApiUrl: hasAgentApi ? `${url}/mcp` : undefined,
  };
}
