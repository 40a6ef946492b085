import { quote } from 'shlex';
import { mapValues } from '../../base/json.ts';
import type { Piece, PortedLaunch, PortRules, Setting, Spelling } from '../contract/port.ts';
import { hooksByEvent } from '../shared/hook-document.ts';
import { unlessEmpty } from '../shared/mcp-document.ts';

const isText = (piece: Piece): piece is string => typeof piece === 'string';
const folderOf = (piece: Piece): string | undefined =>
  !isText(piece) && 'folder' in piece ? piece.folder : undefined;

/** A server starts in the one folder that its settings name. */
function inShell(setting: Setting): string {
  const words = setting.map((piece) => {
    if (isText(piece)) return quote(piece);
    if ('folder' in piece) return piece.folder === 'home' ? '"$HOME"' : '"$PWD"';
    return piece.fallback
      ? `"\${${piece.name}:-${piece.fallback.replace(/["$`\\]/g, '\\$&')}}"`
      : `"\${${piece.name}}"`;
  });
  return words.join('') || "''";
}

/** Undefined where it takes a shell to fill the setting in. */
function asText([first = '', ...rest]: Setting): string | undefined {
  const start = folderOf(first) === 'root' ? '.' : first;
  return isText(start) && rest.every(isText) ? start + rest.join('') : undefined;
}

/** Codex expands nothing, so a path is made relative, and a variable is passed on or left to a shell. */
function launch({ command, args, env, cwd = [] }: PortedLaunch): Spelling {
  if (cwd.length > 0 && asText(cwd) === undefined) return { whyNot: 'Codex expands nothing in `cwd`.' };
  const pieces = [command, ...args, ...Object.values(env)].flat();
  const folders = new Set(pieces.map(folderOf));
  if (folders.has('data')) return { whyNot: 'Codex gives a server no folder for its data.' };
  if (folders.has('root') && folders.has('project'))
    return { whyNot: 'Codex tells a server where the plugin is or where the project is, and never both.' };
  if (
    cwd.length > 0 &&
    (folders.has('project') || (folders.has('root') && !/^\.\/?$/.test(asText(cwd) ?? '')))
  )
    return { whyNot: 'Codex tells a server of no folder but its `cwd`.' };
  const read = pieces.flatMap((piece) => (!isText(piece) && 'name' in piece ? piece.name : []));
  const set = Object.entries(env).filter(
    ([key, [only, ...rest]]) =>
      !(only && !isText(only) && 'name' in only && only.name === key && !only.fallback && rest.length === 0),
  );
  // The server may change its folder, so a path in a variable must be absolute.
  const fixed = set.filter(([, setting]) => setting.every(isText));
  const filled = set.filter((each) => !fixed.includes(each));
  const words = [command, ...args].map(asText);
  const needsShell = filled.length > 0 || words.includes(undefined);
  const assignments = filled.map(([key, setting]) => quote(`${key}=`) + inShell(setting));
  const script = ['exec env', ...assignments, ...[command, ...args].map(inShell)].join(' ');
  const entry = {
    ...(needsShell ? { command: 'sh', args: ['-c', script] } : { command: words[0], args: words.slice(1) }),
    cwd: asText(cwd) || (folders.has('root') ? '.' : undefined),
    env: unlessEmpty(mapValues(Object.fromEntries(fixed), (setting) => setting.join(''))),
    env_vars: read.length > 0 ? [...new Set(read)].sort() : undefined,
  };
  const losses = [
    'It gets few variables of the environment: add to `env_vars` each that it needs and that is not there.',
    folders.has('root') && cwd.length === 0 && "It starts in the plugin's folder, and not in the project.",
    needsShell && 'It starts through `sh`, which Windows lacks.',
  ];
  return { entry, losses: losses.flatMap((loss) => loss || []) };
}

/** Outside a class of characters, `-` and an escaped dot are a name's own. */
const inToolName = (pattern: string): string =>
  pattern.replace(/\[[^\]]*\]|-|\\[.-]/g, (found) => (found.startsWith('[') ? found : '_'));

export const port: PortRules = {
  hooksFile: '.codex-plugin/hooks.json',
  serversFile: '.codex-plugin/mcp.json',
  needsFittedName: false,
  hookDocument: (hooks) => ({
    hooks: hooksByEvent(hooks, ({ matcher, handler }) => ({
      matcher,
      hooks: [{ type: 'command', ...handler }],
    })),
  }),
  launch,
  mcpPattern: (server, tool) => `mcp__${inToolName(server)}__${inToolName(tool)}`,
  marketplaceEntry: (name, path) => ({ name, source: { source: 'local', path } }),
};
