import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Command } from 'commander';
import { split } from 'shlex';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { codes } from '../../generated/codes.ts';
import { repositoryRoot } from '../support/project.ts';
import { blocks, commandsOf, type Mention, pages } from './manual.ts';

const spans = pages.flatMap((page) => page.spans);
const shellLines = blocks.flatMap(commandsOf);
const readJson = (path: string) => JSON.parse(readFileSync(join(repositoryRoot, path), 'utf8'));

const program = new Command('agent-bundle').enablePositionalOptions().exitOverride();
program.configureOutput({ outputError: () => undefined });
// `dev` adds `dev proxy` itself.
for (const file of globSync(['cli/commands/*.ts', '!**/dev-proxy.ts'], { cwd: repositoryRoot }))
  (await import(/* @vite-ignore */ join(repositoryRoot, file))).register(program);

const descendants = (command: Command): Command[] => command.commands.flatMap((c) => [c, ...descendants(c)]);
const flagsOf = ({ options }: Command) => ['--help', ...options.flatMap(({ long, short }) => [long, short])];
const child = (command: Command, name?: string) => command.commands.find((c) => c.name() === name);

/** Flags of a plugin's own command line, of the hosts, and of this repository's scripts. */
const otherProgramsFlags =
  '--kebab-case --no-dry-run --ndjson --no-daemon --plugin-dir --version --git --built --peers'.split(' ');

function expectNoFaults(mentions: Mention[], fault: (mention: Mention) => unknown) {
  expect(mentions).not.toEqual([]);
  const faults = mentions.flatMap((mention) => {
    const found = fault(mention);
    return found ? [`${mention.place}: ${mention.text}: ${found}`] : [];
  });
  expect(faults).toEqual([]);
}

function matches(mentions: Mention[], pattern: RegExp): Mention[] {
  return mentions.flatMap((mention) =>
    (mention.text.match(pattern) ?? []).map((text) => ({ ...mention, text })),
  );
}

function resolve(words: string[], command = program): { command: Command; rest: string[] } {
  const next = child(command, words[0]);
  return next ? resolve(words.slice(1), next) : { command, rest: words };
}

test('every relative link leads to a file, and to a heading in it', () => {
  const links = pages.flatMap((page) => page.links).filter(({ text }) => !/^\w+:/.test(text));
  expectNoFaults(links, ({ page, text }) => {
    const [file, anchor] = text.split('#');
    const target = file ? posix.join(posix.dirname(page), file) : page;
    if (!existsSync(join(repositoryRoot, target))) return 'no such file';
    return (
      anchor && !pages.find((known) => known.page === target)?.anchors.includes(anchor) && 'no such heading'
    );
  });
});

test('the README links to every page', () => {
  const linked = pages.find(({ page }) => page === 'README.md')?.links.map(({ text }) => text);
  expect(
    pages.map(({ page }) => page).filter((page) => /^docs/.test(page) && !linked?.includes(page)),
  ).toEqual([]);
});

test('every AB code exists', () => {
  const texts = pages.map(({ page, source }) => ({
    page,
    place: page,
    text: source.replace(/(AB\d{4})–/g, '$1 AB'),
  }));
  expectNoFaults(matches(texts, /\bAB\d{4}\b/g), ({ text }) => !(text in codes) && 'no such code');
});

test('every command line in a block parses', () => {
  expectNoFaults(matches(shellLines, /(?<=(?:^|=\S+ |&& )agent-bundle ).*?(?= [>|&]|$)/g), ({ text }) => {
    const { command, rest } = resolve(split(text.replace(/\$[A-Z]+/g, '1')));
    if (command === program) return 'no such command';
    const { operands, unknown } = command.parseOptions(rest);
    const expected = command.registeredArguments;
    if (unknown.length > 0) return `no flag ${unknown[0]}`;
    if (operands.length < expected.filter(({ required }) => required).length) return 'too few arguments';
    return operands.length > expected.length && !expected.at(-1)?.variadic && 'too many arguments';
  });
});

test('every command in a sentence or a table exists, with its flags', () => {
  const named = spans.filter(
    ({ text }) => text.includes(' ') && (/^agent-bundle \w/.test(text) || child(program, text.split(' ')[0])),
  );
  expectNoFaults(named, ({ text }) => {
    const words = text.replace(/^agent-bundle /, '').replace(/ -- .*/, '');
    const { command, rest } = resolve(words.split(' '));
    if (/^\w/.test(rest[0] ?? '') && command.registeredArguments.length === 0) return 'no such command';
    return rest.find((word) => /^--?\w/.test(word) && !flagsOf(command).includes(word));
  });
});

test('every flag that stands alone exists', () => {
  const ofScripts = [...spans, ...shellLines].flatMap(
    ({ text }) => text.match(/^npm .* -- (.*)/)?.[1]?.split(' ') ?? [],
  );
  const known = new Set([...descendants(program).flatMap(flagsOf), ...otherProgramsFlags, ...ofScripts]);
  expectNoFaults(matches(spans, /^--\w[\w-]*/g), ({ text }) => !known.has(text) && 'no such flag');
});

test('the command line page names every command', () => {
  const shown = spans.filter(({ page }) => page === 'docs/cli.md').map(({ text }) => text.split(/[^\w-]+/));
  const missing = descendants(program).filter(
    (command) =>
      !shown.some(
        (words) =>
          words.includes(command.name()) && [program.name(), ...words].includes(command.parent?.name() ?? ''),
      ),
  );
  expect(missing.map((command) => command.name())).toEqual([]);
});

test('every npm script, HTTP operation and file of this repository exists', () => {
  const { scripts } = readJson('package.json');
  const { paths } = readJson('generated/openapi.json');
  // `dev` is a script of the project that `init` makes.
  expectNoFaults(
    matches([...spans, ...shellLines], /(?<=npm run )[\w:-]+/g),
    ({ text }) => text !== 'dev' && !(text in scripts) && 'no such script',
  );
  expectNoFaults(matches(spans, /^(GET|POST|PUT|PATCH|DELETE) \/api\/[^?\s]+/g), ({ text }) => {
    const [method = '', path = ''] = text.split(' ');
    return !paths[path]?.[method.toLowerCase()] && 'no such operation';
  });
  const files = matches(
    spans.filter(({ page }) => !page.startsWith('examples/')),
    /^(spec|server|client|workbench|test|examples)\/\S*$/g,
  );
  expectNoFaults(
    files.filter(({ text }) => text !== 'server/discover'),
    ({ text }) => !existsSync(join(repositoryRoot, text.replace('<host>', 'codex'))) && 'no such file',
  );
});
