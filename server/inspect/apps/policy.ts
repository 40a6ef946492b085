import type { AppViolation } from '../../../generated/types.ts';
import { fields } from '../../base/json.ts';

/** The reference host of MCP Apps allows forms too. Without that, a form does not even get its `submit` event. */
export const sandboxFlags = 'allow-scripts allow-forms';

const maxSources = 64;
const sourcePattern = /^https:\/\/(?:\*\.)?((?:[a-z\d-]+\.)+[a-z][a-z\d-]*)(?::\d{1,5})?(?:\/[\w./@~-]*)?$/i;
const privateName = /\.(?:localhost|local|localdomain|internal|lan|home|corp|arpa)$/i;

/** For each directive, what every App may use, and the key of `csp` that adds to it. */
const directives = new Map([
  ['script-src', { always: ["'unsafe-inline'"], key: 'resourceDomains' }],
  ['style-src', { always: ["'unsafe-inline'"], key: 'resourceDomains' }],
  ['img-src', { always: ['data:', 'blob:'], key: 'resourceDomains' }],
  ['font-src', { always: ['data:'], key: 'resourceDomains' }],
  ['media-src', { always: ['data:', 'blob:'], key: 'resourceDomains' }],
  ['connect-src', { always: [], key: 'connectDomains' }],
  ['frame-src', { always: [], key: 'frameDomains' }],
  ['base-uri', { always: [], key: 'baseUriDomains' }],
]);

export interface Policy {
  readonly text: string;
  /** The declared sources that were accepted, by key of `csp`. */
  readonly granted: Record<string, string[]>;
  readonly refused: string[];
}

/** The pattern also keeps out the spaces, commas and semicolons that would add to the header. */
function isPublicSource(source: string): boolean {
  const host = source.length <= 255 ? sourcePattern.exec(source)?.[1] : undefined;
  return host !== undefined && !privateName.test(host) && URL.canParse(`https://${host}`);
}

export function policyFor(csp: unknown): Policy {
  const granted: Record<string, string[]> = {};
  const refused = new Set<string>();
  for (const key of new Set([...directives.values()].map((directive) => directive.key))) {
    const sources = new Set<string>();
    for (const declared of [fields(csp)[key] ?? []].flat()) {
      const source = typeof declared === 'string' ? declared.trim() : JSON.stringify(declared);
      if (isPublicSource(source) && sources.size < maxSources) sources.add(source);
      else if (!sources.has(source) && refused.size < maxSources) refused.add(source.slice(0, 255));
    }
    granted[key] = [...sources];
  }
  const widened = [...directives].map(
    ([name, { always, key }]) => `${name} ${[...always, ...(granted[key] ?? [])].join(' ') || "'none'"}`,
  );
  const text = ["default-src 'none'", ...widened, "form-action 'none'"].join('; ');
  return { text, granted, refused: [...refused] };
}

const formRemedy = 'Call `event.preventDefault()` on `submit`, and send the values with a tool call.';
const linkRemedy = 'Ask the host with `ui/open-link`.';

/** For each word of the watcher: what was blocked, and what to do in its place. */
const sandboxRefusals = new Map<unknown, readonly [blocked: string, remedy: string]>([
  ['alert', ['alert()', 'Show the message in the page.']],
  ['confirm', ['confirm()', 'It gave false. Ask in the page, as with a `<dialog>`.']],
  ['prompt', ['prompt()', 'It gave null. Ask in the page, as with a `<dialog>`.']],
  ['print', ['print()', 'Offer a file with `ui/download-file`.']],
  ['open', ['window.open()', linkRemedy]],
  ['link', ['a link to another window', linkRemedy]],
  ['download', ['a download', 'Ask the host with `ui/download-file`.']],
  ['submit', ['the sending of a form', formRemedy]],
]);

/** Reads the watcher's report, which the App itself could also have written. */
export function sandboxViolationOf(report: unknown): AppViolation | undefined {
  const [blocked, remedy] = sandboxRefusals.get(fields(report).what) ?? [];
  if (!blocked) return undefined;
  return { directive: 'sandbox', blocked, message: `The sandbox blocked ${blocked}. ${remedy}` };
}

/** Reads the body that a browser posts to `report-uri`. */
export function violationOf(report: unknown): AppViolation | undefined {
  const { 'effective-directive': effective, 'blocked-uri': uri } = fields(fields(report)['csp-report']);
  if (typeof effective !== 'string' || typeof uri !== 'string') return undefined;
  const directive = effective.slice(0, 64).replace(/-(?:elem|attr)$/, '');
  const blocked = uri.slice(0, 512);
  const key = directives.get(directive)?.key;
  const origin = URL.canParse(blocked) ? new URL(blocked).origin : '';
  if (directive === 'form-action')
    return { directive, blocked, message: `${directive} blocked the sending of a form. ${formRemedy}` };
  if (blocked === 'eval') {
    const note =
      'No key of `csp` allows it. Some libraries, zod among them, try it once and then do without.';
    return { directive, blocked, message: `${directive} blocked eval. ${note}` };
  }
  const remedy =
    key && isPublicSource(origin)
      ? `Add ${origin} to the App's \`csp.${key}\`.`
      : 'No key of `csp` allows this: they take public https origins only.';
  return { directive, blocked, message: `${directive} blocked ${blocked || 'a request'}. ${remedy}` };
}
