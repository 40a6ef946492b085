import type { DevServer } from './server.ts';

interface Links {
  readonly url: string;
  readonly openUrl: string;
  readonly devOpenUrls: readonly string[];
  readonly agentApiUrl: string | undefined;
}

export function linksOf({ access, hasAgentApi }: DevServer): Links {
  const url = access.origin;
  return {
    url,
    openUrl: access.link(url),
    devOpenUrls: access.devOrigins.map(access.link),
    agentApiUrl: hasAgentApi ? `${url}/mcp` : undefined,
  };
}
