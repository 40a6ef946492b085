import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile, configSource } from '../../support/build.ts';
import { packageAt } from './whole-project.ts';

/** A file with these bytes at these offsets, followed by the strings of a symbol table. */
function binary(parts: Record<number, string>, ...strings: string[]) {
  const header = Buffer.alloc(128);
  for (const [offset, hex] of Object.entries(parts)) header.write(hex, Number(offset), 'hex');
  return Buffer.concat([header, Buffer.from(`${strings.join('\0')}\0`)]);
}

const linux = (...strings: string[]) => binary({ 0: '7f454c460201', 18: '3e00' }, ...strings);
const addons = {
  'a.node': linux('libc.so.6'),
  'b.node': binary({ 0: '7f454c460201', 18: 'b700' }, 'libc.musl-aarch64.so.1'),
  'c.node': binary({ 0: 'cafebabe00000002', 8: '01000007', 28: '0100000c' }),
  'd.node': binary({ 0: '4d5a', 60: '40000000', 64: '504500006486' }),
};
const db = (fields = {}, files = {}) => packageAt('node_modules/db', '', fields, files);
const mac = (name: string) => packageAt(`node_modules/${name}`, '', { os: ['darwin'], cpu: ['arm64'] });
const withBuilds = db({
  optionalDependencies: { 'db-darwin-arm64': '*', 'db-linux-x64': '*', 'db-wasm32': '*' },
});
const addonFor = (name: string, addon: string, fields = {}) =>
  packageAt(`node_modules/${name}`, '', fields, { [addon]: addons[addon] });
const fetches = { scripts: { postinstall: 'node fetch.js' } };
const build = (files) => compile({ 'agent-bundle.config.ts': configSource("packages: ['db']"), ...files });

test.each([
  ['its addons', db({}, addons), 'darwin-arm64, darwin-x64, linux-arm64-musl, linux-x64-glibc, win32-x64'],
  ['its package.json too', db({ os: ['!darwin'], cpu: 'x64' }, addons), 'linux-x64-glibc, win32-x64'],
  [
    'an addon for one Node',
    db({}, { 'a.node': linux('libc.so.6', 'node_register_module_v115') }),
    'linux-x64-glibc-abi115',
  ],
  ['what it requires', { ...db({ dependencies: { mac: '*' } }, addons), ...mac('mac') }, 'darwin-arm64'],
  [
    'its only build',
    { ...db({ optionalDependencies: { 'db-darwin-arm64': '*' } }), ...mac('db-darwin-arm64') },
    'darwin-arm64',
  ],
  ['the builds that are installed', { ...withBuilds, ...mac('db-darwin-arm64') }, 'darwin-arm64'],
  [
    'no library without its addon',
    { ...withBuilds, ...mac('db-darwin-arm64'), ...addonFor('db-linux-x64', 'a.node') },
    'linux-x64-glibc',
  ],
  ['no helper program for another system', db(fetches, { 'copy.exe': addons['d.node'] }), undefined],
  [
    'no optional helper',
    { ...db({ optionalDependencies: { fsevents: '*' } }), ...mac('fsevents') },
    undefined,
  ],
  [
    'nothing, with a build for WebAssembly',
    {
      ...withBuilds,
      ...mac('db-darwin-arm64'),
      ...packageAt('node_modules/db-wasm32', '', { cpu: ['wasm32'] }),
    },
    undefined,
  ],
])("a package's systems follow from %s", async (_name, files, expected) => {
  const { plugin, diagnostics } = await build(files);
  expect(diagnostics).toEqual([]);
  const systems = plugin?.manifest.runtime.systems;
  expect(systems?.map(({ name }) => name).join(', ')).toBe(expected);
});

test('a program that an install script fetched limits the systems', async () => {
  const program = readFileSync(process.execPath).subarray(0, 4096);
  const { plugin } = await build(db(fetches, { 'bin/db': program }));
  expect(plugin?.manifest.runtime.systems).toMatchObject([{ os: process.platform, cpu: process.arch }]);
});

test.each([
  [
    {
      ...withBuilds,
      ...addonFor('db-darwin-arm64', 'c.node', { optionalDependencies: { 'lib-darwin-arm64': '1' } }),
    },
    /db-darwin-arm64 needs lib-darwin-arm64/,
  ],
  [withBuilds, /none of them is installed/],
  [
    { ...db({ os: ['linux'], dependencies: { mac: '*' } }), ...mac('mac') },
    /mac runs on darwin-arm64, and .* on linux/,
  ],
])('a plugin that would not run where it says is not built', async (files, message) => {
  expect((await build(files)).diagnostics).toMatchObject([
    { code: 'AB4707', message: expect.stringMatching(message) },
  ]);
});
