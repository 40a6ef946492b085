import { CommanderError } from 'commander';
import { isObject } from '../../base/json.ts';
import { type BinOptions, exitCodes } from '../commands/contract.ts';
import type { CliProjectionConfig } from '../commands/define.ts';
import { explainIssues, gatherInput } from '../commands/input.ts';
import { present } from '../commands/present.ts';
import { type CommandLine, helpHint, readCommandLine } from '../commands/program.ts';
import { openSession, type Session } from '../commands/session.ts';
import type { RouteRequest } from '../request/run-route.ts';
import type { LoadedRoute } from '../route.ts';

function isProjection(value: unknown): value is { config: CliProjectionConfig } {
  return isObject(value) && isObject(value.config);
}

function isCommand(value: unknown): value is LoadedRoute {
  return isObject(value) && typeof value.handler === 'function' && isProjection(value);
}

async function loadCommand(session: Session, line: CommandLine): Promise<RouteRequest> {
  const { id, module, projectionModule } = line.command;
  const projected = projectionModule && (await session.load(projectionModule));
  const projection = isProjection(projected) ? projected.config : undefined;
  const input = await gatherInput(line, projection);
  const route = await session.load(module);
  if (!isCommand(route)) throw new Error(`The default export of ${id} is not a route.`);
  return { route, input: projection?.mapInput ? await projection.mapInput(input) : input };
}

async function runCommandLine(options: BinOptions, session: Session): Promise<number> {
  const line = readCommandLine(options, process.argv.slice(2));
  if (!line) return exitCodes.usage;
  const { command, format } = line;
  return present(options, session, {
    routeId: command.id,
    surface: 'cli',
    format,
    isRendered: /\.tsx$/i.test(command.source),
    exitCode: command.exitCode,
    load: () => loadCommand(session, line),
    explain: (issues) =>
      [...explainIssues(command, issues), helpHint(options.plugin.name, command.command)].join('\n'),
  });
}

/** The whole of `bin/<plugin>.mjs`. Only the command that is named has its modules loaded. */
export async function runBin(options: BinOptions): Promise<void> {
  const session = openSession(options);
  try {
    session.exit(await runCommandLine(options, session));
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    session.exit(error.exitCode === 0 ? 0 : exitCodes.usage);
  }
}
