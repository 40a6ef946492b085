import { once } from 'node:events';
import { type Command, InvalidArgumentError } from 'commander';
import type { WebAllowance } from '../../client/index.ts';
import { errorMessage } from '../../server/base/diagnostics/diagnostic.ts';
import { isObject } from '../../server/base/json.ts';
import { openInBrowser } from '../../server/base/net/handoff.ts';
import { pageLink } from '../../server/inspect/apps/page-link.ts';
import type { ExposedApp } from '../../server/inspect/apps/types.ts';
import { serveOneApp } from '../../server/main/serve-app.ts';
import { failIf, stopSignal } from '../exit.ts';
import { type CommonOptions, parsePort, projectCommand, repeatedChoice } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { print, printAside, printJson, style } from '../print/output.ts';

interface ServeAppOptions extends CommonOptions, Pick<ExposedApp, 'tool' | 'input' | 'allow'> {
  readonly port: number;
  readonly open?: boolean;
}

const actions: WebAllowance = ['call-tool', 'download-file', 'open-external-link', 'request-display-mode'];

function parseApp(value: string): ExposedApp {
  const [, server, name] = /^(?:app:)?(.+)\/([^/]+)$/.exec(value) ?? [];
  if (!server || !name) throw new InvalidArgumentError('Write it as <server>/<app>, such as notes/board.');
  return { server, name };
}

function parseInput(value: string): ExposedApp['input'] {
  try {
    const input: unknown = JSON.parse(value.trim());
    if (isObject(input)) return input;
    throw new Error('it is no object');
  } catch (error) {
    throw new InvalidArgumentError(
      `Give a JSON object, such as '{"text":"hello"}' (${errorMessage(error)}).`,
    );
  }
}

async function serveApp(named: ExposedApp, options: ServeAppOptions): Promise<void> {
  const { plugin, port, tool, input, allow, json, open = Boolean(process.stdout.isTTY) } = options;
  const signal = stopSignal();
  const app = { ...named, tool, input, allow };
  const { root, diagnostics, access, close } = await serveOneApp({
    root: options.root,
    plugin,
    port,
    app,
    signal,
  });
  try {
    if (!json) printDiagnostics(diagnostics);
    failIf(!access);
    if (!access) return json ? printJson({ diagnostics }) : undefined;
    const openUrl = pageLink(access.link(access.origin), app);
    if (json) printJson({ url: access.origin, openUrl, diagnostics });
    else print(`${style.bold(`${app.server}/${app.name}`)}  ${style.cyan(openUrl)}`);
    if (open) {
      await openInBrowser(root, pageLink(access.createHandoff().url, app), 'open-app').catch(
        (error: unknown) => printAside(`No browser could be opened: ${errorMessage(error)}`),
      );
    }
    if (!signal.aborted) await once(signal, 'abort');
  } finally {
    await close();
  }
}

export function register(program: Command): void {
  projectCommand(program, 'serve-app', 'Build once, and serve one MCP App in a browser tab')
    .argument('<app>', 'the App, as <server>/<app>', parseApp)
    .option('--tool <name>', 'open it with this tool (default: the only one that names the App)')
    .option('--input <json>', "the tool's input", parseInput)
    .option('--port <port>', 'listen here, or anywhere with 0', parsePort, 0)
    .option(
      '--allow <action>',
      `approve this without asking (repeatable): ${actions.join(', ')}`,
      repeatedChoice(actions),
    )
    .option('--open', 'open a browser (default in a terminal)')
    .option('--no-open', 'do not open a browser')
    .action(serveApp);
}
