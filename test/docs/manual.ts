import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import GithubSlugger from 'github-slugger';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString as textOf } from 'mdast-util-to-string';
import { globSync } from 'tinyglobby';
import { visit } from 'unist-util-visit';
import { repositoryRoot } from '../support/project.ts';

export interface Mention {
  readonly page: string;
  /** The page and line, for a failure's message. */
  readonly place: string;
  readonly text: string;
}

export interface Block extends Mention {
  readonly language?: string;
  /** From a comment on its first line, or from a paragraph before it that ends with the path and a colon. */
  readonly path?: string;
}

export interface ShellCommand extends Mention {
  readonly exitCode: number;
  readonly stdout?: string;
}

function readPage(page: string) {
  const source = readFileSync(join(repositoryRoot, page), 'utf8');
  const slugger = new GithubSlugger();
  const anchors: string[] = [];
  const links: Mention[] = [];
  const spans: Mention[] = [];
  const blocks: Block[] = [];
  visit(fromMarkdown(source), (node, index = 0, parent) => {
    const at = { page, place: `${page}:${node.position?.start.line}` };
    if (node.type === 'heading') anchors.push(slugger.slug(textOf(node)));
    if ('url' in node) links.push({ ...at, text: node.url });
    if (node.type === 'inlineCode') spans.push({ ...at, text: node.value.replaceAll('\n', ' ') });
    if (node.type !== 'code') return;
    const [, path] =
      node.value.match(/^(?:\/\/|#) (\S+\.\w+)\n/) ??
      textOf(parent?.children[index - 1]).match(/(\S+\/\S+\.\w+):$/) ??
      [];
    blocks.push({ ...at, text: node.value, language: node.lang ?? undefined, path });
  });
  return { page, source, anchors, links, spans, blocks };
}

export const pages = globSync(['README.md', 'docs/*.md', 'examples/*/README.md'], { cwd: repositoryRoot })
  .sort()
  .map(readPage);

export const blocks = pages.flatMap((page) => page.blocks);

export const isShell = ({ language }: Block) => language === 'sh' || language === 'console';

const exitNote = /#.*exits with (\d+)/i;

/** A `console` block has each command's output under it. In `sh`, a command's comment may say "exits with 1". */
export function commandsOf(block: Block): ShellCommand[] {
  if (!isShell(block)) return [];
  const { page, place } = block;
  if (block.language === 'console') {
    return block.text
      .split(/^\$ /m)
      .slice(1)
      .map((entry) => {
        const [text = '', ...output] = entry.trim().split('\n');
        return { page, place, text, exitCode: 0, stdout: output.join('\n') };
      });
  }
  return block.text.split('\n').flatMap((line, index, lines) => {
    const text = line.replace(/(^|\s+)#.*/, '');
    const exitCode = Number(
      (line.match(exitNote) ?? lines[index - 1]?.match(/^#.*/)?.[0].match(exitNote))?.[1] ?? 0,
    );
    return text ? [{ page, place, text, exitCode }] : [];
  });
}
