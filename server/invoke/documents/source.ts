import { createReadStream, statSync } from 'node:fs';
import { text as readText } from 'node:stream/consumers';
import type { Leaf, LeafSource } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { realPathInside } from '../../base/files/containment.ts';

/** In characters. */
export const textLimit = 500_000;
const widestCharacterBytes = 4;

export async function readSource(root: string, { key, source }: Leaf): Promise<Omit<LeafSource, 'epochId'>> {
  if (!source) throw new DiagnosticError('AB8011', `${key} has no source file of its own.`);
  const path = realPathInside(root, source);
  if (!path || !statSync(path).isFile()) {
    throw new DiagnosticError('AB8011', `${source} is no longer a file inside the project.`, {
      recovery: 'Restore the file. One that is a link to somewhere outside the project is not shown.',
    });
  }
  const start = await readText(createReadStream(path, { end: textLimit * widestCharacterBytes }));
  const text = start.replaceAll('\r\n', '\n');
  return { path: source, text: text.slice(0, textLimit), truncated: text.length > textLimit };
}
