import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { filesOf } from '../../../hosts/index.ts';
import { emitText } from '../../../plugin/artifact/emitted-file.ts';
import type { Part, PartContext, PluginDraft } from '../part.ts';
import { conventionalEntries, findConventional, NameClaims } from '../source/conventions.ts';
import { type Markdown, readAgent, readCommand, readRule } from './markdown.ts';

const folders = [
  { folder: 'commands', extension: '.md', read: readCommand },
  { folder: 'agents', extension: '.md', read: readAgent },
  { folder: 'rules', extension: '.mdc', read: readRule },
];

function addDocument(
  { targets }: PartContext,
  markdown: Markdown,
  source: string,
  path: string,
  plugin: PluginDraft,
): void {
  const { kind, name, description, text } = markdown;
  const hosts = targets.filter((host) => {
    const reason = filesOf(host).dropsMarkdown(markdown);
    if (reason) plugin.drops.push({ leaf: `${kind}:${name}`, host, reason });
    return !reason;
  });
  plugin.documents.push({ kind, name, description, path, source, hosts });
  plugin.files.push(emitText(path, text, [source], 'copy'));
}

/** Commands, agents and rules. */
export const hostDocumentsPart: Part = (context) => ({
  emit(_exports, plugin) {
    const { tree, problems } = context;
    const claims = new NameClaims();
    // Claude Code offers skills and commands alike, as `/plugin:name`.
    for (const { name, source } of plugin.documents) claims.claim(`command:${name}`, source);
    for (const { folder, extension, read } of folders) {
      for (const { name, path, isDirectory } of conventionalEntries(
        tree,
        findConventional(tree, '', 'src', folder),
      )) {
        if (/^readme\.md$/i.test(name)) continue;
        if (isDirectory || !name.toLowerCase().endsWith(extension)) {
          const message = `${path} is not shipped: ${folder} are ${extension} files directly in src/${folder}.`;
          problems.add(diagnostic('AB4102', message, { sourcePath: path }));
          continue;
        }
        problems.attempt(() => {
          const markdown = read(tree.text(path), name.slice(0, -extension.length));
          // Codex skips both of two commands whose names differ only in `_` and `-`.
          claims.claim(`${markdown.kind}:${markdown.name.replace(/[_-]+/g, '-')}`, path);
          addDocument(context, markdown, path, `${folder}/${markdown.name}${extension}`, plugin);
        });
      }
    }
  },
});
