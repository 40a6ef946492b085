import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { realPathInside } from '../../base/files/containment.ts';
import { emitting, type Part } from './part.ts';

/** A licence may have its name after it, which a file such as `license-key.txt` must not pass for. */
const aboutPlugin =
  /^(readme|notice|copying|licen[cs]e(-(mit|apache|bsd|isc|[al]?gpl|mpl)[\d.-]*)?)(\.(md|markdown|txt))?$/i;

/** The project's README and licence. */
export const readmePart: Part = emitting(({ tree, problems }, plugin) => {
  // To watch the whole root would have every stray file there start a build.
  for (const name of ['README.md', 'LICENSE', 'LICENSE.md']) tree.observer?.file(join(tree.root, name));
  for (const name of readdirSync(tree.root).filter((each) => aboutPlugin.test(each))) {
    const real = realPathInside(tree.root, name);
    if (!real) {
      const message = `${name} does not ship, since it is a link that is broken or leads out of the project.`;
      problems.add(diagnostic('AB4010', message, { sourcePath: name, severity: 'warning' }));
    } else if (statSync(real).isFile() && tree.exists(name) && tree.takes(name, false))
      plugin.files.push({ ...tree.binary(name), kind: 'copy', sourceInputs: [name] });
  }
});
