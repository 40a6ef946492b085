import type { Commit } from '../../../../lib/git.ts';

const colours = 5;
const dayFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeZone: 'UTC' });

/** Strings become text nodes, so a commit's subject is never read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function groupBy(commits: readonly Commit[], key: 'author' | 'date'): [string, Commit[]][] {
  const groups = new Map<string, Commit[]>();
  for (const commit of commits) groups.set(commit[key], [...(groups.get(commit[key]) ?? []), commit]);
  return [...groups];
}

/** Each author's share of the commits, and then the commits of each day. */
export function timeline(commits: readonly Commit[]): HTMLElement[] {
  if (commits.length === 0) return [];
  const authors = groupBy(commits, 'author').sort(([, a], [, b]) => b.length - a.length);
  const colourOf = (author: string): string =>
    `colour-${Math.min(
      authors.findIndex(([name]) => name === author),
      colours - 1,
    )}`;

  const shares = authors.map(([author, own]) => {
    const share = element('span', { className: colourOf(author) });
    share.style.flexGrow = String(own.length);
    return share;
  });
  const legend = authors.map(([author, own]) =>
    element('li', { className: colourOf(author) }, author, element('b', {}, String(own.length))),
  );
  const row = ({ hash, author, subject }: Commit): HTMLElement =>
    element(
      'li',
      { className: colourOf(author), title: author },
      element('span', { className: 'subject' }, subject),
      element('code', {}, hash),
    );
  const days = groupBy(commits, 'date').flatMap(([date, own]) => [
    element('h2', {}, dayFormat.format(new Date(date))),
    element('ol', {}, ...own.map(row)),
  ]);
  return [
    element('div', { className: 'shares' }, ...shares),
    element('ul', { ariaLabel: 'Authors' }, ...legend),
    ...days,
  ];
}
