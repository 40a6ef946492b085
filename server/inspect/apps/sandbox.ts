import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { AppFrame, AppViolation } from '../../../generated/types.ts';
import { createSecret } from '../../base/net/access.ts';
import { listen } from '../../base/net/listen.ts';
import { sandboxFlags, violationOf } from './policy.ts';
import { watcher } from './watcher.ts';

/**
 * The document on the sandbox origin. The App's frame is a `srcdoc`, so it inherits this page's policy,
 * and has an opaque origin, so it shares no storage with this page or with another App.
 */
function proxyPage(hostOrigin: string, allow: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>App sandbox</title>
<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0 }</style>
<body>
<script>
const host = ${JSON.stringify(hostOrigin)};
const reserved = 'ui/notifications/sandbox-';
let frame;
addEventListener('message', ({ source, origin, data }) => {
  const isReserved = typeof data?.method === 'string' && data.method.startsWith(reserved);
  if (source === parent && origin === host) {
    if (!isReserved) return frame?.contentWindow.postMessage(data, '*');
    if (frame || data.method !== reserved + 'resource-ready') return;
    frame = document.createElement('iframe');
    frame.title = 'App';
    frame.sandbox = '${sandboxFlags}';
    frame.allow = ${JSON.stringify(allow)};
    frame.srcdoc = ${JSON.stringify(watcher).replaceAll('<', '\\x3C')} + data.params.html;
    document.body.append(frame);
  } else if (frame && source === frame.contentWindow && origin === 'null') {
    if (data?.jsonrpc === '2.0' && !isReserved) parent.postMessage(data, host);
  }
});
parent.postMessage({ jsonrpc: '2.0', method: reserved + 'proxy-ready', params: {} }, host);
</script>
</html>
`;
}

const maxReportBytes = 128 * 1024;

interface SandboxPage {
  readonly policy: string;
  readonly allow: string;
  onViolation(violation: AppViolation): void;
}

/** The second loopback origin. It serves one proxy page for each binding, and holds no credential. */
export interface Sandbox {
  /** The page is served until `ended` aborts. */
  mount(page: SandboxPage, ended: AbortSignal): AppFrame;
  close(): void;
}

export async function openSandbox(hostOrigin: string): Promise<Sandbox> {
  const { server, origin } = await listen(0);
  const pages = new Map<string, SandboxPage>();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    const page = `http://${headers.host}` === origin ? pages.get(url) : undefined;
    if (page && method === 'GET') {
      response.writeHead(200, {
        'content-type': 'text/html; charset=utf-8',
        // With the browser as the reporter, nothing has to be added to the App's own HTML.
        'content-security-policy': `${page.policy}; frame-ancestors ${hostOrigin}; report-uri ${origin}${url}`,
        'cache-control': 'no-store',
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
      });
      response.end(proxyPage(hostOrigin, page.allow));
    } else if (page && method === 'POST' && Number(headers['content-length']) <= maxReportBytes) {
      const violation = violationOf(await json(request));
      if (violation) page.onViolation(violation);
      response.writeHead(204).end();
    } else {
      response.writeHead(404, { connection: 'close' }).end();
    }
  }

  server.on('request', (request, response) => answer(request, response).catch(() => response.destroy()));
  return {
    mount(page, ended) {
      const path = `/${createSecret()}`;
      pages.set(path, page);
      ended.addEventListener('abort', () => pages.delete(path));
      return { url: origin + path, origin, allow: page.allow };
    },
    close: () => server.close().closeAllConnections(),
  };
}
