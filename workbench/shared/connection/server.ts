import type { HostSummary, Session, Target } from '../../../client/browser.ts';

// What the server said of itself when the page last connected. Nothing that reads it is drawn before that.
let shell: NonNullable<Session['shell']> = { folder: "the project's folder", command: 'agent-bundle' };
let hosts: HostSummary[] = [];

export function rememberServer(session: Pick<Session, 'shell' | 'hosts'>): void {
  shell = session.shell ?? shell;
  hosts = session.hosts;
}

/** Where a line from `commandLine` is run. */
export const commandFolder = (): string => shell.folder;

/** A line for a POSIX shell that runs the server's own agent-bundle. `words` are already quoted. */
export const commandLine = (words: string): string => `${shell.command} ${words}`;

/** In the order that the page shows them. */
export const hostIds = (): HostSummary['id'][] => hosts.map(({ id }) => id);

/** `portable` is the one target that is not a host. */
export const allTargets = (): Target[] => [...hostIds(), 'portable'];

/** The first host with that ability, to name in an example. */
export const exampleHost = (ability: HostSummary['abilities'][number]): string =>
  hosts.find(({ abilities }) => abilities.includes(ability))?.id ?? '<host>';

export const hostLabel = (target: Target): string =>
  hosts.find(({ id }) => id === target)?.shortLabel ?? 'Portable';
