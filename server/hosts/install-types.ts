import type { BundleIdentity, Host, InstallPlace, InstallScope, Target } from '../../generated/types.ts';

/** Nothing here reads `process.env`, so that a caller can aim an install at any home. */
export type Environment = Readonly<Record<string, string | undefined>>;

interface InstallFacts {
  readonly host: Host;
  readonly label: string;
  /** The targets whose documents it can load. */
  readonly targets: readonly Target[];
  readonly scopes: readonly InstallScope[];
  /** What the user does in the host after an install. */
  readonly next: string;
  home(env: Environment): string;
  /** Its section of INSTALL.md, in Markdown. */
  instructions(plugin: BundleIdentity): string;
}

/** A host that loads whatever stands in one folder. */
export interface CopyInstall extends InstallFacts {
  readonly method: 'copy';
  pluginsFolder(env: Environment): string;
}

/** What a host has on record about one marketplace. */
export interface Registration {
  /** The marketplace's folder or address. Absent when the host does not know it. */
  readonly source?: string;
  readonly plugins: readonly (InstallPlace & { readonly id: string })[];
}

/** A host that installs from a marketplace, with its own command. */
export interface MarketplaceInstall extends InstallFacts {
  readonly method: 'marketplace';
  readonly executable: string;
  /** The variable that moves its home. */
  readonly homeVariable: string;
  /** Read from the host's files, since its command writes to its home even when it only lists. */
  registration(marketplace: string, env: Environment): Registration;
  /** The folder that it runs an installed plugin from. */
  runsFrom(plugin: BundleIdentity, source: string, env: Environment): string;
  /** Each of these gives the arguments of the commands to run, in order. */
  addMarketplace(folder: string, scope: InstallScope, movedName?: string): string[][];
  removeMarketplace(name: string, onlyFrom?: InstallScope): string[][];
  addPlugin(id: string, scope: InstallScope, refresh: boolean): string[][];
  removePlugin(id: string, scope: InstallScope): string[][];
  /** For a host whose command can turn a plugin of the user scope off and on. */
  readonly switching?: {
    isOn(id: string, env: Environment): boolean | undefined;
    turn(id: string, on: boolean): string[][];
  };
}

export type HostInstall = CopyInstall | MarketplaceInstall;
