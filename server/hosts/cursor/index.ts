import { defineHost, type HostDefinition } from '../contract/host.ts';
import { files } from './files.ts';
import { hooks } from './hooks.ts';
import { install } from './install.ts';
import { layout, tolerance } from './layout.ts';
import { offers } from './offers.ts';
import { servers } from './servers.ts';
import { wire } from './wire.ts';

export const host: HostDefinition = defineHost({
  wire,
  files,
  hooks,
  install,
  port: async () => (await import('./port.ts')).port,
  layout,
  tolerance,
  offers,
  servers,
});
