import type { Host, JsonObject } from '../../generated/types.ts';

interface DevInstallFacts {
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

export const devInstallFacts: Readonly<Record<Host, DevInstallFacts>> = {
  claude: {
    readsSource: true,
    ownFolder: { source: './' },
    action: () => 'Run /reload-plugins in each Claude Code session that is already open.',
  },
  codex: {
    trustsFiles: true,
    ownFolder: { source: { source: 'local', path: './' } },
    refreshRunning: async (...args) => (await import('./codex/app-server.ts')).refreshAppServer(...args),
    action({ refreshed, hasHooks }) {
      const restart = `Restart each open Codex terminal${refreshed ? ' that runs with --no-daemon' : ''}.`;
      const trust =
        'If Codex says "Hooks need review" as it starts, the hooks stay off until you trust them.';
      return hasHooks ? `${restart} ${trust}` : restart;
    },
  },
  cursor: { action: () => 'Reload the Cursor window.' },
};
