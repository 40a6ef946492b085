import { type Command, Option } from 'commander';
import { targetIds } from '../../generated/host-ids.ts';
import { runProxy } from '../../server/main/proxy.ts';
import { withRoot } from '../options.ts';

export function register(dev: Command): void {
  withRoot(dev.command('proxy'))
    .description("Serve one of the development server's MCP servers on stdio, across rebuilds and restarts")
    .requiredOption('--server <name>', 'the MCP server')
    .addOption(new Option('--target <target>', 'start it as this host would').choices(targetIds))
    .action(runProxy);
}
