import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { vi } from 'vitest';
import { logged } from '../../workbench/features/apps/bridge-log.ts';
import { parseJson } from '../../workbench/shared/form/parse-json.ts';
import { JsonView, SourceView } from '../../workbench/ui/code-view.tsx';
import { diffLines } from '../../workbench/ui/diff-lines.ts';
import { Markdown } from '../../workbench/ui/markdown.tsx';
import { boundary, nestedText, times } from './page.ts';

boundary('The two texts of a diff', (length) => diffLines('x'.repeat(length - 1), 'y') !== undefined, [
  true,
  false,
]);

boundary('JSON typed into a form', (depth) => parseJson(nestedText(depth)).error, [
  undefined,
  'The JSON nests more than 256 deep.',
]);

// Buttons read it as they load, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const draws = (mark: string, view, props) => renderToStaticMarkup(createElement(view, props)).includes(mark);

boundary('Markdown', (length) => draws('class="markdown"', Markdown, { text: 'x'.repeat(length) }), [
  true,
  false,
]);
boundary('JSON in colour', (length) => draws('data-token', JsonView, { value: 'x'.repeat(length - 2) }), [
  true,
  false,
]);
boundary('Numbered source', (lines) => draws('data-line', SourceView, { text: 'x\n'.repeat(lines) }), [
  true,
  false,
]);

boundary(
  "An App's bridge log",
  (count) =>
    times(count, (id) => ({ id, method: 'ping' })).reduce(
      (log, message) => logged(log, 'app', message),
      [],
    )[0].id,
  ['0', '1'],
);
