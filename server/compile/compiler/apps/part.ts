import { watchInstalls } from '../modules/resolve.ts';
import type { Part, PartContext } from '../part.ts';
import type { AppBuild, AppSource } from './compile.ts';
import { discoverApps } from './discover.ts';

async function buildApp({ tree, appBuilds }: PartContext, app: AppSource): Promise<AppBuild> {
  const key = JSON.stringify(app);
  const earlier = appBuilds.get(key);
  watchInstalls(tree);
  if (earlier?.isFresh(tree)) return earlier;
  const { compileApp } = await import('./compile.ts');
  return appBuilds.set(key, await compileApp(tree, app));
}

/** Each App as one HTML file. It is compiled again only when a file that it reads has changed. */
export const appsPart: Part = (context) => {
  const apps = discoverApps(context);
  let builds: AppBuild[] = [];
  return {
    async prepare() {
      builds = await Promise.all(apps.map((app) => buildApp(context, app)));
    },
    emit(_exports, plugin) {
      if (apps.length > 0) plugin.apps = apps.map(({ template: _template, ...app }) => app);
      for (const { files, diagnostics } of builds) {
        context.problems.add(...diagnostics);
        plugin.files.push(...files);
      }
    },
  };
};
