import { mapValues } from '../../base/json.ts';
import type { Piece, PortedLaunch, PortRules, Setting, Spelling } from '../contract/port.ts';
import { hooksByEvent } from '../shared/hook-document.ts';
import { unlessEmpty, variable } from '../shared/mcp-document.ts';
import { servers } from './servers.ts';

// All of this is documented, not observed.

function spellPiece(piece: Piece): string | undefined {
  if (typeof piece === 'string') return piece;
  if ('name' in piece) return variable(`env:${piece.name}`);
  const [name] = Object.entries(servers.folders).find(([, folder]) => folder === piece.folder) ?? [];
  return name && variable(name);
}

const spell = (setting: Setting): string => setting.map(spellPiece).join('');

function launch({ command, args, env, cwd }: PortedLaunch): Spelling {
  const pieces = [command, ...args, ...Object.values(env), cwd ?? []].flat();
  if (pieces.some((piece) => spellPiece(piece) === undefined))
    return { whyNot: 'Cursor gives a server no folder for its data.' };
  const defaulted = pieces.flatMap((piece) =>
    typeof piece !== 'string' && 'name' in piece && piece.fallback ? piece.name : [],
  );
  return {
    entry: {
      command: spell(command),
      args: args.map(spell),
      env: unlessEmpty(mapValues(env, spell)),
      cwd: cwd && spell(cwd),
    },
    losses: [...new Set(defaulted)].map(
      (name) => `Cursor has no defaults for variables, so ${name} must be set.`,
    ),
  };
}

export const port: PortRules = {
  hooksFile: '.cursor-plugin/hooks.json',
  serversFile: '.cursor-plugin/mcp.json',
  needsFittedName: true,
  hookDocument: (hooks) => ({
    version: 1,
    hooks: hooksByEvent(hooks, ({ matcher, handler }) => ({ ...handler, matcher })),
  }),
  launch,
  // A tool's name does not hold its server's.
  mcpPattern: (server, tool) =>
    /^\.[*+]$/.test(tool) && !/^\.[*+]$/.test(server) ? undefined : `MCP:${tool}`,
  marketplaceEntry: (name, source) => ({ name, source }),
};
