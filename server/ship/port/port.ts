import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { Diagnostic, Port, PortedFile } from '../../../generated/types.ts';
import { DiagnosticError, diagnostic, hasErrors } from '../../base/diagnostics/diagnostic.ts';
import { sha256 } from '../../base/files/digest.ts';
import { replaceFiles } from '../../base/files/swap.ts';
import { jsonText } from '../../base/json.ts';
import { readHooks } from '../../plugin/hooks/read.ts';
import { declaredServers } from '../../plugin/servers/read.ts';
import { portDocuments } from './documents.ts';
import { portHooks } from './hooks.ts';
import { portedManifest, portedName } from './manifest.ts';
import { portMarketplace } from './marketplace.ts';
import { stateOf } from './obstacles.ts';
import { leaveOut, openPorting, type Porting, type PortRequest } from './porting.ts';
import { review } from './review.ts';
import { portServers } from './servers.ts';

/** The files for hooks and servers. Gives the manifest's fields that name them. */
function portSettings(porting: Porting): Record<string, string> {
  const { source, before, to, rules, files } = porting;
  const parts = [
    {
      key: 'hooks',
      file: rules.hooksFile,
      sources: source.hookSources,
      loaded: readHooks(before).map((hook) => hook.source),
      document: () => rules.hookDocument(portHooks(porting)),
    },
    {
      key: 'mcpServers',
      file: rules.serversFile,
      sources: source.serverSources,
      loaded: declaredServers(before).map((server) => server.source.path),
      document: () => ({ mcpServers: portServers(porting) }),
    },
  ];
  const named = parts.flatMap(({ key, file, sources, loaded, document }) => {
    if (sources.length === 0) return [];
    const own = loaded.find((path) => path !== file && !sources.some((each) => each.path === path));
    if (own && before.manifest?.path === to.layout.manifest) {
      leaveOut(porting, `\`${key}\``, `${to.label} has its own already, in ${own}.`, { sourcePath: own });
      return [];
    }
    // Even an empty one keeps the host from reading the other host's file as it is.
    files.set(file, jsonText(document()));
    return [[key, `./${file}`]];
  });
  return Object.fromEntries(named);
}

function describe({ root, files, to, diagnostics }: Porting): PortedFile[] {
  return [...files].map(([path, text]) => {
    const state = stateOf(root, path, text);
    // A manifest is meant to be added to, and the review says what it lacks.
    if (state === 'kept' && path !== to.layout.manifest)
      diagnostics.push(
        diagnostic('AB5604', `${path} differs from what \`port\` would write, and stays as it is.`, {
          sourcePath: path,
        }),
      );
    if (state !== 'new') return { path, state };
    const settings = { headerOptions: FILE_HEADERS_ONLY };
    return {
      path,
      state,
      diff: createTwoFilesPatch('/dev/null', `b/${path}`, '', text, undefined, undefined, settings),
    };
  });
}

const severities: readonly Diagnostic['severity'][] = ['info', 'warning', 'error'];

/** The gravest come last, next to the question. */
function settle(diagnostics: readonly Diagnostic[], allowsLostGuards: boolean): Diagnostic[] {
  const rank = ({ severity, code }: Diagnostic): number =>
    severities.indexOf(severity) * 2 + Number(code === 'AB5603');
  const allowed = {
    severity: 'warning',
    recovery: "Make the hook work in both hosts, or tell that host's users.",
  } as const;
  return diagnostics
    .map((found) => (found.code === 'AB5603' && allowsLostGuards ? { ...found, ...allowed } : found))
    .sort((a, b) => rank(a) - rank(b));
}

/** Works out the files that another host needs, and adds them all if `confirmed` is the digest of just these. */
export async function portPlugin(request: PortRequest): Promise<Port> {
  const porting = await openPorting(request);
  const { root, from, to } = porting;
  const parts = { ...portDocuments(porting), ...portSettings(porting) };
  // After what it names, so that a host never finds half a plugin.
  porting.files.set(to.layout.manifest, jsonText(portedManifest(porting, parts)));
  portMarketplace(porting);
  const files = describe(porting);
  const added = files.filter(({ state }) => state === 'new').map(({ path }) => path);
  review(porting, added);
  const diagnostics = settle(porting.diagnostics, request.allowLostGuards === true || added.length === 0);
  const digest = sha256(JSON.stringify([files, diagnostics]));
  if (request.confirmed !== undefined && request.confirmed !== digest)
    throw new DiagnosticError(
      'AB5609',
      'The plugin has changed since its diff was shown, so nothing was written.',
    );
  const written = request.confirmed !== undefined && added.length > 0 && !hasErrors(diagnostics);
  if (written) {
    const replacements = added.map((path) => ({
      path,
      write: (staged: string): void => writeFileSync(staged, porting.files.get(path) ?? ''),
    }));
    // Builds and the watcher pass over a folder of this name.
    replaceFiles(root, join(root, `.agent-bundle-build-${process.pid}`), replacements);
  }
  return { name: portedName(porting), from: from.id, to: to.id, files, diagnostics, digest, written };
}
