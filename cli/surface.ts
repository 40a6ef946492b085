import type { Host, Leaf, Surface } from '../client/index.ts';
import { DiagnosticError } from '../server/base/diagnostics/diagnostic.ts';

export interface SurfaceOptions {
  readonly surface?: Surface['kind'];
  readonly host?: Host;
}

function misuse(message: string): DiagnosticError {
  return new DiagnosticError('AB1000', message, { recovery: 'Run `agent-bundle invoke --help`.' });
}

/** The surface that the command line asks for. Without one, the fixture or the route decides. */
export async function chooseSurface(
  routeId: string,
  { surface: named, host }: SurfaceOptions,
  words: string[],
  leaves: () => Promise<readonly Leaf[]>,
): Promise<Surface | undefined> {
  const args = words.length > 0 ? { args: words } : undefined;
  const implied = host ? 'event' : args && (routeId.startsWith('script:') ? 'script' : 'cli');
  const kind = named ?? implied;
  if (host && kind !== 'event') throw misuse('--host is for the event surface.');
  if (args && (kind === 'event' || kind === 'mcp')) throw misuse(`The ${kind} surface takes no arguments.`);
  if (kind === 'event') return { kind, ...(host && { host }) };
  if (kind !== 'cli') return kind && { kind, ...args };
  const leaf = (await leaves()).find((each) => each.routeId === routeId);
  const command = leaf?.surfaces?.find((each) => each.kind === 'cli')?.command;
  // Where the route has no command, the refusal says why.
  return { kind, command: command ?? routeId.replace(/^\w+:/, '').replaceAll('/', ' '), ...args };
}
