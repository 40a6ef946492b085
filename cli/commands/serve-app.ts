import { once } from 'node:events';
import { type Command, InvalidArgumentError } from 'commander';
import type { WebAllowance } from '../../client/index.ts';
import type { ServeAppOptions } from '../../server/main/serve-app.ts';
import { failIf, stopSignal } from '../exit.ts';
import { type CommonOptions, parsePort, projectCommand, repeatedChoice } from '../options.ts';
import { printDiagnostics } from '../print/diagnostics.ts';
import { print, printAside, printJson, style } from '../print/output.ts';

type ExposedApp = ServeAppOptions['app'];

interface Options extends CommonOptions, Pick<ExposedApp, 'tool' | 'input' | 'allow'> {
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
    if (typeof input === 'object' && input && !Array.isArray(input)) return { ...input };
    throw new Error('it is no object');
  } catch (error) {
    const reason = error instanceof Error ? error.message : error;
    throw new InvalidArgumentError(`Give a JSON object, such as '{"text":"hello"}' (${reason}).`);
  }
}

async function serveApp(named: ExposedApp, options: Options): Promise<void> {
  const { root, plugin, port, tool, input, allow, json, open = Boolean(process.stdout.isTTY) } = options;
  const signal = stopSignal();
  const app = { ...named, tool, input, allow };
  const { serveOneApp } = await import('../../server/main/serve-app.ts');
  const { diagnostics, page, close } = await serveOneApp({ root, plugin, port, app, signal });
  try {
    if (!json) printDiagnostics(diagnostics);
    failIf(!page);
    if (!page) return json ? printJson({ diagnostics }) : undefined;
    const { url, openUrl } = page;
    if (json) printJson({ url, openUrl, diagnostics });
    else print(`${style.bold(`${app.server}/${app.name}`)}  ${style.cyan(openUrl)}`);
    const failure = open && (await page.open());
    if (failure) printAside(`No browser could be opened: ${failure}`);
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
