import type {
  BundleIdentity,
  HookTrust,
  Host,
  InstallPlace,
  InstallScope,
  JsonObject,
  Target,
} from '../../../generated/types.ts';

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
  readonly dev: DevInstallFacts;
  home(env: Environment): string;
  /** Its section of INSTALL.md, in Markdown. */
  instructions(plugin: BundleIdentity): string;
}

/** A host that loads whatever stands in one folder. */
export interface CopyInstall extends InstallFacts {
  readonly method: 'copy';
  pluginsFolder(env: Environment): string;
  /** It takes a folder for a plugin if that has one of these. Not read from `layout`, which install.mjs lacks. */
  readonly pluginFiles: readonly string[];
}

/** What a host has on record about one marketplace. */
export interface Registration {
  /** The marketplace's folder or address. Absent when the host does not know it. */
  readonly source?: string;
  readonly plugins: readonly (InstallPlace & { readonly id: string })[];
}

/** For the plugin, its servers, and all hooks: how to turn it on, when a setting has it off. */
export interface Switches {
  readonly plugin?: string;
  readonly hooks?: string;
  /** By the name of each of its MCP servers that is off. */
  readonly servers?: ReadonlyMap<string, string>;
}

/** A host's own command. */
export interface HostProgram {
  readonly executable: string;
  /** The variable that moves its home. */
  readonly homeVariable: string;
}

/** A host that installs from a marketplace, with its own command. */
export interface MarketplaceInstall extends InstallFacts, HostProgram {
  readonly method: 'marketplace';
  /** Read from the host's files, since its command writes to its home even when it only lists. */
  registration(marketplace: string, env: Environment): Registration;
  switches(id: string, env: Environment, projectRoot: string): Switches;
  /**
   * For a host that runs a plugin's hooks only after the user has reviewed them. It gives `disabled` when a hook is
   * turned off, and undefined when the host lists no hook of that plugin.
   */
  hookTrust?(question: TrustQuestion): Promise<HookTrust | 'disabled' | undefined>;
  /** Where it keeps a folder of copies for each marketplace. */
  cacheFolder(env: Environment): string;
  /** What it adds to its copy of a plugin. */
  readonly generatedFolders?: readonly string[];
  /** The folder that it runs an installed plugin from. */
  runsFrom(plugin: BundleIdentity, source: string, env: Environment): string;
  /** Each of these gives the arguments of the commands to run, in order. */
  addMarketplace(folder: string, scope: InstallScope, movedName?: string): string[][];
  removeMarketplace(name: string): string[][];
  addPlugin(id: string, scope: InstallScope, refresh: boolean): string[][];
  removePlugin(id: string, scope: InstallScope): string[][];
  /** For a host whose projects name marketplaces in settings that they share, and in local ones. */
  readonly projects?: {
    /** Names the folder as these scopes of the project need it, with no path of this machine in what is shared. */
    declare(marketplace: string, folder: string, projectRoot: string, scopes: readonly InstallScope[]): void;
    unshare(marketplace: string, projectRoot: string): void;
  };
  /** For a host whose command can turn a plugin of the user scope off and on. */
  readonly switching?: {
    isOn(id: string, env: Environment): boolean | undefined;
    turn(id: string, on: boolean): string[][];
  };
}

export type HostInstall = CopyInstall | MarketplaceInstall;

/** An install whose hooks a host is asked about. */
export interface TrustQuestion {
  readonly id: string;
  /** The host's copy of it. */
  readonly path: string;
  readonly hasHooks?: boolean;
  /** Of its files. With it, an answer is kept until they or the host's trust change. */
  readonly digest?: string;
  readonly home: string;
  readonly env: Environment;
  /** Undefined when the host is not on PATH. */
  readonly command: string | undefined;
}

export interface DevInstallFacts {
  /** Whether a change to any installed file takes away the trust in the plugin's hooks. */
  readonly trustsFiles?: boolean;
  /** Whether a running host reads the project's own folder, and no copy of it. */
  readonly readsSource?: boolean;
  /** The entry with which its marketplace file lists the plugin in the same folder. */
  readonly ownFolder?: JsonObject;
  /** Gives a running host the changed source. False when there is none to ask. */
  refreshRunning?(home: string, source: string, pluginName: string): Promise<boolean>;
  /** What the user must do once the installed files have changed. */
  action(change: { readonly refreshed: boolean; readonly hasHooks: boolean }): string | undefined;
}
