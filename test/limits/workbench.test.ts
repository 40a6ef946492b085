import { parseJson } from '../../workbench/form/parse-json.ts';
import { diffLines } from '../../workbench/ui/diff-lines.ts';
import { boundary, nestedText } from './page.ts';

boundary('The two texts of a diff', (length) => diffLines('x'.repeat(length - 1), 'y') !== undefined, [
  true,
  false,
]);

boundary('JSON typed into a form', (depth) => parseJson(nestedText(depth)).error, [
  undefined,
  'The JSON nests more than 256 deep.',
]);
