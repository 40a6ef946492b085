import type { OperationId } from '../../../../generated/operations.ts';
import {
  createDispatch,
  type Dispatch,
  type Handlers,
  type OfferedBy,
  type SomeHandlers,
} from '../dispatch.ts';
import { evalLoaders } from './eval-loaders.ts';
import * as oneCall from './one-call.ts';

/** The plugin of the operations that HTTP offers too, and which therefore take no path. */
export interface Place {
  root: string;
  plugin?: string;
}

/** Each loads its handler on demand, so that a command starts without the code of the others. */
export type Loaders<Ids extends OperationId> = { [Id in Ids]: (place: Place) => Promise<Handlers<Id>> };

const loaders: Loaders<OfferedBy<'local'>> = {
  findPlugin: async () => oneCall,
  describeHosts: async () => oneCall,
  openPage: async () => oneCall,
  build: async () => oneCall,
  doctor: async () => oneCall,
  init: () => import('./init.ts'),
  writeTypes: () => import('./types.ts'),
  validate: () => import('./validate.ts'),
  inspect: () => import('./inspect.ts'),
  context: () => import('./context.ts'),
  check: () => import('./check.ts'),
  rehearse: () => import('./rehearse.ts'),
  port: () => import('./port.ts'),
  invoke: () => import('./invoke.ts'),
  install: () => import('./install.ts'),
  uninstall: () => import('./install.ts'),
  ...evalLoaders,
};

/** Runs operations in this process. */
export function dispatcher(place: Place): Dispatch<'local'> {
  const byId: Partial<Record<OperationId, (place: Place) => Promise<SomeHandlers>>> = loaders;
  return createDispatch('local', (id) => byId[id]?.(place) ?? {});
}
