// The artifact's install.mjs. It is bundled into one file that needs nothing but Node.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { InstallResult } from '../../../generated/types.ts';
import { diagnostic, errorMessage, failureDiagnostic } from '../../base/diagnostics/diagnostic.ts';
import type { CopyInstall } from '../../hosts/contract/install.ts';
import { readArtifact } from '../../plugin/artifact/artifact.ts';
import { openBundle } from './bundle.ts';
import { installCopy, uninstallCopy } from './copy.ts';
import { withHostLock } from './lock.ts';
import { summarize } from './summary.ts';

const usage = (label: string): string => `Copies this plugin into ${label}'s local plugins.

  node install.mjs [--replace] [--force] [--json]
  node install.mjs --uninstall [--force] [--json]`;

const flag = { type: 'boolean', default: false } as const;
const options = { replace: flag, uninstall: flag, force: flag, json: flag, help: { ...flag, short: 'h' } };
type Flags = Partial<Record<keyof typeof options, boolean>>;

async function act(host: CopyInstall, { uninstall, force = false, replace }: Flags): Promise<InstallResult> {
  const { env } = process;
  const root = fileURLToPath(new URL('.', import.meta.url));
  if (uninstall) {
    const remove = (): InstallResult =>
      uninstallCopy(host, readArtifact(root).manifest.application.name, env, force);
    return existsSync(host.home(env)) ? withHostLock(host, env, remove) : remove();
  }
  const bundle = openBundle(root, host);
  return withHostLock(host, env, () => installCopy(host, bundle, env, { replace, force }));
}

export async function runInstaller(host: CopyInstall): Promise<void> {
  let flags: Flags | undefined;
  try {
    flags = parseArgs({ options }).values;
    if (flags.help) console.log(usage(host.label));
    else {
      const result = await act(host, flags);
      console.log(flags.json ? JSON.stringify(result, null, 2) : summarize(result, host.label));
    }
  } catch (error) {
    const found = flags ? failureDiagnostic(error) : diagnostic('AB1000', errorMessage(error));
    if (process.argv.includes('--json')) console.log(JSON.stringify({ diagnostics: [found] }, null, 2));
    else console.error(`error ${found.code} ${found.message}\n  Fix: ${found.recovery}`);
    process.exitCode = flags ? 1 : 2;
  }
}
