import { posix } from 'node:path';
import type { DiagnosticCode } from '../../../../generated/codes.ts';
import type { Diagnostic, McpLaunch } from '../../../../generated/types.ts';
import { type DiagnosticDetail, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { getHost } from '../../../hosts/index.ts';
import { labelOf } from '../../../hosts/wire/index.ts';
import type { HostView, Rule } from '../../layout/types.ts';
import { type DeclaredServer, declaredServers } from '../../servers/read.ts';
import { expand } from '../../servers/start.ts';
import { locate } from '../locate.ts';

type Report = (code: DiagnosticCode, key: string, message: string, detail?: DiagnosticDetail) => void;

const root = '<plugin>';
const folders = { root, data: '<data>', project: '<project>', home: '<home>' };
const rootVariable = /\$\{(?:[A-Z]+_)?PLUGIN_ROOT(?::-[^}]*)?\}|\$(?:[A-Z]+_)?PLUGIN_ROOT\b/;
const script = /\.(?:[cm]?[jt]s|py|sh|rb|php|jar)$/i;
/** A shell expands what its host did not. */
const shell = /(?:^|\/)(?:ba|z|da)?sh$/;
/** What installing makes, and a plugin's folder may lack until then. */
const installed = /(?:^|\/)(?:node_modules|\.?venv)\//;

function checkLaunch(view: HostView, launch: McpLaunch, report: Report): void {
  const rules = getHost(view.host).servers;
  const fill = (text: string): string => expand(text, rules, folders, {});
  const argv = [launch.command ?? '', ...launch.args].map(fill);
  const cwd = rules.appliesCwd && launch.cwd !== undefined ? fill(launch.cwd) : undefined;
  const keyOf = (index: number): string => (index === 0 ? 'command' : `args/${index - 1}`);
  const texts = [
    ...(shell.test(argv[0] ?? '') && argv.some((word) => /^-\w*c$/.test(word))
      ? []
      : argv.map((text, index) => ({ text, key: keyOf(index), isSure: true }))),
    { text: cwd ?? '', key: 'cwd', isSure: true },
    ...Object.values(launch.env).map((text) => ({ text: fill(text), key: 'env', isSure: false })),
  ];
  const literal = texts.find(({ text }) => rootVariable.test(text));
  if (literal) {
    const [written] = rootVariable.exec(literal.text) ?? [];
    const message = `gets ${written} as it is written, since ${labelOf(view.host)} does not expand it. It runs ${JSON.stringify(argv)}.`;
    const recovery = rules.reach(literal.text.split(rootVariable)[1]?.replace(/^\//, '') ?? '');
    report('AB5202', literal.key, message, { recovery, ...(!literal.isSure && { severity: 'warning' }) });
    return;
  }
  const [program = '', ...rest] = launch.command?.trim().split(/ +/) ?? [];
  if (rest.length > 0 && /^[\w.-]+$/.test(program) && !view.files.has(argv[0] ?? '')) {
    const recovery = `Write \`"command": "${program}", "args": ${JSON.stringify([...rest, ...launch.args])}\`.`;
    report('AB5426', 'command', 'has arguments in its `command`, so no such program is found.', { recovery });
    return;
  }
  // Options such as `uv --directory` move the folder that later paths are read from.
  const isMoved = argv.some((word) => /^(?:--directory|--cwd|--prefix|--dir|-C)(?:=|$)/.test(word));
  // Only the program and its script must be there. A later path may be one that the server writes.
  const entry = argv.findIndex((word, index) => index > 0 && script.test(word) && !/^-|\s-|:\/\//.test(word));
  for (const [index, word] of argv.entries()) {
    if ((index !== entry && !(index === 0 && word.includes('/'))) || word.includes('$')) continue;
    const isRelative = !/^(?:[/<~@]|[a-z]:)/i.test(word);
    if (isRelative && index > 0 && isMoved) continue;
    const from = cwd === undefined || /^[/<]/.test(cwd) ? cwd : posix.join(root, cwd);
    const isOwn = word.startsWith('.') || view.files.has(posix.normalize(word));
    if (isRelative && from === undefined && isOwn) {
      const recovery = rules.reach(posix.normalize(word));
      report('AB5200', keyOf(index), `names ${word}, which is looked for in the user's project.`, {
        recovery,
      });
    }
    const whole = posix.normalize(isRelative && from ? `${from}/${word}` : word);
    const path = whole.startsWith(`${root}/`) ? whole.slice(root.length + 1) : undefined;
    const isEntry = index === 0 || argv.slice(1, index).every((each) => /^(?:-|run$|tsx$)/.test(each));
    if (path && isEntry && !view.files.has(path) && !installed.test(path) && !/\s.*\s/.test(path))
      report('AB5201', keyOf(index), `runs ${path}, which the plugin does not have.`);
  }
}

function checkServer(view: HostView, server: DeclaredServer): Diagnostic[] {
  const { name, source, pointer, launch, remote } = server;
  const hosts = [view.host];
  const found: Diagnostic[] = [];
  const report: Report = (code, key, message, detail) => {
    const place = locate(source, key ? `${pointer}/${key}` : pointer);
    // What a host does with these is known only where it has been observed.
    const isDoubtful = !getHost(view.host).isObserved && (code === 'AB5202' || code === 'AB5426');
    const finding = diagnostic(code, `The server "${name}" ${message}`, { ...place, hosts, ...detail });
    found.push(isDoubtful ? { ...finding, severity: 'warning' } : finding);
  };
  if (launch) checkLaunch(view, launch, report);
  else if (!remote) report('AB5204', '', 'has neither a `command` nor a `url`.');
  else if (remote.url.trim() === '') report('AB5203', 'url', 'has an empty URL.');
  return found;
}

export const serverRules: readonly Rule[] = [
  (view) => declaredServers(view).flatMap((server) => checkServer(view, server)),
];
