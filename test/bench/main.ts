import { cpus } from 'node:os';
import { editLoop, largeProject, startup } from './dev-server.ts';
import { hooks } from './hooks.ts';
import { mcpStart } from './mcp.ts';
import { plainPlugin } from './native.ts';
import { proxyOverhead } from './proxy.ts';
import { trace } from './trace.ts';

const groups = { startup, editLoop, largeProject, hooks, mcpStart, plainPlugin, proxyOverhead, trace };
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !(name in groups));
if (unknown.length > 0)
  throw new Error(`Unknown: ${unknown}. The groups are ${Object.keys(groups).join(', ')}.`);

console.log(
  `Node ${process.version}, ${cpus().length} cores. E is an empty Node script, timed beside each figure.\n`,
);
console.log('| Figure | Ratio | Target | Time | E |\n|---|---|---|---|---|');
for (const group of asked.length > 0 ? asked.map((name) => groups[name]) : Object.values(groups)) {
  for await (const { name, target, ms, emptyMs } of group()) {
    const ratio = ms / emptyMs;
    const missed = ratio > target;
    if (missed) process.exitCode = 1;
    const goal = target ? `${target} E${missed ? ', missed' : ''}` : '';
    console.log(
      `| ${name} | ${ratio.toFixed(2)} E | ${goal} | ${ms.toFixed(1)} ms | ${emptyMs.toFixed(1)} ms |`,
    );
  }
}
