import { deepStrictEqual, match, ok, strictEqual } from 'node:assert';
import { once } from 'node:events';
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { type ProcessOptions, runProcess, startPipedProcess } from '../../server/base/processes/runner.ts';
import { scratchFolder } from '../support/project.ts';
import { isolatedEnvironment } from '../support/server.ts';
import { cloneAlone } from './colleague.ts';
import { checkNotices } from './tarball.ts';

const limits = { mebibytes: 70, packages: 25 };
const bin = 'node_modules/.bin/agent-bundle';
type Place = Pick<ProcessOptions, 'cwd' | 'env'>;

async function run(place: Place, command: string, ...args: string[]) {
  const { exitCode, stdout, stderr } = await runProcess({ ...place, command, args, timeoutMs: 900_000 });
  strictEqual(exitCode, 0, `\`${command} ${args.join(' ')}\` failed in ${place.cwd}:\n${stdout}${stderr}`);
  return stdout;
}

/** Space on disk, as `du` counts it. */
function measure(modules: string) {
  const paths = readdirSync(modules, { recursive: true, encoding: 'utf8' });
  const bytes = paths.reduce((sum, path) => sum + lstatSync(join(modules, path)).blocks * 512, 0);
  const { packages } = JSON.parse(readFileSync(join(modules, '.package-lock.json'), 'utf8'));
  return { mebibytes: bytes / 2 ** 20, packages: Object.keys(packages).length };
}

async function tryCommands(place: Place) {
  const json = async (...args: string[]) => JSON.parse(await run(place, bin, ...args, '--json'));
  deepStrictEqual((await json('build')).diagnostics, []);
  match(readFileSync(join(place.cwd, 'artifact/THIRD_PARTY_NOTICES.txt'), 'utf8'), /^zod \d/m);
  const { invocation } = await json('invoke', 'tool:prose/count_words', '--input', '{"text": "one two"}');
  deepStrictEqual(invocation.result, { words: 2 });
  const { results } = await json('check');
  ok(results.length >= 2, 'The fixtures did not run.');
  deepStrictEqual(new Set(results.map(({ status }: { status: string }) => status)), new Set(['passed']));
}

async function tryDevServer(place: Place) {
  const dev = startPipedProcess({ ...place, command: bin, args: ['dev', '--port', '0', '--no-open'] });
  try {
    ok(dev.stdout && dev.stderr);
    let errors = '';
    dev.stderr.on('data', (chunk) => {
      errors += chunk;
    });
    const printed = once(createInterface(dev.stdout), 'line', { signal: AbortSignal.timeout(120_000) });
    const [line] = await Promise.race([printed, dev.ended.then(() => [`It ended: ${errors}`])]);
    match(line, /^Workbench +http:/);
    const seen = JSON.parse(await run(place, 'node', 'scripts/consumer.js'));
    deepStrictEqual(seen, {
      overHttp: { words: 3 },
      inTest: { words: 1 },
      page: [200, 200],
      absent: 'DEV_SERVER_NOT_RUNNING',
    });
  } finally {
    dev.stop();
    await dev.ended;
  }
  ok(!existsSync(join(place.cwd, '.agent-bundle/dev.lock')), '`dev` left its lock behind.');
}

/**
 * Installs the package from `source` outside the checkout, starts a plugin with it, and uses a clone of that.
 * Checking types is slow, and gives the same result on each Node.
 */
export async function tryAsNewcomer(node: string, source: string, { checksTypes }: { checksTypes: boolean }) {
  const folder = scratchFolder();
  const isolated = isolatedEnvironment();
  const env = { ...isolated.env, PATH: [dirname(node), '/usr/bin', '/bin'].join(delimiter) };
  // npm alone gets the real environment, which says where the registry is.
  const npmEnv = { ...process.env, PATH: [dirname(node), process.env.PATH].join(delimiter) };
  const npm = (cwd: string, ...args: string[]) => run({ cwd, env: npmEnv }, 'npm', ...args);
  const install = ['install', '--no-audit', '--no-fund', '--prefer-offline'];
  try {
    const tools = { cwd: folder.path('tools'), env };
    folder.write({ 'tools/package.json': '{}' });
    await npm(tools.cwd, ...install, source);
    const size = measure(folder.path('tools/node_modules'));
    const figures = `${size.mebibytes.toFixed(1)} MiB in ${size.packages} packages`;
    ok(size.mebibytes <= limits.mebibytes && size.packages <= limits.packages, `The install is ${figures}.`);
    checkNotices(folder.path('tools/node_modules/agent-bundle'));
    await run(tools, 'node', '-e', "require('@lydell/node-pty')");

    const first = folder.path('first/My Plugin');
    await run(tools, bin, 'init', first);
    await npm(first, ...install);
    const project = { cwd: cloneAlone(first, folder.path('My Plugin')), env };
    rmSync(tools.cwd, { recursive: true });
    await npm(project.cwd, 'ci', ...install.slice(1));
    if (checksTypes) await npm(project.cwd, 'run', 'typecheck');
    await tryCommands(project);

    folder.write({ 'My Plugin/scripts/consumer.ts': readFileSync(new URL('consumer.ts', import.meta.url)) });
    // No `skipLibCheck`: a declaration that needs a package that we bundle would silently become `any`.
    const strictly = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--types', 'node'];
    await run(
      project,
      'node_modules/.bin/tsc',
      ...strictly,
      checksTypes ? '--skipDefaultLibCheck' : '--noCheck',
      'scripts/consumer.ts',
    );
    await tryDevServer(project);
    const version = (await run(project, 'node', '--version')).trim();
    console.log(
      `Node ${version}, from ${source.startsWith('git+') ? 'git' : 'the tarball'}: works, ${figures}.`,
    );
  } finally {
    folder.remove();
    isolated.home.remove();
  }
}
