import type { Manifest, System as NamedSystem } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';
import { fields } from '../../base/json.ts';

export type System = Omit<NamedSystem, 'name'>;

/** Such as `linux-x64-glibc`. Empty for a system that any machine is. */
export function systemName({ os, cpu, libc, abi }: System): string {
  return [os, cpu, libc, abi && `abi${abi}`].filter(Boolean).join('-');
}

export const systemNames = (systems: readonly System[]): string => systems.map(systemName).join(', ');

/** The machines that are of both kinds. Undefined when there are none. */
export function commonSystem(one: System, other: System): System | undefined {
  const common: System = {};
  for (const field of ['os', 'cpu', 'libc', 'abi'] as const) {
    const value = one[field] ?? other[field];
    if (value !== (other[field] ?? value)) return undefined;
    if (value !== undefined) common[field] = value;
  }
  // Only Linux has a choice of libc.
  if (common.os && common.os !== 'linux') delete common.libc;
  return common;
}

function thisSystem(): System {
  const { platform: os, arch: cpu, versions, report } = process;
  if (os !== 'linux') return { os, cpu, abi: versions.modules };
  // Otherwise the report looks up the name of each open socket's peer.
  Object.assign(report, { excludeNetwork: true });
  const { glibcVersionRuntime } = fields(fields(report.getReport()).header);
  return { os, cpu, libc: glibcVersionRuntime ? 'glibc' : 'musl', abi: versions.modules };
}

/** Throws unless this machine can load the plugin's whole packages. */
export function requireSystem({ application, runtime: { systems } }: Manifest): void {
  if (!systems) return;
  const here = thisSystem();
  if (systems.some((system) => commonSystem(system, here))) return;
  const anyNode = { ...here, abi: undefined };
  const isNodeAtFault = systems.some((system) => commonSystem(system, anyNode));
  const message = `${application.name} runs on ${systemNames(systems)}, and this machine is ${systemName(isNodeAtFault ? here : anyNode)}.`;
  const recovery = 'Use the major version of Node that it was built with, or build it again with this one.';
  throw new DiagnosticError('AB7010', message, isNodeAtFault ? { recovery } : {});
}
