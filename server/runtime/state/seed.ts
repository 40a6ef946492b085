import { fields } from '../../base/json.ts';
import { seedVariable } from '../entry-observer.ts';
import type { StateConfig } from './define.ts';
import { checkSeed } from './values.ts';

/** The definition, with the state that a test has given in place of `initial`. */
export async function withSeed(config: StateConfig): Promise<StateConfig> {
  const path = process.env[seedVariable];
  if (!path) return config;
  const { state } = fields(JSON.parse(process.getBuiltinModule('node:fs').readFileSync(path, 'utf8')));
  if (state === undefined) return config;
  await checkSeed(config, state);
  return { ...config, initial: state };
}
