// The artifact's install.mjs. It is bundled into one file that needs nothing but Node.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { InstallResult } from '../../../generated/types.ts';
import { diagnostic, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { failureDiagnostic } from '../../base/diagnostics/failure.ts';
import { cursorInstall as host } from '../../hosts/cursor/install.ts';
import { readArtifact } from '../../plugin/artifact/artifact.ts';
import { openBundle } from './bundle.ts';
import { installCopy, uninstallCopy } from './copy.ts';
import { withHostLock } from './lock.ts';
import { summarize } from './summary.ts';

const usage = `Copies this plugin into ${host.label}'s local plugins.

  node install.mjs [--replace] [--force] [--json]
  node install.mjs --uninstall [--force] [--json]`;

const flag = { type: 'boolean', default: false } as const;
const options = { replace: flag, uninstall: flag, force: flag, json: flag, help: { ...flag, short: 'h' } };
let flags: Partial<Record<keyof typeof options, boolean>> | undefined;

async function act({ uninstall, force = false, replace }: NonNullable<typeof flags>): Promise<InstallResult> {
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

try {
  flags = parseArgs({ options }).values;
  if (flags.help) console.log(usage);
  else {
    const result = await act(flags);
    console.log(flags.json ? JSON.stringify(result, null, 2) : summarize(result, host.label));
  }
} catch (error) {
  const found = flags ? failureDiagnostic(error) : diagnostic('AB1000', errorMessage(error));
  if (process.argv.includes('--json')) console.log(JSON.stringify({ diagnostics: [found] }, null, 2));
  else console.error(`error ${found.code} ${found.message}\n  Fix: ${found.recovery}`);
  process.exitCode = flags ? 1 : 2;
}
