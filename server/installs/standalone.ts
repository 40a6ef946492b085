// The artifact's install.mjs. It is bundled into one file that needs nothing but Node.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { InstallResult } from '../../generated/types.ts';
import { diagnostic, errorMessage } from '../diagnostics/diagnostic.ts';
import { failureDiagnostic } from '../diagnostics/failure.ts';
import { cursorInstall as host } from '../hosts/cursor/install.ts';
import { readArtifact } from './artifact.ts';
import { openBundle } from './bundle.ts';
import { installCopy, uninstallCopy } from './copy.ts';
import { summarize } from './summary.ts';

const usage = `Copies this plugin into ${host.label}'s local plugins.

  node install.mjs [--replace] [--json]
  node install.mjs --uninstall [--force] [--json]`;

const flag = { type: 'boolean', default: false } as const;
const options = { replace: flag, uninstall: flag, force: flag, json: flag, help: { ...flag, short: 'h' } };
let flags: Partial<Record<keyof typeof options, boolean>> | undefined;

function act({ uninstall, force = false, replace = false }: NonNullable<typeof flags>): InstallResult {
  const root = fileURLToPath(new URL('.', import.meta.url));
  if (uninstall) return uninstallCopy(host, readArtifact(root).manifest.application.name, process.env, force);
  return installCopy(host, openBundle(root, host), process.env, replace);
}

try {
  flags = parseArgs({ options }).values;
  if (flags.help) console.log(usage);
  else console.log(flags.json ? JSON.stringify(act(flags), null, 2) : summarize(act(flags), host.label));
} catch (error) {
  const found = flags ? failureDiagnostic(error) : diagnostic('AB1000', errorMessage(error));
  if (process.argv.includes('--json')) console.log(JSON.stringify({ diagnostics: [found] }, null, 2));
  else console.error(`error ${found.code} ${found.message}\n  Fix: ${found.recovery}`);
  process.exitCode = flags ? 1 : 2;
}
