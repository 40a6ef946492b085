import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type {
  ArtifactFile,
  BundleIdentity,
  DevInstallMarker,
  Diagnostic,
  Host,
  UserOption,
} from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { distPath } from '../../base/files/package.ts';
import { mapTexts } from '../../base/json.ts';
import { installOf } from '../../hosts/index.ts';
import { variableOrSaved } from '../../hosts/shared/mcp-document.ts';
import { wireOf } from '../../hosts/wire/index.ts';
import { type EmittedFile, emitJson, emitText } from '../../plugin/artifact/emitted-file.ts';
import type { Artifact } from '../../plugin/artifact/types.ts';
import { variableText } from '../../plugin/options.ts';
import { markerName } from '../../ship/installs/dev-record.ts';
import { devName } from '../../ship/installs/receipts.ts';
import { withoutEpoch, wrapperPaths } from './wrappers.ts';

/**
 * A file that runs `path` of whichever epoch the host was last given, in its own process.
 * It outlasts a server that was killed, so that a guard stays on. Without the epoch it fails, for the host to show.
 * It is whole in itself, since going through `plain-hook.js` would start Node's loader of ES modules for every hook.
 */
function launcherSource(projectRoot: string, host: Host, path: string, isHook: boolean): string {
  const text = JSON.stringify;
  const { record, endpoint, state } = wrapperPaths(projectRoot, host);
  // A script is not told of the server: a host that it started would pass that on to every plugin's hooks.
  const start = isHook
    ? `if (isServed) env.AGENT_BUNDLE_DEV_RECEIPTS = ${text(endpoint)};\n  require(entry)`
    : "import(process.getBuiltinModule('node:url').pathToFileURL(entry).href)";
  return `#!/usr/bin/env node
// Written by \`agent-bundle dev\`. It runs the project's current build.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
let root, isServed;
try {
  const record = JSON.parse(readFileSync(${text(record)}, 'utf8'));
  root = record.epochRoot;
  isServed = process.kill(record.pid, 0);
} catch {}
const entry = root + ${text(`/${path}`)};
if (root && existsSync(entry)) {
  const { env } = process;
  for (const name of ['PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT']) if (env[name]) env[name] = root;
  env.AGENT_BUNDLE_PLUGIN_ROOT = env.${wireOf(host).rootVariable} = root;
  env.AGENT_BUNDLE_STATE_ROOT = ${text(state)};
  process.argv[1] = entry;
  ${start};
} else ${isHook ? 'if (!root || !existsSync(root)) ' : ''}{
  console.error(${text(withoutEpoch)});
  process.exitCode = 1;
}
`;
}

export interface DevContents {
  readonly plugin: BundleIdentity;
  readonly files: readonly EmittedFile[];
  readonly hasHooks: boolean;
  readonly diagnostics?: readonly Diagnostic[];
  /** The marketplace of the plugin's ordinary install, where it is not named after the plugin. */
  readonly ordinaryMarketplace?: string;
  /** Whether a running host must be told when this file changes. The default is that it must. */
  isLoaded?(path: string): boolean;
}

interface HostDocument {
  userConfig?: object;
  name?: string;
  mcpServers?: string | Record<string, { type?: string; command?: string; env_vars?: string[] }>;
}

/** One of an epoch's files, to be installed as it is. */
export function copyOf(root: string, { path, sha256, kind, mode, ignored }: ArtifactFile): EmittedFile {
  const content = readFileSync(join(root, path));
  return { path, content, sha256, kind, executable: mode !== undefined, ignored, sourceInputs: [] };
}

export function proxyCommand(
  projectRoot: string,
  server: string,
  host: Host,
): { command: string; args: string[] } {
  const flags = ['--root', projectRoot, '--server', server, '--target', host];
  return { command: process.execPath, args: [distPath('cli.js'), 'dev', 'proxy', ...flags] };
}

export function withMarker(
  contents: DevContents,
  projectRoot: string,
  host: Host,
  epochId: string,
): DevContents {
  const epoch = installOf(host).dev.trustsFiles ? {} : { epochId };
  const marker: DevInstallMarker = { schemaVersion: 1, projectRoot, host, ...epoch };
  return { ...contents, files: [...contents.files, emitJson(markerName, marker, [])] };
}

/** Options come from their variables alone. A value that the host saved would not reach a server that the dev server starts. */
function withoutSavedOptions(
  { userConfig: _saved, ...document }: HostDocument,
  options: readonly UserOption[] = [],
): HostDocument {
  const spell = (text: string, option: UserOption): string =>
    text.replaceAll(variableOrSaved(option), () => variableText(option));
  return mapTexts(document, (text) => options.reduce(spell, text));
}

/** Gives the marketplace a name that leaves an ordinary install alone, and each local server the proxy's command. */
function devDocument(
  path: string,
  document: HostDocument,
  projectRoot: string,
  host: Host,
  name: string,
): HostDocument {
  if (posix.basename(path) === 'marketplace.json') return { ...document, name: devName(name) };
  if (typeof document.mcpServers !== 'object') return document;
  const servers = Object.entries(document.mcpServers).map(([server, entry]) => {
    if (!entry.command) return [server, entry];
    // A host that is given such a list passes on no other variable.
    const forwarded = entry.env_vars && ['AGENT_BUNDLE_DEV_SESSION'];
    return [server, { type: entry.type, ...proxyCommand(projectRoot, server, host), env_vars: forwarded }];
  });
  return { ...document, mcpServers: Object.fromEntries(servers) };
}

/** What a host reads of an epoch, with launchers in place of the code. An edit to code alone changes none of it. */
export function devContents({ root, manifest }: Artifact, projectRoot: string, host: Host): DevContents {
  const { label, targets } = installOf(host);
  const { application, projections, executables, documents } = manifest;
  const { name, version } = application;
  const projection = projections.find((candidate) => targets.includes(candidate.host));
  if (!projection) throw new DiagnosticError('AB7001', `${name} is not built for ${label}.`);

  const hooks = new Set(executables.hooks.filter((hook) => hook.host === host).map(({ path }) => path));
  const programs = new Set([...executables.bins, ...executables.scripts].map(({ path }) => path));
  const markdown = new Set(documents.map(({ path }) => path));
  const skills = documents
    .filter(({ kind }) => kind === 'skill')
    .map(({ path }) => `${posix.dirname(path)}/`);
  const files = manifest.files.flatMap((file): EmittedFile | [] => {
    const { path, kind, mode } = file;
    const isInSkill = skills.some((folder) => path.startsWith(folder));
    if (hooks.has(path) || (programs.has(path) && kind !== 'copy') || (isInSkill && kind === 'bundle')) {
      const launcher = launcherSource(projectRoot, host, path, hooks.has(path));
      return { ...emitText(path, launcher, []), executable: mode !== undefined };
    }
    if (projection.documents.includes(path)) {
      const document = withoutSavedOptions(
        JSON.parse(readFileSync(join(root, path), 'utf8')),
        manifest.userConfig,
      );
      return emitJson(path, devDocument(path, document, projectRoot, host, name), []);
    }
    // A host reads no README, and an edit to one would cost Codex's trust.
    const wanted = (kind === 'copy' && path.includes('/')) || markdown.has(path) || isInSkill;
    return wanted ? copyOf(root, file) : [];
  });
  return {
    plugin: { name, version, marketplace: projection.marketplace && devName(name) },
    files,
    hasHooks: hooks.size > 0,
  };
}
