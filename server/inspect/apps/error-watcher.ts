export const errorMethod = 'agent-bundle/app-error';

/**
 * A script that goes before an App's HTML, since no other window can hear the errors of a frame with an opaque
 * origin. It takes one line, and leaves no element behind. A `srcdoc` is in standards mode whatever comes first.
 */
export const errorWatcher: string = `<script>{
  const tell = (kind, error, stack) => {
    let message = 'a value that has no text';
    try { message = error?.message === undefined ? String(error) : (error.name ?? 'Error') + ': ' + error.message; } catch {}
    const params = { kind, message: message.slice(0, 2000), stack: stack.slice(0, 8000) };
    parent.postMessage({ jsonrpc: '2.0', method: '${errorMethod}', params }, '*');
  };
  const stackOf = (error) => (typeof error?.stack === 'string' ? error.stack : '');
  addEventListener('error', ({ target, error, message, filename, lineno, colno }) => {
    if (target instanceof HTMLScriptElement) tell('load', target.src || 'an import', '');
    else if (target === window && !message?.startsWith('ResizeObserver loop'))
      tell('throw', error ?? message, stackOf(error) + ' ' + [filename, lineno, colno].join(':'));
  }, true);
  addEventListener('unhandledrejection', ({ reason }) => tell('rejection', reason, stackOf(reason)));
  document.currentScript.remove();
}</script>`
  .replace(/\n\s*/g, ' ')
  .concat('\n');
