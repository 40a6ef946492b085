import type { ArtifactFile } from '../../../generated/types.ts';
import { sha256 } from '../../base/files/digest.ts';

export const manifestName = 'agent-bundle.manifest.json';

/** A file of an artifact that is not on disk yet. */
export interface EmittedFile {
  readonly path: string;
  readonly content: Buffer;
  readonly sha256: string;
  readonly kind: ArtifactFile['kind'];
  readonly executable?: boolean;
  /** Git ignores it. It is here only because a run may need it. */
  readonly ignored?: boolean;
  /** Makes it a link to this folder, which is too large to copy. */
  readonly linksTo?: string;
  /** The licence notices of the packages that are bundled into it. */
  readonly notices?: readonly string[];
  /** The files from outside the project that are bundled into it and are of no installed package, by absolute path. */
  readonly outsideInputs?: readonly string[];
  /** The project files that it derives from. */
  readonly sourceInputs: readonly string[];
}

export function emitText(
  path: string,
  text: string,
  sourceInputs: readonly string[],
  kind: EmittedFile['kind'] = 'generated',
): EmittedFile {
  const content = Buffer.from(text);
  return { path, content, sha256: sha256(content), kind, sourceInputs };
}

export function emitJson(path: string, value: unknown, sourceInputs: readonly string[]): EmittedFile {
  return emitText(path, `${JSON.stringify(value, null, 2)}\n`, sourceInputs);
}
