import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Diagnostic } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { locate } from '../../../base/diagnostics/location.ts';
import { looseText } from '../../../base/files/text.ts';
import { runProcess } from '../../../base/processes/runner.ts';

interface Parser {
  readonly names: RegExp;
  readonly endings: RegExp;
  readonly command: string;
  readonly args: readonly string[];
  /** Finds the line and the reason in what it prints. */
  readonly fault: RegExp;
}

// Importing or compiling the file would write __pycache__.
const parsePython = `import ast, sys
try: ast.parse(open(sys.argv[1], "rb").read())
except SyntaxError as error: sys.exit("%d: %s" % (error.lineno or 1, error.msg))`;

const bash: Parser = {
  names: /^bash$/,
  endings: /\.(ba)?sh$/,
  command: 'bash',
  // A script may turn this on as it runs, and a parse alone never gets that far.
  args: ['-O', 'extglob', '-n'],
  fault: /line (\d+): (?!warning)(.*)/,
};
const parsers: readonly Parser[] = [
  bash,
  { names: /^(da)?sh$/, endings: /\.sh$/, command: 'sh', args: ['-n'], fault: /: (?:line )?(\d+): (.*)/ },
  {
    names: /^node$/,
    endings: /\.[cm]?js$/,
    command: process.execPath,
    args: ['--no-warnings', '--check'],
    fault: /:(\d+)\n[\s\S]*?^SyntaxError: (.*)/m,
  },
  {
    names: /^python[\d.]*$/,
    endings: /\.py$/,
    command: 'python3',
    args: ['-I', '-S', '-W', 'ignore', '-c', parsePython],
    fault: /^(\d+): (.*)/m,
  },
];

type Fault = { readonly line: number; readonly reason: string };

async function parse(
  parser: Parser,
  args: string[],
  cwd: string,
  signal: AbortSignal,
): Promise<Fault | undefined> {
  const { exitCode, stderr } = await runProcess({
    command: parser.command,
    args: [...parser.args, ...args],
    cwd,
    // Options such as NODE_OPTIONS and BASH_ENV would run code, and a locale would change the words.
    env: { PATH: process.env.PATH, HOME: process.env.HOME, SystemRoot: process.env.SystemRoot },
    timeoutMs: 10_000,
    signal,
  });
  const [, line, reason] = (exitCode && parser.fault.exec(stderr)) || [];
  return reason ? { line: Math.max(1, Number(line)), reason: reason.replaceAll('`', "'") } : undefined;
}

/** Why a line of shell cannot be parsed. Bash judges, since it accepts the most. */
export async function commandFault(
  command: string,
  cwd: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  return (await parse(bash, ['-c', command], cwd, signal).catch(() => undefined))?.reason;
}

/** Parses a script, and runs none of it. The language is `interpreter`, or else the `#!` line's or the ending's. */
export async function checkSyntax(
  root: string,
  { path, interpreter }: { readonly path: string; readonly interpreter?: string },
  signal: AbortSignal,
): Promise<Diagnostic[]> {
  const file = join(root, path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile() || /\.[cm]?tsx?$/.test(path)) return [];
  const text = looseText(readFileSync(file));
  const name = interpreter ?? /^#! ?\S*\/(?:env +(?:-S +)?)?([\w.]+)/.exec(text)?.[1];
  const parser = parsers.find(({ names, endings }) => (name ? names.test(name) : endings.test(path)));
  if (!parser) return [];
  try {
    const fault = await parse(parser, [file], root, signal);
    if (!fault) return [];
    const line = Math.min(fault.line, text.trimEnd().split('\n').length);
    return [diagnostic('AB5130', `${path} has a syntax error: ${fault.reason}`, locate(path, text, line))];
  } catch {
    const message = `${parser.command} could not be started, so ${path} was not checked.`;
    return [diagnostic('AB5136', message, { sourcePath: path, line: 1 })];
  }
}
