import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { BundleIdentity, InstallReceipt } from '../../../generated/types.ts';
import { validateInstallReceipt } from '../../../generated/validators/install-receipt.ts';
import { jsonText } from '../../base/json.ts';
import { readStored } from '../../base/store/files.ts';
import { defineFormat } from '../../base/store/format.ts';
import type { Environment, HostInstall } from '../../hosts/contract/install.ts';
import type { Bundle } from './bundle.ts';

export const installReceiptFormat = defineFormat({
  version: 1,
  field: 'receiptVersion',
  validate: validateInstallReceipt,
});

/** What a development install goes by where it must not take the place of an ordinary one. */
export function devName(name: string): string {
  return `${name}-dev-install`;
}

export function receiptName({ name, marketplace }: BundleIdentity): string {
  return marketplace === devName(name) ? marketplace : name;
}

/** The install receipts of one host. They are kept in its home, so that they are deleted with it. */
export class InstallReceipts {
  readonly #host: HostInstall;
  readonly #folder: string;

  constructor(host: HostInstall, env: Environment) {
    this.#host = host;
    this.#folder = join(host.home(env), 'agent-bundle', 'receipts');
  }

  names(): string[] {
    const files = existsSync(this.#folder) ? readdirSync(this.#folder).sort() : [];
    return files.filter((file) => /^[a-z0-9-]+\.json$/.test(file)).map((file) => basename(file, '.json'));
  }

  read(name: string): InstallReceipt | undefined {
    const path = this.#path(name);
    return existsSync(path) ? readStored(installReceiptFormat, path, 'AB7007') : undefined;
  }

  /** That of the plugin which was installed from this folder. */
  from(source: string): InstallReceipt | undefined {
    const all = this.names().map((name) => this.read(name));
    return all.find((receipt) => receipt?.source === source);
  }

  write(
    { plugin, root, digest, files }: Bundle,
    rest: Pick<InstallReceipt, 'places' | 'addedMarketplace'>,
  ): void {
    const pausedPlugin = this.read(receiptName(plugin))?.pausedPlugin;
    const { host } = this.#host;
    this.save({ receiptVersion: 1, host, plugin, source: root, digest, files, pausedPlugin, ...rest });
  }

  save(receipt: InstallReceipt): void {
    const path = this.#path(receiptName(receipt.plugin));
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, jsonText(receipt));
  }

  remove(name: string): void {
    rmSync(this.#path(name), { force: true });
  }

  #path(name: string): string {
    return join(this.#folder, `${name}.json`);
  }
}
