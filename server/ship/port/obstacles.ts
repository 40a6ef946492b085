import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PortedFile } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { looseText } from '../../base/files/text.ts';

const folded = (name: string): string => name.normalize('NFC').toLowerCase();

/** Whether a file is there, and with this text. It throws where writing it could change or clash with another. */
export function stateOf(root: string, path: string, text: string): PortedFile['state'] {
  const names = path.split('/');
  let at = root;
  for (const [index, name] of names.entries()) {
    const folder = at;
    at = join(at, name);
    if (name === '..') continue;
    const inTheWay = (found: string, what: string): DiagnosticError => {
      const sourcePath = [...names.slice(0, index), found].join('/');
      return new DiagnosticError('AB5605', `${sourcePath} ${what}, so ${path} cannot be written.`, {
        sourcePath,
      });
    };
    const twin = readdirSync(folder).find((each) => each !== name && folded(each) === folded(name));
    if (twin) throw inTheWay(twin, `differs from ${name} in letter case alone`);
    const stats = lstatSync(at, { throwIfNoEntry: false });
    if (!stats) return 'new';
    if (stats.isSymbolicLink()) throw inTheWay(name, 'is a symbolic link');
    const isLast = index === names.length - 1;
    if (isLast ? !stats.isFile() : !stats.isDirectory())
      throw inTheWay(name, `is not a ${isLast ? 'file' : 'folder'}`);
  }
  return looseText(readFileSync(at)) === text ? 'same' : 'kept';
}
