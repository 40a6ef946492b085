import type {
  Application,
  Config,
  Diagnostic,
  Epoch,
  Manifest,
  ProjectStatus,
} from '../../../generated/types.ts';

/** A built plugin on disk. Whatever runs a plugin reads this, and never the source. */
export interface Artifact {
  readonly root: string;
  readonly manifest: Manifest;
  readonly manifestDigest: string;
}

/** The `dev` block of the config that an epoch was built from. */
export type DevSettings = NonNullable<Config['dev']>;

export interface StoredEpoch extends Artifact {
  readonly epoch: Epoch;
  readonly dev: DevSettings;
}

/** Keeps an epoch on disk until it is released. Releasing twice does no harm. */
export interface EpochLease extends StoredEpoch {
  release(): void;
}

/** A project that is being built. */
export interface Project {
  readonly root: string;
  status(): ProjectStatus;
  application(): Application;
  /** The retained epochs, newest first. */
  epochs(): Epoch[];
  /** The newest epoch. Its files may go at any time, so reading them takes a lease. */
  active(): StoredEpoch | undefined;
  /** Leases the named epoch, or the active one. Undefined when there is no such epoch. */
  lease(epochId?: string): EpochLease | undefined;
  /** Resolves when a build that began after this call has ended, well or badly. */
  rebuild(paths?: readonly string[]): Promise<ProjectStatus>;
  /** Resolves when no build is running or due. */
  settled(): Promise<void>;
  /** Waits for the build of every save before this call. If that left an older epoch active, it gives the errors. */
  current(): Promise<Diagnostic[]>;
  close(): Promise<void>;
}

export interface RunnableLease extends Omit<EpochLease, 'epoch' | 'dev'> {
  readonly epoch: Pick<Epoch, 'id' | 'projectRevision'>;
}

/** What invocations need of a project. An artifact on disk can stand for one. */
export interface Published extends Pick<Project, 'root' | 'current'> {
  active(): Omit<RunnableLease, 'release'> | undefined;
  lease(epochId?: string): RunnableLease | undefined;
}
