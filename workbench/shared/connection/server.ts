import type { Session } from '../../../client/browser.ts';

/** A page talks to one server at a time, so what it shows and copies is that of the latest connection. */
let shell: NonNullable<Session['shell']> = { folder: "the project's folder", command: 'agent-bundle' };

export function rememberShell(session: Session): void {
  shell = session.shell ?? shell;
}

/** Where a line from `commandLine` is run. */
export function commandFolder(): string {
  return shell.folder;
}

/** A line for a POSIX shell that runs the server's own agent-bundle. `words` are already quoted. */
export function commandLine(words: string): string {
  return `${shell.command} ${words}`;
}
