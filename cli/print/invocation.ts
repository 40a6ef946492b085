import type { AskedQuestion, HostAnswer, Invocation, ModelResult } from '../../client/index.ts';
import { formatDifference, printDiagnostics } from './diagnostics.ts';
import { inert, inertLine, print, printAside, style } from './output.ts';

function formatPart({ routeId, verdict }: NonNullable<HostAnswer['parts']>[number]): string {
  const reason = verdict?.reason ? `: ${verdict.reason.split('\n', 1)[0]}` : '';
  return `\n  ${routeId}  ${verdict?.effect ?? 'not run'}${reason}`;
}

function formatAnswer({ host, native, verdict, handler, others, parts }: HostAnswer): string {
  if (handler?.fires === false) return `${style.bold(host)}: does not fire`;
  // A diagnostic tells of each of these.
  const { effect, cut: _c, failure: _f, background: _b, unchecked: _u, racing, ...details } = verdict;
  const rows = Object.entries({
    command: parts ? undefined : handler?.command,
    'exit code': handler?.exitCode,
    ...details,
    output: parts ? undefined : native,
    'depends on which hook finishes first': racing?.join(', '),
    'merged from': parts?.map(formatPart).join(''),
    'also fire': others && `${others.join(', ')}. Add --together for the merged verdict.`,
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => inert(`${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`));
  return [`${style.bold(host)}: ${effect}`, ...rows.map((row) => row.replace(/^/gm, '  '))].join('\n');
}

const shownCharacters = 2400;

/** The start and the end of a long text, since `--json` has all of it. */
function abridged(text: string): string {
  if (text.length <= shownCharacters) return text;
  const [start, end] = [text.slice(0, shownCharacters / 8), text.slice(-shownCharacters / 8)];
  return `${start}\n(${text.length - start.length - end.length} more characters: see --json)\n${end}`;
}

function formatGiven({ host, text, losses, notes = [] }: ModelResult): string {
  const indented = (lines: string): string => inert(lines).replace(/^/gm, '  ');
  return [
    ...losses.map(inert),
    style.bold(`What the model is given in ${host}:`),
    indented(abridged(text)),
    ...notes.map((note) => style.dim(inert(note))),
  ].join('\n');
}

/** A question without an answer shows its form, since that says what to answer with. */
function formatQuestion({ to, message, url, requestedSchema, answer }: AskedQuestion): string {
  const form = answer === undefined ? requestedSchema : undefined;
  const lines = [
    `Asked the ${to}: ${abridged(message)}`,
    url && `  page: ${url}`,
    form && `  fields: ${JSON.stringify(form.properties)}`,
    form?.required && `  required: ${JSON.stringify(form.required)}`,
    answer && `  answer: ${abridged(JSON.stringify(answer))}`,
  ];
  return inert(lines.filter(Boolean).join('\n'));
}

function resultText({ projection: { cli, hosts }, status }: Invocation, markdown: string): string {
  if (hosts) return hosts.map(formatAnswer).join('\n');
  if (cli) return inert(cli.text).trimEnd();
  return status === 'succeeded' ? inert(markdown) : '';
}

/** A hook's verdict depends on the folder, so that is always named. For other routes the shell's goes without saying. */
function workspaceNote({ workspace, kind }: Invocation): string | undefined {
  if (workspace?.source === 'scratch') return 'Ran in a scratch folder.';
  const isNamed = workspace && (kind === 'event-route' || workspace.path !== process.cwd());
  return isNamed ? `Ran in ${inertLine(workspace.path)}.` : undefined;
}

/** The result goes to stdout, and all else to stderr. */
export function printInvocation(invocation: Invocation, markdown = ''): void {
  const { output, projection, outcome, diagnostics } = invocation;
  const all = [...diagnostics, ...(projection.hosts ?? []).flatMap((answer) => answer.diagnostics)];
  // The stdout of a command or a hook is its result.
  const chatter = projection.cli || projection.hosts ? '' : (output?.stdout ?? '');
  // A wrapper says on stderr what it left out, and a diagnostic says it again.
  const messages = new Set(all.map(({ message }) => message));
  const printed = `${chatter}${output?.stderr ?? ''}`
    .split('\n')
    .filter((line) => !messages.has(line))
    .join('\n')
    .trimEnd();
  if (printed) printAside(inert(printed));
  for (const question of invocation.questions ?? []) printAside(formatQuestion(question));
  const result = resultText(invocation, markdown);
  if (result) print(result);
  // Where a host loses nothing, its model is given the result that stands above.
  for (const given of projection.model ?? []) if (given.losses.length > 0) printAside(formatGiven(given));
  if (outcome?.kind === 'process-exit' && !projection.hosts) printAside(`Exit code ${outcome.exitCode}.`);
  const note = workspaceNote(invocation);
  if (note) printAside(style.dim(note));
  if (invocation.fixtureStatus === 'failed')
    printAside(
      [
        style.red('This is not what the fixture expects.'),
        ...(invocation.differences ?? []).map(formatDifference),
      ].join('\n'),
    );
  printDiagnostics([...new Map(all.map((each) => [`${each.code} ${each.message}`, each])).values()]);
}
