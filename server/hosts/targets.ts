import type { Host, Manifest, Target } from '../../generated/types.ts';

export const allTargets: readonly Target[] = ['claude', 'codex', 'cursor', 'portable'];
export const defaultTargets: readonly Target[] = ['claude', 'codex', 'cursor'];

export function hasTarget({ projections }: Manifest, target: Target): boolean {
  return projections.some(({ host }) => host === target);
}

export const portableManifest = 'plugin.json';

/** What a sentence calls each host. */
export const hostNames: Readonly<Record<Host, string>> = {
  claude: 'Claude Code',
  codex: 'Codex',
  cursor: 'Cursor',
};

/** Where two targets share a folder, `host` reads `document` of `target` in place of its own, and runs no hooks. */
export const overrides: readonly {
  readonly target: Target;
  readonly host: Host;
  readonly document: string;
}[] = [{ target: 'portable', host: 'codex', document: portableManifest }];
