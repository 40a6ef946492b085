import type { Config, UserConfig } from '../../../generated/types.ts';

export type { Config };

type Declaring<Options> = Omit<Config, 'userConfig'> & { userConfig?: Options };

/** Types the default export of `agent-bundle.config.ts`. */
export function defineConfig<const Options extends UserConfig = Record<never, never>>(
  config: Declaring<Options>,
): Declaring<Options> {
  return config;
}
