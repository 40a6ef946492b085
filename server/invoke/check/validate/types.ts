import type { Diagnostic, Host } from '../../../../generated/types.ts';
import type { Artifact } from '../../../plugin/artifact/types.ts';

/** Finds mistakes that show only when the plugin's code runs. It leaves no process or file behind. */
export type RunRule = (
  artifact: Artifact,
  hosts: readonly Host[],
  signal: AbortSignal,
  /** Where the author's fixtures are. */
  projectRoot: string,
) => Promise<Diagnostic[]>;
