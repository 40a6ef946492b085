import { isObject } from '../base/json.ts';

type Rewrite = (args: unknown[]) => unknown[];

function rewriteArguments(module: object, names: readonly string[], rewrite: Rewrite): void {
  for (const name of names) {
    const proxy = new Proxy(Reflect.get(module, name), {
      apply: (target, self, args) => Reflect.apply(target, self, rewrite(args)),
    });
    Reflect.set(module, name, proxy);
  }
}

const descriptorToStderr: Rewrite = ([file, ...rest]) => [file === 1 ? 2 : file, ...rest];

const childToStderr: Rewrite = (args) =>
  args.map((options) => {
    if (!isObject(options)) return options;
    const stdio = options.stdio === 'inherit' ? ['inherit', 'inherit', 'inherit'] : options.stdio;
    if (!Array.isArray(stdio)) return options;
    // A child that inherited stdin would eat the protocol's input.
    const inherited = ['ignore', 2];
    const diverted = stdio.map((entry, fd) =>
      entry === 'inherit' || entry === fd ? (inherited[fd] ?? entry) : entry,
    );
    return { ...options, stdio: diverted };
  });

/** Sends what this process writes to stdout to stderr. A module that has imported `node:fs` already is not affected. */
export function divertWrites(): void {
  Object.defineProperty(process, 'stdout', {
    configurable: true,
    enumerable: true,
    get: () => process.stderr,
  });
  rewriteArguments(
    process.getBuiltinModule('node:fs'),
    [
      'write',
      'writeSync',
      'writev',
      'writevSync',
      'writeFile',
      'writeFileSync',
      'appendFile',
      'appendFileSync',
    ],
    descriptorToStderr,
  );
}

/** Does the same for the processes that it starts. It stands apart because `node:child_process` is slow to load. */
export function divertChildren(): void {
  const children = process.getBuiltinModule('node:child_process');
  rewriteArguments(children, ['spawnSync', 'execSync', 'execFileSync'], childToStderr);
  // Both `spawn` and `fork` end here, and `fork` inherits by default.
  rewriteArguments(children.ChildProcess.prototype, ['spawn'], childToStderr);
  process.getBuiltinModule('node:module').syncBuiltinESMExports();
}

/**
 * Keeps stdout for a protocol, and sends whatever else is written there to stderr.
 * Node cannot move a descriptor, so each way of reaching descriptor 1 is diverted.
 */
export function reserveStdout(): NodeJS.WriteStream {
  const { stdout } = process;
  divertWrites();
  divertChildren();
  return stdout;
}
