import { type DefaultTreeAdapterTypes, parse, parseFragment, serialize } from 'parse5';
import { attributeOf, elementsOf } from '../../../plugin/rules/apps/html.ts';

interface PageParts {
  readonly template?: string;
  readonly title: string;
  readonly code: string;
  readonly sheets: readonly string[];
}

function append(parent: DefaultTreeAdapterTypes.Element | undefined, html: string): void {
  parent?.childNodes.push(...parseFragment(html).childNodes);
}

/** Inside a script, HTML reads `</script` as the end, and after `<!--` it may skip the real one. */
function escapeScript(code: string): string {
  return code.replace(/<(?=\/script)/gi, '<\\').replace(/(?<!\(\?)<(?=!--)/g, '\\x3C');
}

/** One HTML document, and how many lines come before its script. It gets a `#root` unless the template has one. */
export function composePage({ template, title, code, sheets }: PageParts): {
  html: string;
  linesBefore: number;
} {
  const blank = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title>`;
  // Of two doctypes the first counts, so a template without one does not put the page in quirks mode.
  const document = parse(`<!doctype html>${template ?? blank}`);
  const elements = elementsOf(document);
  const [head, body] = ['head', 'body'].map((name) => elements.find(({ tagName }) => tagName === name));
  for (const sheet of sheets) append(head, `<style>${sheet.replace(/<(?=\/style)/gi, '<\\')}</style>`);
  if (!elements.some((element) => attributeOf(element, 'id') === 'root'))
    append(body, '<div id="root"></div>');
  const script = escapeScript(code);
  // The script starts a line, so that its columns are those of its source map.
  append(body, `<script type="module">\n${script}</script>`);
  const html = `${serialize(document)}\n`;
  return { html, linesBefore: html.slice(0, html.lastIndexOf(script)).split('\n').length - 1 };
}
