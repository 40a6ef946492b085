import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { emitText } from '../../../plugin/artifact/emitted-file.ts';
import { emitting, hostsFor, type Part } from '../part.ts';
import { entriesOf, NameClaims } from '../source/conventions.ts';
import { AsSkills } from './as-skills.ts';
import { readAgent, readCommand, readRule } from './markdown.ts';

const folders = [
  { folder: 'commands', extension: '.md', read: readCommand },
  { folder: 'agents', extension: '.md', read: readAgent },
  { folder: 'rules', extension: '.mdc', read: readRule },
];

/** Commands, agents and rules. */
export const hostDocumentsPart: Part = emitting((context, plugin) => {
  const { tree, targets, problems } = context;
  const asSkills = new AsSkills(context, plugin);
  const claims = new NameClaims();
  // Claude Code offers skills and commands alike, as `/plugin:name`.
  for (const { name, source } of plugin.documents) claims.claim(`command:${name}`, source);
  for (const { folder, extension, read } of folders) {
    for (const { name: fileName, path: source, isDirectory } of entriesOf(tree, folder)) {
      if (/^readme\.md$/i.test(fileName)) continue;
      if (isDirectory || !fileName.toLowerCase().endsWith(extension)) {
        const message = `${source} is not shipped: ${folder} are ${extension} files directly in src/${folder}.`;
        problems.add(diagnostic('AB4102', message, { sourcePath: source }));
        continue;
      }
      problems.attempt(() => {
        const markdown = read(tree.text(source), fileName.slice(0, -extension.length));
        const { kind, name, description, text } = markdown;
        // Codex skips both of two commands whose names differ only in `_` and `-`.
        claims.claim(`${kind}:${name.replace(/[_-]+/g, '-')}`, source);
        const path = `${folder}/${name}${extension}`;
        const hosts = hostsFor(targets, plugin, [`${kind}:${name}`], asSkills.place(markdown, source));
        plugin.documents.push({ kind, name, description, path, source, hosts });
        plugin.files.push(emitText(path, text, [source], 'copy'));
      });
    }
  }
});
