import { CommanderError } from 'commander';
import { isObject } from '../../base/json.ts';
import { type BinOptions, exitCodes } from '../commands/contract.ts';
import type { CliProjectionConfig } from '../commands/define.ts';
import { explainIssues, gatherInput } from '../commands/input.ts';
import { present } from '../commands/present.ts';
import { type CommandProcess, openProcess } from '../commands/process.ts';
import { type CommandLine, helpHint, readCommandLine } from '../commands/program.ts';
import { loadDefault } from '../request/load-module.ts';
import { asRoute, type RouteRequest } from '../request/run-route.ts';

function isProjection(value: unknown): value is { config: CliProjectionConfig } {
  return isObject(value) && isObject(value.config);
}

async function loadCommand(root: string, line: CommandLine): Promise<RouteRequest> {
  const { id, module, projectionModule } = line.command;
  const projected = projectionModule && (await loadDefault(root, projectionModule));
  const projection = isProjection(projected) ? projected.config : undefined;
  const input = await gatherInput(line, projection);
  const route = asRoute(await loadDefault(root, module), id);
  return { route, input: projection?.mapInput ? await projection.mapInput(input) : input };
}

async function runCommandLine(options: BinOptions, running: CommandProcess): Promise<number> {
  const line = readCommandLine(options, process.argv.slice(2));
  if (!line) return exitCodes.usage;
  const { command, format } = line;
  return present(options, running, {
    routeId: command.id,
    surface: 'cli',
    format,
    isRendered: /\.tsx$/i.test(command.source),
    exitCode: command.exitCode,
    load: () => loadCommand(options.root, line),
    explain: (issues) =>
      [...explainIssues(command, issues), helpHint(options.plugin.name, command.command)].join('\n'),
  });
}

/** The whole of `bin/<plugin>.mjs`. Only the command that is named has its modules loaded. */
export async function runBin(options: BinOptions): Promise<void> {
  const running = openProcess(options);
  try {
    running.exit(await runCommandLine(options, running));
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    running.exit(error.exitCode === 0 ? 0 : exitCodes.usage);
  }
}
