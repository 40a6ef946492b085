import { checkProject, requires } from '../requirements.ts';
import { hostPackages, isInstalled, type RealHost } from './copies.ts';
import { createHomes } from './homes.ts';
import { type HeadlessOptions, installPlugin, runHeadless, runHost } from './launcher.ts';
import { type Step, startModel } from './model.ts';

/** For `describe.runIf(hasHost('codex'))`. */
export function hasHost(host: RealHost) {
  checkProject('a host');
  const { name, version } = hostPackages[host];
  return requires(`${name} ${version}`, isInstalled(host), 'Run `npm run hosts:install` to get it.');
}

/** A real host in a temporary home, with a scripted model behind it. */
export async function startRig(host: RealHost) {
  const model = await startModel();
  const homes = createHomes(model.url);
  return {
    homes,
    model,
    command: (...args: string[]) => runHost(host, homes, args),
    install: (folder: string) => installPlugin(host, homes, folder),
    /** Plays one turn. `requests[n + 1]` is what the model was sent after `steps[n]`. */
    async run(steps: readonly Step[], options?: HeadlessOptions) {
      const requests = model.play(steps);
      return { ...(await runHeadless(host, homes, options)), requests };
    },
    async close() {
      await model.close();
      homes.remove();
    },
  };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;
