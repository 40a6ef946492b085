import { errorWatcher } from './error-watcher.ts';

/**
 * The document on the sandbox origin. The App's frame is a `srcdoc`, so it inherits this page's policy,
 * and has an opaque origin, so it shares no storage with this page or with another App.
 */
export function proxyPage(hostOrigin: string, allow: string): string {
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
    frame.sandbox = 'allow-scripts';
    frame.allow = ${JSON.stringify(allow)};
    frame.srcdoc = ${JSON.stringify(errorWatcher).replaceAll('<', '\\x3C')} + data.params.html;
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
