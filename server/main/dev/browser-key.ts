import type { BrowserKeyFile } from '../../../generated/types.ts';
import { validateBrowserKeyFile } from '../../../generated/validators/browser-key-file.ts';
import { workPath } from '../../base/files/work-directory.ts';
import { createSecret } from '../../base/net/access.ts';
import { tryReadStored, writePrivateFile } from '../../base/store/files.ts';
import { defineFormat } from '../../base/store/format.ts';

export const browserKeyFormat = defineFormat({ version: 1, validate: validateBrowserKeyFile });
const fileName = 'browser-key.json';

export function saveBrowserKey(projectRoot: string, browserKey: string): void {
  const file: BrowserKeyFile = { version: 1, browserKey };
  writePrivateFile(projectRoot, fileName, `${JSON.stringify(file)}\n`);
}

/** The key that admitted browsers hold. It is kept on disk so that an open page outlives a restart. */
export function loadBrowserKey(projectRoot: string): string {
  const file = tryReadStored(browserKeyFormat, workPath(projectRoot, fileName));
  if (file) return file.browserKey;
  const browserKey = createSecret();
  saveBrowserKey(projectRoot, browserKey);
  return browserKey;
}
