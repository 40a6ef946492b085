import type { Diagnostic } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import type { Place } from '../../hosts/contract/plugin.ts';
import { getHost } from '../../hosts/index.ts';
import { labelOf } from '../../hosts/wire/index.ts';
import { kinds } from '../layout/documents.ts';
import { child, items } from '../layout/json.ts';
import type { HostView, JsonSource, Rule } from '../layout/types.ts';
import { locate } from './locate.ts';
import { hasFolder, isAbsent, tidyPath } from './paths.ts';

interface DeclaredPath {
  readonly key: string;
  readonly place: Place;
  readonly source: JsonSource;
  readonly written: string;
  readonly path: string;
}

function declaredPaths({ host, manifest }: HostView): DeclaredPath[] {
  const { documents, hooks, mcpServers } = getHost(host).layout;
  const places = {
    ...Object.fromEntries(kinds.map((kind) => [`${kind}s`, documents[kind]])),
    hooks,
    mcpServers,
  };
  return Object.entries(places)
    .filter(([, place]) => place.declared !== 'ignored')
    .flatMap(([key, place]) =>
      items(child(manifest, key)).flatMap((source) => {
        const written = source.value;
        const isPath = typeof written === 'string' && !/^https?:/.test(written);
        return isPath ? [{ key, place, source, written, path: tidyPath(written.replaceAll('\\', '/')) }] : [];
      }),
    );
}

type PathCheck = (declared: DeclaredPath, view: HostView) => Diagnostic | undefined;

const repeatsDefaultHooks: PathCheck = ({ key, place, path }) => {
  if (key !== 'hooks' || place.declared !== 'adds' || path !== place.standard) return undefined;
  return diagnostic('AB5301', `${path} is loaded anyway. Some releases refuse to load it a second time.`);
};

const namesAgentsFolder: PathCheck = ({ key, path }, { host, files }) => {
  if (key !== 'agents' || !getHost(host).tolerance.checksPaths || !hasFolder(files, path)) return undefined;
  const agents = [...files.keys()].filter((file) => file.startsWith(`${path}/`) && file.endsWith('.md'));
  return diagnostic('AB5302', `\`agents\` names a folder, so ${labelOf(host)} rejects the whole plugin.`, {
    recovery: `List the files: \`"agents": ${JSON.stringify(agents.map((file) => `./${file}`))}\`.`,
  });
};

const lacksDotSlash: PathCheck = ({ key, place, written, path }, { host }) => {
  if (written.startsWith('./') || written === '.') return undefined;
  const { checksPaths } = getHost(host).tolerance;
  if (!checksPaths && (!getHost(host).layout.ignoresBarePaths || path === place.standard)) return undefined;
  const effect = checksPaths ? 'rejects the whole plugin' : `reads ${place.standard} instead`;
  const inside = path.replace(/^\$\{\w+\}\//, '');
  return diagnostic(
    'AB5303',
    `The \`${key}\` path does not start with \`./\`, so ${labelOf(host)} ${effect}.`,
    {
      ...(!/^(\/|\.\.)/.test(inside) && { recovery: `Write \`"./${inside}"\`.` }),
    },
  );
};

const namesNothing: PathCheck = ({ key, place, path }, { host, files }) => {
  const { checksPaths } = getHost(host).tolerance;
  // Templates name the usual folder before it has any content, and most hosts pass over that.
  const isTemplate = !checksPaths && path === place.standard && !path.endsWith('.json');
  if (isTemplate || !isAbsent(files, path)) return undefined;
  return diagnostic('AB5304', `\`${key}\` names ${path}, and the plugin has no file there.`, {
    // A folder that is there but empty looks the same from here.
    severity: checksPaths && path.includes('.') ? 'error' : 'warning',
  });
};

const checks = [lacksDotSlash, repeatsDefaultHooks, namesAgentsFolder, namesNothing];

export const manifestPaths: Rule = (view) =>
  declaredPaths(view).flatMap((declared) =>
    checks
      .flatMap((check) => check(declared, view) ?? [])
      .map((found) => ({ ...found, ...locate(declared.source, declared.source.pointer) })),
  );
