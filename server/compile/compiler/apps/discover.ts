import type { AppConfig, CompiledApp } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import type { SourceTree } from '../../../base/source/source-tree.ts';
import { configPath } from '../../../plugin/layout/project-root.ts';
import { mistakeAt, readEach } from '../mistakes.ts';
import type { PartContext } from '../part.ts';
import { checkName, findConventional, NameClaims, routeFiles, serverFolders } from '../source/conventions.ts';
import { configuredPath } from '../source/glob.ts';
import type { AppSource } from './compile.ts';

type AppFile = Pick<CompiledApp, 'server' | 'name' | 'source'>;

/** The scripts directly in `src/mcp/<server>/apps`. Its styles, images and folders are theirs to import. */
export function appFiles(tree: SourceTree, serverFolder: string): Omit<AppFile, 'server'>[] {
  return routeFiles(tree, findConventional(tree, serverFolder, 'apps'));
}

function describeApp({ server, name, source }: AppFile, config: AppConfig = {}): AppSource {
  const { resourceUri = `ui://${server}/${name}`, csp, permissions, template } = config;
  const path = `mcp-apps/${server}/${name}.html`;
  return { id: `app:${server}/${name}`, server, name, source, path, resourceUri, csp, permissions, template };
}

function configuredApp(
  { tree, config }: PartContext,
  { server, name }: Omit<AppFile, 'source'>,
  settings: AppConfig,
  files: readonly AppFile[],
): AppSource {
  const mistake = (complaint: string, ...keys: string[]): Error => {
    const path = ['mcp', 'servers', server, 'apps', name, ...keys];
    return mistakeAt('AB4773', tree.text(configPath), path.join('/'), `\`${path.join('.')}\` ${complaint}`);
  };
  const fileAt = (key: 'entry' | 'template', kind: RegExp, what: string): string | undefined => {
    const written = settings[key];
    const path = written && configuredPath(tree, written);
    if (path === undefined || (kind.test(path) && tree.exists(path))) return path;
    throw mistake(`names ${written}, which is no ${what} of the project.`, key);
  };
  if (config.mcp?.servers?.[server]?.url) throw mistake('belongs to a remote server, which serves its own.');
  const source =
    fileAt('entry', /\.m?[jt]sx?$/i, 'script') ??
    files.find((file) => file.server === server && file.name === name)?.source;
  if (!source) throw mistake(`has no \`entry\`, and there is no src/mcp/${server}/apps/${name}.ts or .tsx.`);
  const template = fileAt('template', /\.html?$/i, 'HTML file');
  return describeApp({ server, name, source }, { ...settings, template });
}

/** The Apps of the config, and those under `src/mcp` that it does not mention. */
export function discoverApps(context: PartContext): AppSource[] {
  const { tree, config, problems } = context;
  const files = serverFolders(tree).flatMap(({ name: server, path }) =>
    appFiles(tree, path).map((file) => ({ ...file, server })),
  );
  const configured = Object.entries(config.mcp?.servers ?? {}).flatMap(([server, { apps = {} }]) =>
    readEach(problems, Object.entries(apps), ([name, app]) =>
      configuredApp(context, { server, name }, app, files),
    ),
  );
  const conventional = files.filter(({ server, name, source }) => {
    const own = configured.filter((app) => app.server === server);
    if (own.some((app) => app.source === source)) return false;
    if (!own.some((app) => app.name === name)) return true;
    const message = `${source} is not used, because the config gives the App "${name}" another file.`;
    problems.add(diagnostic('AB4771', message, { sourcePath: source }));
    return false;
  });
  const claims = new NameClaims();
  const apps = [...configured, ...conventional.map((file) => describeApp(file))];
  apps.sort((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));
  return readEach(problems, apps, (app) => {
    checkName(app.name, app.source);
    claims.claim(app.id, app.source);
    claims.claim(`${app.server} ${app.resourceUri}`, app.source);
    return app;
  });
}
