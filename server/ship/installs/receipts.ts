import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { BundleIdentity, InstallReceipt } from '../../../generated/types.ts';
import { validateInstallReceipt } from '../../../generated/validators/install-receipt.ts';
import { DiagnosticError, errorMessage } from '../../base/diagnostics/diagnostic.ts';
import { schemaErrors } from '../../base/diagnostics/schema-errors.ts';
import type { Environment, HostInstall } from '../../hosts/contract/install.ts';
import type { Bundle } from './bundle.ts';

/** What a development install goes by where it must not take the place of an ordinary one. */
export function devName(name: string): string {
  return `${name}-dev-install`;
}

export function receiptName({ name, marketplace }: BundleIdentity): string {
  return marketplace === devName(name) ? marketplace : name;
}

/** The receipts of one host. They stand in its home, so that each home has its own and they go with it. */
export class Receipts {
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
    if (!existsSync(path)) return undefined;
    try {
      const receipt: unknown = JSON.parse(new TextDecoder().decode(readFileSync(path)));
      if (validateInstallReceipt(receipt)) return receipt;
      throw new Error(schemaErrors(validateInstallReceipt.errors)[0]?.message);
    } catch (error) {
      throw new DiagnosticError('AB7007', `The receipt ${path} cannot be used: ${errorMessage(error)}`);
    }
  }

  write(
    { plugin, root, digest, files }: Bundle,
    rest: Pick<InstallReceipt, 'places' | 'addedMarketplace'>,
  ): void {
    const pausedPlugin = this.read(receiptName(plugin))?.pausedPlugin;
    this.save({
      receiptVersion: 1,
      host: this.#host.host,
      plugin,
      source: root,
      digest,
      files,
      pausedPlugin,
      ...rest,
    });
  }

  save(receipt: InstallReceipt): void {
    const path = this.#path(receiptName(receipt.plugin));
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, `${JSON.stringify(receipt, null, 2)}\n`);
  }

  remove(name: string): void {
    rmSync(this.#path(name), { force: true });
  }

  #path(name: string): string {
    return join(this.#folder, `${name}.json`);
  }
}
