import { availableParallelism, cpus, loadavg, type } from 'node:os';
import { parseArgs } from 'node:util';
import { editLoop, largeProject, memory, startup } from './dev-server.ts';
import { evals } from './evals.ts';
import { hooks } from './hooks.ts';
import { hooksInHosts } from './hooks-in-hosts.ts';
import { mcpStart } from './mcp.ts';
import { comparePeers } from './peers/launch.ts';
import { plainPlugin } from './plain-plugin.ts';
import { proxyOverhead } from './proxy.ts';
import { rehearse } from './rehearse.ts';
import { shipping } from './shipping.ts';
import { amount, goal, printHead, printRow } from './table.ts';
import { trace } from './trace.ts';
import { validate } from './validate.ts';

const groups = {
  startup,
  editLoop,
  largeProject,
  hooks,
  hooksInHosts,
  mcpStart,
  proxyOverhead,
  memory,
  plainPlugin,
  validate,
  shipping,
  rehearse,
  trace,
  evals,
};
const { values, positionals: asked } = parseArgs({
  options: { peers: { type: 'boolean' } },
  allowPositionals: true,
});
const unknown = asked.filter((name) => !Object.hasOwn(groups, name));
if (unknown.length > 0)
  throw new Error(`Unknown: ${unknown}. The groups are ${Object.keys(groups).join(', ')}.`);

const machine = `${type()} with ${availableParallelism()} cores (${cpus()[0].model})`;
console.log(`Node ${process.version} on ${machine}, at a load average of ${loadavg()[0].toFixed(1)}.\n`);
printHead('Figure', 'Reached', 'Target', 'Measured');
for (const group of asked.length > 0 ? asked.map((name) => groups[name]) : Object.values(groups)) {
  for await (const { name, value, unit, target, detail = '' } of group())
    printRow(name, amount(value, unit), target ? goal(`${target} ${unit}`, value <= target) : '', detail);
}
if (values.peers) comparePeers();
