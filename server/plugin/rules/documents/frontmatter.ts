import type { Diagnostic } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { type Location, locateOffset } from '../../../base/diagnostics/location.ts';
import { looseText } from '../../../base/files/text.ts';
import { failureOn, getHost } from '../../../hosts/index.ts';
import { labelOf } from '../../../hosts/wire/index.ts';
import { readMarkdown } from '../../layout/document-fields.ts';
import type { FoundDocument } from '../../layout/documents.ts';
import { readLooseMarkdown, textField } from '../../layout/markdown.ts';
import { layoutOf } from '../../layout/resolve.ts';
import type { HostView, Rule } from '../../layout/types.ts';
import { startsWithBom } from '../encoding.ts';
import { earlyEnd, type Subject, unreadFrontmatter } from './fences.ts';
import { faultsIn, quoting, type Written } from './quoting.ts';

export const descriptionLimit = 1024;

function yamlFindings({ host, kind, path, content, read, isObserved }: Subject): Diagnostic[] {
  // Frontmatter that the host does not find has the same faults once it does.
  const markdown = read.offset === undefined ? readLooseMarkdown(content) : read;
  const { frontmatter, offset: start = 0 } = markdown;
  const { unquoted, cut, broken } = faultsIn(markdown);
  const text = looseText(content);
  const lineOf = ({ offset }: Written): number => frontmatter.slice(0, offset).split('\n').length;
  const atLine = (line: number): Location =>
    locateOffset(path, text, start + frontmatter.split('\n', line - 1).join('\n').length + Number(line > 1));
  if (broken?.isLimit)
    return [diagnostic('AB5316', `The frontmatter was not checked: ${broken.reason}.`, atLine(broken.line))];
  const refusal = isObserved ? read.fault?.yaml : broken;
  const refused = refusal && unquoted.find((written) => lineOf(written) === refusal.line);
  const found = unquoted
    .filter((written) => written !== refused)
    .map((written) => {
      const detail = quoting(path, text, start, written);
      const message = `\`${written.key}\` is not valid YAML, so a host may drop the ${kind}'s fields.`;
      return written.key === 'argument-hint'
        ? diagnostic('AB5311', 'Bare brackets make `argument-hint` a list, or invalid YAML.', detail)
        : diagnostic('AB5310', message, { ...detail, severity: 'warning' });
    });
  for (const written of cut) {
    const before = written.value.split(/(?:^|\s)#/, 1)[0]?.trim() ?? '';
    // A host that repairs the YAML may put the whole line in quotes.
    if (isObserved && /(?<!\S)#/.test(textField(read, written.key) ?? '')) continue;
    const result = before ? `ends with "${before.split(/\s+/).slice(-5).join(' ')}"` : 'is empty';
    const message = `YAML takes the rest of \`${written.key}\`, from the \`#\`, for a comment, so it ${result}.`;
    found.push(diagnostic('AB5511', message, quoting(path, text, start, written)));
  }
  if (!refusal) return found;
  const { withoutFrontmatter } = getHost(host).tolerance;
  const message = `The frontmatter is not valid YAML, so ${labelOf(host)} ${withoutFrontmatter}: ${refusal.reason}.`;
  const detail = refused ? quoting(path, text, start, refused) : atLine(refusal.line);
  return [...found, diagnostic('AB5310', message, { ...detail, severity: failureOn(host) })];
}

function descriptionFindings({ path, content, read }: Subject): Diagnostic[] {
  const markdown = read.offset === undefined ? readLooseMarkdown(content) : read;
  const { length } = [...(textField(markdown, 'description') ?? '')];
  if (length > descriptionLimit) {
    const offset = (markdown.offset ?? 0) + Math.max(0, markdown.frontmatter.search(/^description:/m));
    const message = `The description has ${length} characters, so the skill may be skipped.`;
    return [diagnostic('AB5313', message, locateOffset(path, looseText(content), offset))];
  }
  if (length > 0 || read.fault?.yaml || faultsIn(markdown).broken) return [];
  const message = content.includes(0) ? 'The skill is not UTF-8 text.' : 'The skill has no description.';
  return [diagnostic('AB5314', message, { sourcePath: path, line: 1 })];
}

function checkDocument(view: HostView, { kind, path }: FoundDocument): Diagnostic[] {
  const { host, files } = view;
  const content = files.get(path)?.content;
  if (!content || kind === 'workflow' || path.endsWith('.json')) return [];
  const rules = layoutOf(view).documents[kind].frontmatter;
  const subject = { host, kind, path, content, read: readMarkdown(content, rules), isObserved: !!rules };
  const fence = earlyEnd(subject) ?? unreadFrontmatter(subject);
  // What else is wrong follows from that.
  if (fence && fence.code !== 'AB5427') return [fence];
  const found = yamlFindings(subject);
  const { readsMarkdownAfterBom } = getHost(host).tolerance;
  if (!readsMarkdownAfterBom && startsWithBom(files, path) && readLooseMarkdown(content).frontmatter) {
    const message = `The file starts with a byte order mark, so the ${kind} may be skipped.`;
    found.push(
      diagnostic('AB5312', message, { sourcePath: path, line: 1, mend: { path, change: 'drop-bom' } }),
    );
  }
  if (fence) found.push(fence);
  return kind === 'skill' ? [...found, ...descriptionFindings(subject)] : found;
}

export const frontmatterRule: Rule = (view) => view.documents.flatMap((each) => checkDocument(view, each));
