import type { Config } from '../../../generated/types.ts';

export type { Config };

/** Types the default export of `agent-bundle.config.ts`. */
export function defineConfig(config: Config): Config {
  return config;
}
