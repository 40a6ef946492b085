import { type Document, isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import { type Location, locateOffset } from '../../base/diagnostics/location.ts';
import type { JsonSource } from '../layout/types.ts';

/** The parser is far slower than `JSON.parse`. */
const maxLocatedLength = 2 * 1024 * 1024;

/** Findings come file by file, so one parse serves many. */
let latest: { readonly text: string; readonly document: Document } | undefined;

/** JSON is YAML, and that parser keeps positions. */
function treeOf(text: string): unknown {
  if (latest?.text !== text) latest = { text, document: parseDocument(text, { uniqueKeys: false }) };
  return latest.document.contents;
}

/** A member's name and value. As in `JSON.parse`, the last of two with one name counts. */
function member(node: unknown, name: string): [written: unknown, value: unknown] | undefined {
  if (isSeq(node)) return [node.items[Number(name)], node.items[Number(name)]];
  const pairs = isMap(node) ? node.items : [];
  const pair = pairs.filter(({ key }) => isScalar(key) && key.value === name).at(-1);
  return pair && [pair.key, pair.value];
}

/** Where a JSON Pointer, counted from the top of the file, leads: to its last part that is written. */
export function locate({ path, text }: JsonSource, pointer: string): Location {
  if (text.length > maxLocatedLength) return { sourcePath: path };
  let node = treeOf(text);
  let offset = 0;
  for (const segment of pointer.split('/').slice(1)) {
    const [written, value] = member(node, segment.replaceAll('~1', '/').replaceAll('~0', '~')) ?? [];
    if (!isNode(written)) break;
    offset = written.range?.[0] ?? offset;
    node = value;
  }
  return locateOffset(path, text, offset);
}
