import type { Diagnostic } from '../../../client/browser.ts';
import { commandFolder, commandLine } from '../connection/server.ts';

export function placeOf({ sourcePath, line, column }: Diagnostic): string | undefined {
  return sourcePath && [sourcePath, line, line && column].filter(Boolean).join(':');
}

export function diagnosticKey(diagnostic: Diagnostic): string {
  return JSON.stringify([
    diagnostic.code,
    diagnostic.message,
    placeOf(diagnostic),
    diagnostic.pointer,
    diagnostic.hosts,
  ]);
}

/** Longer than any run of backticks inside, so that the source cannot end the block. */
function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

function describe(problem: Diagnostic): string {
  const { code, severity, message, hosts, frame, recovery } = problem;
  const place = placeOf(problem);
  return [
    `## ${severity} ${code}${place ? ` at ${place}` : ''}`,
    message,
    hosts?.length && `Hosts: ${hosts.join(', ')}`,
    frame && fenced(frame),
    recovery && `To fix: ${recovery}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Markdown that tells a coding agent all that the page shows. */
export function promptFor(problems: readonly Diagnostic[]): string {
  const subject = problems.length === 1 ? 'this problem' : `these ${problems.length} problems`;
  const task = `Fix ${subject} in my agent-bundle plugin. Paths are relative to ${commandFolder()}. Change the source, never the built output, and confirm there with \`${commandLine('check')}\`. Run any other agent-bundle command in the same way.`;
  return `${[task, ...problems.map(describe)].join('\n\n')}\n`;
}
