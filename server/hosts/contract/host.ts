import type { Host } from '../../../generated/types.ts';
import type { DocumentRules } from './documents.ts';
import type { HookRules } from './hooks.ts';
import type { HostInstall } from './install.ts';
import type { HostOffers } from './offers.ts';
import type { HostFiles, HostLayout, Tolerance } from './plugin.ts';
import type { PortRules } from './port.ts';
import type { RehearsalHost } from './rehearsal.ts';
import type { Driver, TrialHost } from './runs.ts';
import type { ScenarioRules } from './scenarios.ts';
import type { ServerRules } from './servers.ts';
import type { Wire } from './wire.ts';

/** All that the product knows of one host. */
export interface HostDefinition {
  readonly id: Host;
  readonly label: string;
  /** What a button or a column calls it. */
  readonly shortLabel: string;
  /** The release that tests hold these tables against. */
  readonly observedVersion?: string;
  /** Whether there is one. If not, a failure that the tables predict is a warning. */
  readonly isObserved: boolean;
  readonly wire: Wire;
  readonly layout: HostLayout;
  readonly files: HostFiles;
  readonly tolerance: Tolerance;
  /** Absent where that has not been observed. */
  readonly documents?: DocumentRules;
  readonly offers: HostOffers;
  readonly hooks: HookRules;
  readonly servers: ServerRules;
  readonly install?: HostInstall;
  /** How the Workbench starts it. The user can add only a prompt. */
  readonly terminal?: { readonly command: string; readonly args: readonly string[] };
  /** Loads what runs it headless. */
  readonly runs?: () => Promise<Driver>;
  /** Loads what sets it up for an eval. */
  readonly trials?: () => Promise<TrialHost>;
  /** Loads what puts it behind a scripted model. */
  readonly rehearsal?: () => Promise<RehearsalHost>;
  /** Loads what plays scenarios and fixtures on it. */
  readonly scenarios?: () => Promise<ScenarioRules>;
  /** Loads what adds its files to another host's plugin. */
  readonly port?: () => Promise<PortRules>;
}

/** The id and the label come from `wire`, since hooks need them too. */
export function defineHost(
  parts: Omit<HostDefinition, 'id' | 'label' | 'shortLabel' | 'isObserved'> & {
    readonly shortLabel?: string;
  },
): HostDefinition {
  const { id, label } = parts.wire;
  return { id, label, shortLabel: label, isObserved: parts.observedVersion !== undefined, ...parts };
}
