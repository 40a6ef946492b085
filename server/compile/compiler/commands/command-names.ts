import type { CliRoute } from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { locateKey } from '../../../base/source/locate-key.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';

/** Gives each path of words to one command, or to one group that several commands share. */
export class CommandNames {
  readonly #owners = new Map<string, { readonly source: string; readonly isGroup: boolean }>();

  claim({ command, aliases }: CliRoute, file: SourceFile): void {
    const group = command.split(' ').slice(0, -1);
    for (const index of group.keys()) this.#take(group.slice(0, index + 1).join(' '), file, '/command', true);
    this.#take(command, file, '/command', false);
    for (const alias of aliases) this.#take([...group, alias].join(' '), file, '/aliases', false);
  }

  #take(path: string, file: SourceFile, pointer: string, isGroup: boolean): void {
    const owner = this.#owners.get(path);
    if (owner && !(owner.isGroup && isGroup)) {
      const role = (group: boolean): string => (group ? 'a group of commands' : 'a command');
      const message = `"${path}" is ${role(isGroup)} in ${file.path}, and already ${role(owner.isGroup)} in ${owner.source}.`;
      throw new DiagnosticError('AB4400', message, locateKey(file, pointer));
    }
    this.#owners.set(path, owner ?? { source: file.path, isGroup });
  }
}
