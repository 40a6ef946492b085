import { defineHost, type HostDefinition } from '../contract/host.ts';
import { documents } from './documents.ts';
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
  observedVersion: '0.177.3',
  // A shared daemon would outlive the terminal and miss its variables.
  terminal: { command: install.executable, args: ['--no-daemon'] },
  runs: async () => (await import('./driver.ts')).driver,
  trials: async () => (await import('./trial.ts')).trials,
  rehearsal: async () => (await import('./rehearsal.ts')).rehearsal,
  scenarios: async () => (await import('./scenarios.ts')).scenarios,
  port: async () => (await import('./port.ts')).port,
  layout,
  tolerance,
  documents,
  offers,
  servers,
});
