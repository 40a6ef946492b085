import type { System } from '../../../../plugin/artifact/systems.ts';

const elfCpus: Readonly<Record<number, string>> = {
  3: 'ia32',
  21: 'ppc64',
  22: 's390x',
  40: 'arm',
  62: 'x64',
  183: 'arm64',
  243: 'riscv64',
  258: 'loong64',
};
const machCpus: Readonly<Record<number, string>> = { 16777223: 'x64', 16777228: 'arm64' };
const windowsCpus: Readonly<Record<number, string>> = { 332: 'ia32', 34404: 'x64', 43620: 'arm64' };

function elfSystem(content: Buffer, path: string): System {
  const cpu = elfCpus[content[5] === 2 ? content.readUInt16BE(18) : content.readUInt16LE(18)];
  if (content[7] === 9) return { os: 'freebsd', cpu };
  // Each library that it needs is named between two zero bytes. Android's libc has the same name as musl.
  const needs = (library: string): boolean => content.includes(`\0${library}`);
  if (needs('libc.so.6\0')) return { os: 'linux', cpu, libc: 'glibc' };
  if (path.includes('android')) return { os: 'android', cpu };
  return { os: 'linux', cpu, ...((needs('libc.musl-') || needs('libc.so\0')) && { libc: 'musl' }) };
}

function headerSystems(content: Buffer, path: string): System[] {
  if (content.length < 64) return [];
  const magic = content.readUInt32BE(0);
  if (magic === 0x7f454c46) return [elfSystem(content, path)];
  if (magic === 0xcffaedfe) return [{ os: 'darwin', cpu: machCpus[content.readUInt32LE(4)] }];
  if (magic === 0xcafebabe) {
    // A universal binary, which lists its CPUs in entries of 20 bytes.
    const offsets = [8, 28, 48].slice(0, content.readUInt32BE(4));
    return offsets.map((offset) => ({ os: 'darwin', cpu: machCpus[content.readUInt32BE(offset)] }));
  }
  const header = content.readUInt32LE(60);
  const isWindows = magic >>> 16 === 0x4d5a && header + 6 <= content.length;
  return isWindows ? [{ os: 'win32', cpu: windowsCpus[content.readUInt16LE(header + 4)] }] : [];
}

/** An addon that does not use Node-API loads only in the major version of Node that it was built for. */
function abiOf(content: Buffer, path: string): string | undefined {
  const symbol = content.indexOf('node_register_module_v');
  if (symbol !== -1) return /\d+/.exec(content.toString('latin1', symbol + 22, symbol + 26))?.[0];
  if (content.includes('napi_') || !content.includes('node_module_register')) return undefined;
  // It holds no number that can be read. Unless its name gives one, it was built or fetched for this Node.
  return /(?:\babi|node-v)(\d+)/.exec(path)?.[1] ?? process.versions.modules;
}

/** The systems that can load an addon or run a program, by its own bytes. None for any other file. */
export function addonSystems(content: Buffer, path: string): System[] {
  const abi = path.endsWith('.node') ? abiOf(content, path) : undefined;
  return headerSystems(content, path)
    .filter(({ cpu }) => cpu !== undefined)
    .map((system) => ({ ...system, ...(abi && { abi }) }));
}
