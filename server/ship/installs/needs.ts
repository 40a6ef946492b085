import which from 'which';
import type { Diagnostic, Host, Manifest, Need } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import type { Environment } from '../../hosts/contract/install.ts';
import { wireOf } from '../../hosts/wire/index.ts';
import { needsOf } from '../../plugin/needs.ts';

/** What the plugin needs, in one host or in any, and whether `env` has it. No value is read out. */
export function findNeeds({ userConfig, executables }: Manifest, env: Environment, host?: Host): Need[] {
  const servers = executables.mcpServers.filter(
    ({ hosts, asWritten }) => !asWritten && (!host || hosts.includes(host)),
  );
  const isThere = ({ kind, name }: Need): unknown =>
    kind === 'program'
      ? which.sync(name, { path: env.PATH ?? env.Path ?? '', nothrow: true })
      : env[name]?.trim();
  return needsOf(userConfig, servers).map((need) => ({ ...need, found: Boolean(isThere(need)) }));
}

/** What is lacking for the plugin in a host. One that saves options may have them, which only it knows. */
export function unmetNeeds(manifest: Manifest, env: Environment, host: Host): Diagnostic[] {
  const { label, savedOptions } = wireOf(host);
  return findNeeds(manifest, env, host)
    .filter(({ required, found }) => required && !found)
    .map(({ kind, name, description }) => {
      const lack = kind === 'program' ? 'is not on PATH' : 'is not set';
      const message = `In ${label}, ${manifest.application.name} needs ${name}, which ${lack} here. ${description}`;
      if (kind !== 'option' || !savedOptions) return diagnostic('AB4053', message, { hosts: [host] });
      const recovery = `Unless you have done so, run ${savedOptions.command} in ${label}, or set the variable.`;
      return diagnostic('AB4053', message, { hosts: [host], severity: 'info', recovery });
    });
}
