import type { Loaded, OptionValue, RunHook } from '../../../generated/types.ts';
import type { Environment } from './install.ts';
import type { ModelApi, RequestPart } from './model.ts';
import type { HostRequest, RunSpec } from './runs.ts';

/** A plugin as a user asks for it: by its entry in a marketplace. */
export interface StagedPlugin {
  readonly name: string;
  /** The name that the marketplace gives itself. */
  readonly marketplace: string;
  readonly marketplaceRoot: string;
  /** The plugin's own folder, by which the host's complaints are told from those about others. */
  readonly root: string;
  /** The other entries of its marketplace that it depends on. */
  readonly dependencies?: readonly string[];
  /** What the user has set: in the host if it saves options, and else in these variables. */
  readonly options?: readonly {
    readonly key: string;
    readonly variable: string;
    readonly value: OptionValue;
  }[];
}

/** The folders of one start of a host. All are temporary. */
export interface Quarters {
  readonly home: string;
  readonly project: string;
  readonly modelUrl: string;
}

/** Installs plugins as a host starts, and learns what it made of them. */
export interface Watch {
  readonly spec: Pick<RunSpec, 'args' | 'prepare' | 'onMessage' | 'onStderr'>;
  /** Called each time that the model is asked. */
  asked(parts: readonly RequestPart[]): void;
  /** Resolves when a person could answer a question: a host may ask while its hooks are still deciding. */
  beforeAnswer?(request: HostRequest): Promise<void>;
  /** Asks the running host. The function that it gives tells of one plugin, once the host has quit. */
  ask(request: HostRequest, sessionId: string | undefined): Promise<(plugin: StagedPlugin) => Loaded>;
}

export interface RehearsalHost {
  readonly model: ModelApi;
  /** What it tries to reach by itself as it starts, whatever the plugin. */
  readonly ownAddresses: readonly string[];
  /** The user's variables that it needs in order to start. */
  readonly inherits: readonly string[];
  /** Whether it must use /tmp as its temporary folder, and have its home elsewhere. */
  readonly sharesTmp?: boolean;
  /** `refused` is a decision to stop something. A hook that the host stops it for, because it failed, has `failed`. */
  hookEnding(hook: RunHook): 'completed' | 'refused' | 'cancelled' | 'failed';
  /** Writes the least config that leads it to the scripted model, and gives the variables that it needs. */
  furnish(quarters: Quarters): Environment;
  /** Answers the question that it asks in a new folder. */
  trust(home: string, folder: string): void;
  watch(quarters: Quarters, plugins: readonly StagedPlugin[]): Watch;
}
