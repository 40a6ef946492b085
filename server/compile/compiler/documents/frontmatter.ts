import { DiagnosticError, errorMessage } from '../../../base/diagnostics/diagnostic.ts';
import { locateOffset } from '../../../base/diagnostics/location.ts';
import { maxFrontmatterLength, parseYaml, YamlLimitError, yamlValue } from '../../../base/files/yaml.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';

export interface MarkdownSource {
  readonly fields: Readonly<Record<string, unknown>>;
  /** The file as hosts need it: its frontmatter on the first line, between bare fences. */
  readonly text: string;
  readonly body: string;
}

/** Undefined when the file has no frontmatter. */
export function readFrontmatter({ path, content }: SourceFile): MarkdownSource | undefined {
  const text = content.toString();
  if (text.includes('\0')) {
    const recovery = 'Save it as UTF-8.';
    throw new DiagnosticError('AB4200', `${path} is not UTF-8 text.`, { sourcePath: path, recovery });
  }
  const opening = /^\s*---[ \t]*\n/.exec(text)?.[0];
  if (opening === undefined) return undefined;
  const mistake = (message: string, offset: number, recovery: string): DiagnosticError =>
    new DiagnosticError('AB4200', message, {
      ...locateOffset(path, text, opening.length + offset),
      recovery,
    });
  const rest = text.slice(opening.length);
  const closing = /^---[ \t]*$/m.exec(rest);
  if (!closing) throw mistake('The frontmatter is never closed.', 0, 'End it with a line of three hyphens.');
  const yaml = rest.slice(0, closing.index);
  const document = parseYaml(yaml, { maxLength: maxFrontmatterLength });
  const advice =
    'Put a value in quotes when it holds ": " or starts with a symbol. Codex skips a file with invalid YAML.';
  const refusal = (failure: unknown, offset: number): DiagnosticError =>
    failure instanceof YamlLimitError
      ? mistake(`The frontmatter is past a limit: ${failure.message}.`, offset, 'Move data into the body.')
      : mistake(`The frontmatter is not valid YAML: ${errorMessage(failure)}.`, offset, advice);
  const [error] = document.errors;
  if (error) throw refusal(error, error.pos[0]);
  try {
    const fields: Record<string, unknown> = { ...Object(yamlValue(document)) };
    const body = rest.slice(closing.index + closing[0].length);
    return { fields, body, text: `---\n${yaml}---${body}` };
  } catch (failure) {
    throw refusal(failure, 0);
  }
}
