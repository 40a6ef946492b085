import type { Command } from 'commander';
import { accepted } from '../../client/client-error.ts';
import { connectLight } from '../../client/light.ts';
import { dispatcher } from '../../server/api/operations/local/index.ts';
import { type CommonOptions, projectCommand } from '../options.ts';
import { print, printJson } from '../print/output.ts';

async function open({ root, json }: CommonOptions): Promise<void> {
  const client = await connectLight({ root });
  const handoff = accepted(await client.POST('/api/project/handoffs'));
  if (json) return printJson({ url: handoff.url, expiresAt: handoff.expiresAt });
  if (!process.stdout.isTTY) return print(handoff.url);
  // The printed link is a second one, because the browser uses up the first.
  const second = accepted(await client.POST('/api/project/handoffs'));
  const minutes = Math.round((Date.parse(second.expiresAt) - Date.now()) / 60_000);
  print(`Opening the Workbench. If no browser appears, use this link within ${minutes} minutes:`, second.url);
  await dispatcher({ root })('openPage', { body: { root, url: handoff.url } });
}

export function register(program: Command): void {
  projectCommand(program, 'open', 'Open the running Workbench, or print its link when piped').action(open);
}
