import { looseText } from '../../base/files/text.ts';
import { maxFrontmatterLength, parseYaml, yamlValue } from '../../base/files/yaml.ts';

interface LooseMarkdown {
  readonly fields: Readonly<Record<string, unknown>>;
  readonly frontmatter: string;
  readonly body: string;
}

/** Top-level `key: value` lines, each with the lines that continue it. */
function fieldsByLine(frontmatter: string): Record<string, unknown> {
  const entries = frontmatter.split(/^(?=[\w-]+:(?:\s|$))/m).flatMap((block) => {
    const [, key, written = ''] = /^([\w-]+):(.*)$/s.exec(block) ?? [];
    const value = written
      .replace(/^ *[>|][+-]?\n/, '')
      .trim()
      .split(/\s+/)
      .join(' ');
    return key ? [[key, value === 'true' || value.replace(/^(["'])(.*)\1$/, '$2')]] : [];
  });
  return Object.fromEntries(entries);
}

/** One-line values of words and common punctuation, which mean the same with and without a YAML parser. */
const plainLine = /^[\w-]+: (?!(?:true|false|null)$)[a-z][\w ,.()/'-]*$/i;

function readFields(frontmatter: string): Record<string, unknown> {
  // The parser would take most of the time that a plugin with thousands of documents needs.
  if (frontmatter.split('\n').every((line) => plainLine.test(line))) return fieldsByLine(frontmatter);
  const document = parseYaml(frontmatter, { maxLength: maxFrontmatterLength });
  try {
    return document.errors.length > 0 ? fieldsByLine(frontmatter) : { ...Object(yamlValue(document)) };
  } catch {
    // A value that starts with `*` is an alias of nothing.
    return fieldsByLine(frontmatter);
  }
}

const known = new WeakMap<Buffer, LooseMarkdown>();

/** What a document's author meant, even where strict YAML rejects it. Validation says which hosts mind. */
export function readLooseMarkdown(content: Buffer): LooseMarkdown {
  const earlier = known.get(content);
  if (earlier) return earlier;
  const text = looseText(content);
  const [fenced = '', lines = ''] = /^\s*---[ \t]*\n(.*?)(?<=\n)---[ \t]*(?=\n|$)/s.exec(text) ?? [];
  const frontmatter = lines.trimEnd();
  const markdown = { fields: readFields(frontmatter), frontmatter, body: text.slice(fenced.length) };
  known.set(content, markdown);
  return markdown;
}

export function textField({ fields }: LooseMarkdown, key: string): string | undefined {
  const value = fields[key];
  return typeof value === 'string' || typeof value === 'number'
    ? String(value).trim() || undefined
    : undefined;
}
