import { installOf } from '../../../server/hosts/index.ts';
import { openBundle } from '../../../server/ship/installs/bundle.ts';
import { doctor } from '../../../server/ship/installs/doctor.ts';
import { install, uninstall } from '../../../server/ship/installs/install.ts';

export function commands(host, env, projectRoot: string) {
  const options = { host, env, projectRoot };
  return {
    install: async (from: string, more = {}) =>
      install(openBundle(from, installOf(host)), { ...options, ...more }),
    uninstall: (from: string, more = {}) => uninstall(from, { ...options, ...more }),
    problems: async (from?: string) => (await doctor({ ...options, from, hosts: [host] })).diagnostics,
  };
}
