export const errorMethod = 'agent-bundle/app-error';
export const blockedMethod = 'agent-bundle/app-blocked';

const watchErrors = `
  const tell = (kind, error, stack) => {
    let message = 'a value that has no text';
    try { message = error?.message === undefined ? String(error) : (error.name ?? 'Error') + ': ' + error.message; } catch {}
    post('${errorMethod}', { kind, message: message.slice(0, 2000), stack: stack.slice(0, 8000) });
  };
  const stackOf = (error) => (typeof error?.stack === 'string' ? error.stack : '');
  addEventListener('error', ({ target, error, message, filename, lineno, colno }) => {
    if (target instanceof HTMLScriptElement) tell('load', target.src || 'an import', '');
    else if (target === window && !message?.startsWith('ResizeObserver loop'))
      tell('throw', error ?? message, stackOf(error) + ' ' + [filename, lineno, colno].join(':'));
  }, true);
  addEventListener('unhandledrejection', ({ reason }) => tell('rejection', reason, stackOf(reason)));`;

/**
 * A browser reports what a policy blocks, and of what a sandbox blocks it only writes to its console. This changes
 * no outcome. A link that is outside the document, as for most downloads, sends no event to the window.
 */
const watchSandbox = `
  const blocked = (what) => post('${blockedMethod}', { what });
  const wrap = (owner, name, around) => {
    owner[name] = new Proxy(owner[name], {
      apply: (own, self, given) => around(() => Reflect.apply(own, self, given), self, given),
    });
  };
  const precede = (owner, name, first) => wrap(owner, name, (run, ...rest) => { first(...rest); return run(); });
  const leaves = (target) => !/^(_self)?$/i.test(target) && ![...document.getElementsByName(target)].some((each) => each instanceof HTMLIFrameElement);
  const targetOf = (element) => element.getAttribute('target') ?? document.querySelector('base[target]')?.target ?? '';
  const unlessHandled = (event, what) => setTimeout(() => event.defaultPrevented || blocked(what));
  const onClick = (event) => {
    const link = event.composedPath().find((each) => each.matches?.('a[href], area[href]'));
    if (link?.hasAttribute('download')) unlessHandled(event, 'download');
    else if (link && leaves(targetOf(link))) unlessHandled(event, 'link');
  };
  for (const name of ['alert', 'confirm', 'prompt', 'print']) precede(window, name, () => blocked(name));
  precede(window, 'open', (_, [, target]) => leaves(target || '_blank') && blocked('open'));
  for (const name of ['click', 'dispatchEvent'])
    precede(HTMLAnchorElement.prototype, name, (link) => link.isConnected || link.addEventListener('click', onClick));
  addEventListener('click', onClick, true);`;

/**
 * The policy lets no form be sent, and the browser would put an error page in the App's place. So this stops the
 * form, after the last of the App's own listeners. A form in a shadow root sends no event to the window.
 */
const watchForms = `
  const isDialog = (form, button) => /^dialog$/i.test(button?.getAttribute('formmethod') ?? form.getAttribute('method'));
  const onSubmit = (event) => {
    const path = event.composedPath();
    const stop = (heard) => {
      const isLast = event.cancelBubble || event.currentTarget === path.at(-1);
      if (heard !== event || !isLast || event.defaultPrevented || isDialog(path[0], event.submitter)) return;
      event.preventDefault();
      blocked('submit');
    };
    if (event.isTrusted) for (const each of path) each.addEventListener('submit', stop, { once: true });
  };
  addEventListener('submit', onSubmit, true);
  wrap(HTMLFormElement.prototype, 'submit', (run, form) => (isDialog(form) ? run() : blocked('submit')));
  wrap(Element.prototype, 'attachShadow', (run) => {
    const root = run();
    root.addEventListener('submit', onSubmit, true);
    return root;
  });`;

/**
 * A script that goes before an App's HTML, since no other window can see into a frame with an opaque origin. It
 * takes one line, and leaves no element behind. A `srcdoc` is in standards mode whatever comes first.
 */
export const watcher: string = `<script>{
  const post = (method, params) => parent.postMessage({ jsonrpc: '2.0', method, params }, '*');
  ${watchErrors}
  ${watchSandbox}
  ${watchForms}
  document.currentScript.remove();
}</script>`
  .replace(/\n\s*/g, ' ')
  .concat('\n');
