import type { McpExecutable, McpLaunch, McpRemote, McpServerConfig } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { entryOf, fields, mapValues } from '../../base/json.ts';
import type { Piece, PortedLaunch, Spelling } from '../../hosts/contract/port.ts';
import { optionVariable } from '../../hosts/contract/variables.ts';
import { variable } from '../../hosts/shared/mcp-document.ts';
import { child } from '../../plugin/layout/json.ts';
import { optionKeysIn } from '../../plugin/layout/user-options.ts';
import { type DeclaredServer, declaredServers } from '../../plugin/servers/read.ts';
import { serverRulesOf } from '../../plugin/servers/rules.ts';
import { codeOf, type HookCode, mentions } from './hook-code.ts';
import { hostDocuments } from './manifest.ts';
import { leaveOut, type Porting } from './porting.ts';
import { whySecret } from './secrets.ts';

/** An option becomes the variable that hooks get it in. The default of a sensitive one is not copied. */
function optionPiece({ from, source }: Porting, key: string): Piece | undefined {
  const optionPrefix = from.wire.savedOptions?.prefix;
  if (!optionPrefix) return undefined;
  const { default: given = '', sensitive } = fields(child(child(source.manifest, 'userConfig'), key)?.value);
  return {
    name: optionVariable(optionPrefix, key),
    fallback: sensitive ? undefined : [given].flat().join(','),
  };
}

/** A text, cut at what the first host fills in. */
function piecesOf(porting: Porting, text: string): Piece[] {
  const { folders, environment } = serverRulesOf(porting.source);
  const pieces = text.split(/(\$\{[^{}]+\})/).map((part, index): Piece => {
    if (index % 2 === 0) return part;
    const inner = part.slice(2, -1);
    const [isRead, name = inner, fallback] = environment?.exec(inner) ?? [];
    const folder = entryOf(folders, name);
    const [key] = optionKeysIn(part);
    if (folder) return { folder };
    return (key && optionPiece(porting, key)) || (isRead ? { name, fallback } : part);
  });
  return pieces.filter((piece) => piece !== '');
}

const readInShell = /\$\{?([A-Z][A-Z\d_]+)\b/g;
const readInCode = /\b(?:env\.|(?:env|ENV|environ|[gG]etenv)(?:\.get)?[[(]["'])([A-Z][A-Z\d_]+)\b/g;

/** The variables that a server's code reads, and that only the first host would let it see. */
function hiddenVariables({ source, to }: Porting, words: string, { text, paths }: HookCode): string[] {
  const { folders, inherited: shown } = serverRulesOf(source);
  const { inherited } = to.servers;
  if (shown || !inherited) return [];
  const inShell = [
    words,
    ...paths.flatMap((path) => (path.endsWith('sh') ? (source.files.get(path)?.content ?? []) : [])),
  ];
  return [...inShell.join('\n').matchAll(readInShell), ...text.matchAll(readInCode)]
    .map(([, name = '']) => name)
    .filter((name) => name !== 'PWD' && !inherited.includes(name) && !entryOf(folders, name));
}

function launchOf(
  porting: Porting,
  { command = '', args, env, cwd, forwarded = [] }: McpLaunch,
): PortedLaunch {
  const { source } = porting;
  const { folders, appliesCwd } = serverRulesOf(source);
  const cut = (text: string): Piece[] => piecesOf(porting, text);
  // The first host also sets its folders for the server's own code.
  const code = codeOf({ command, args }, source.files);
  const implied = Object.entries(folders).filter(([name]) => mentions({ text: code.inFiles }, name));
  const folder = appliesCwd && cwd !== undefined ? cut(cwd) : undefined;
  const [start] = folder ?? [];
  const isRelative = typeof start === 'string' && !start.startsWith('/');
  return {
    command: cut(command),
    args: args.map(cut),
    env: {
      ...Object.fromEntries(implied.map(([name, folder]) => [name, [{ folder }]])),
      ...Object.fromEntries(
        [...forwarded, ...hiddenVariables(porting, args.join(' '), code)].map((name) => [name, [{ name }]]),
      ),
      ...mapValues(env, cut),
    },
    cwd: folder && isRelative ? [{ folder: 'root' }, ...(start === '.' ? [] : ['/', ...folder])] : folder,
  };
}

function spellRemote(
  porting: Porting,
  name: string,
  { transport, url, headers, variableHeaders }: McpRemote,
): Spelling {
  const { to, rules } = porting;
  if (transport === 'websocket') return { whyNot: `${to.label} has no WebSocket transport.` };
  const texts = [url, ...Object.values(headers)];
  if (
    texts.some((text) =>
      piecesOf(porting, text).some((piece) => typeof piece !== 'string' && 'folder' in piece),
    )
  )
    return { whyNot: `${to.label} fills in no folder for a remote server.` };
  const spellPiece = (piece: Piece): string =>
    typeof piece === 'string' || 'folder' in piece
      ? String(piece)
      : variable(piece.fallback ? `${piece.name}:-${piece.fallback}` : piece.name);
  const spell = (text: string): string => piecesOf(porting, text).map(spellPiece).join('');
  const remote = {
    transport,
    url: spell(url),
    headers: { ...mapValues(headers, spell), ...variableHeaders },
  };
  const whyNot = to.files.dropsRemote?.(remote);
  if (whyNot) return { whyNot };
  const server: McpExecutable = { name, hosts: [to.id], remote };
  const { mcpServers } = fields(hostDocuments(porting, [server])[rules.serversFile]);
  return { entry: fields(fields(mcpServers)[name]), losses: [] };
}

function spell(porting: Porting, { name, launch, remote }: DeclaredServer): Spelling {
  const { to, rules } = porting;
  const badName = to.servers.entries.refusesName?.(name);
  if (badName) return { whyNot: `${to.label} ${badName}.` };
  if (remote) return spellRemote(porting, name, remote);
  return rules.launch(launchOf(porting, launch ?? { args: [], env: {} }));
}

function otherLosses({ from, to, source }: Porting, { entry, launch, remote }: DeclaredServer): string[] {
  const { keys, entries } = serverRulesOf(source);
  const { headers, variableHeaders, bearerVariable, forwarded, enabled } = keys;
  const carried = [
    'type',
    'command',
    'args',
    'env',
    'cwd',
    'url',
    headers,
    variableHeaders,
    bearerVariable,
    forwarded,
    enabled,
  ];
  const known = [...Object.keys(entries.shapes[launch ? 'stdio' : 'remote']), ...(entries.unchecked ?? [])];
  const left = Object.keys(entry).filter((key) => known.includes(key) && !carried.includes(key));
  const options = optionKeysIn(JSON.stringify(launch ?? remote)).map(
    (key) =>
      `${to.label} does not ask for \${user_config.${key}}, so it is read from ${optionVariable(from.wire.savedOptions?.prefix ?? '', key)}.`,
  );
  return [...options, ...left.map((key) => `Its \`${key}\` is left out.`)];
}

/** A default is copied too, so it is judged as the value would be. */
function settingsOf(porting: Porting, { launch, remote }: DeclaredServer): McpServerConfig {
  const copied = (piece: Piece): string =>
    typeof piece === 'string' ? piece : ('name' in piece && piece.fallback) || variable('');
  const bare = (text: string): string => piecesOf(porting, text).map(copied).join('');
  return remote
    ? { url: bare(remote.url), headers: mapValues(remote.headers, bare) }
    : {
        command: bare(launch?.command ?? ''),
        args: launch?.args.map(bare),
        env: mapValues(launch?.env ?? {}, bare),
      };
}

function spellSafely(porting: Porting, server: DeclaredServer): Spelling {
  const spelled = spell(porting, server);
  if ('whyNot' in spelled) return spelled;
  const settings = settingsOf(porting, server);
  const whyNot = whySecret(porting, server.source.path, JSON.stringify(settings), settings);
  return whyNot ? { whyNot } : spelled;
}

/** The entries of the other host's MCP file. */
export function portServers(porting: Porting): Record<string, object> {
  const { source, to, diagnostics } = porting;
  const entries = declaredServers(source).flatMap((server): [string, object][] => {
    const subject = `The server ${server.name}`;
    const at = { sourcePath: server.source.path, hosts: [to.id] };
    const spelled = spellSafely(porting, server);
    if ('whyNot' in spelled) {
      leaveOut(porting, subject, spelled.whyNot, at);
      return [];
    }
    const losses = [...otherLosses(porting, server), ...spelled.losses];
    if (losses.length > 0)
      diagnostics.push(
        diagnostic('AB5602', `${subject} works otherwise in ${to.label}. ${losses.join(' ')}`, at),
      );
    return [[server.name, spelled.entry]];
  });
  return Object.fromEntries(entries);
}
