import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';

/** As bare text, the lines of an HTML block would run together. */
function htmlBlocksAsCode() {
  return (root: { children: { type: string }[] }): void => {
    for (const block of root.children) if (block.type === 'html') block.type = 'code';
  };
}

const plugins = [remarkGfm, htmlBlocksAsCode];

function WebLink({ href, children }: { href?: string; children?: ReactNode }): ReactNode {
  if (!href || !/^https?:\/\//i.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** A date, a version or an id. A browser would break it at its hyphens to make room for a column of prose. */
function isOneWord(children: ReactNode): boolean {
  return typeof children === 'string' && !/\s/.test(children);
}

const components: Components = {
  td: ({ children, style }) => (
    <td style={style} data-one-word={isOneWord(children) || undefined}>
      {children}
    </td>
  ),
  a: WebLink,
  input: ({ checked }) => <input type="checkbox" aria-label="Done" checked={checked} disabled />,
  // Loading an image would tell its host that the page is open.
  img: ({ src, alt }) => <WebLink href={src}>[image: {alt || src}]</WebLink>,
};

/** Without a plugin that parses it, react-markdown shows raw HTML as text. */
export default memo(function MarkdownBody({ text }: { text: string }): ReactNode {
  return (
    <ReactMarkdown remarkPlugins={plugins} components={components}>
      {text}
    </ReactMarkdown>
  );
});
