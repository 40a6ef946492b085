import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { locateKey } from '../../../base/source/json.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';
import type { MarkdownFacts } from '../../../hosts/contract/plugin.ts';
import { type MarkdownSource, readFrontmatter } from '../../../plugin/layout/markdown.ts';
import { checkName } from '../source/conventions.ts';

export interface Markdown extends MarkdownFacts {
  readonly fields: MarkdownSource['fields'];
  /** The whole file, as it ships. */
  readonly text: string;
}

/** Quotes a value that hosts' own examples leave bare although YAML then refuses or misreads it. */
function quoted(file: SourceFile, line: RegExp): SourceFile {
  const text = file.content
    .toString()
    .replace(/^\s*---[ \t]*\n[\s\S]*?\n---/, (frontmatter) =>
      frontmatter.replace(
        line,
        (_line, key: string, value: string) => `${key} ${JSON.stringify(value.trim())}`,
      ),
    );
  return { ...file, content: Buffer.from(text) };
}

function textField(file: SourceFile, markdown: MarkdownSource | undefined, key: string): string | undefined {
  const value = markdown?.fields[key] ?? '';
  if (typeof value === 'string') return value.trim() || undefined;
  throw new DiagnosticError('AB4200', `\`${key}\` must be text.`, {
    ...locateKey(file, `/${key}`),
    recovery: 'Put the value in quotes.',
  });
}

function read(
  kind: Markdown['kind'],
  name: string,
  file: SourceFile,
  markdown: MarkdownSource | undefined,
): Markdown {
  checkName(name, file.path);
  const text = markdown?.text ?? file.content.toString();
  const body = markdown?.body ?? text;
  if (body.trim() === '') {
    throw new DiagnosticError('AB4210', `The ${kind} has no instructions.`, { sourcePath: file.path });
  }
  return {
    kind,
    name,
    description: textField(file, markdown, 'description'),
    fields: markdown?.fields ?? {},
    body,
    text,
  };
}

export function readCommand(file: SourceFile, stem: string): Markdown {
  return read('command', stem, file, readFrontmatter(quoted(file, /^(argument-hint:) +(\[.*)$/m)));
}

/** Hosts know an agent by the name in its frontmatter. */
export function readAgent(file: SourceFile): Markdown {
  const markdown = readFrontmatter(file);
  const required = (key: string): string => {
    const value = textField(file, markdown, key);
    if (value) return value;
    throw new DiagnosticError('AB4200', `The agent has no ${key}.`, { sourcePath: file.path, line: 1 });
  };
  const name = required('name');
  required('description');
  return read('agent', name, file, markdown);
}

export function readRule(file: SourceFile, stem: string): Markdown {
  const markdown = readFrontmatter(quoted(file, /^(globs:) +([*{!].*)$/m));
  // Cursor writes `globs: *.ts` without quotes, so that line ships as it was written.
  return read('rule', stem, file, markdown && { ...markdown, text: file.content.toString().trimStart() });
}
