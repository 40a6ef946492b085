import { cpus } from 'node:os';
import { editLoop, largeProject, startup } from './dev-server.ts';
import { evals } from './evals.ts';
import { hooks } from './hooks.ts';
import { mcpStart } from './mcp.ts';
import { plainPlugin } from './native.ts';
import { proxyOverhead } from './proxy.ts';
import { trace } from './trace.ts';

const groups = { startup, editLoop, largeProject, hooks, mcpStart, plainPlugin, proxyOverhead, trace, evals };
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !(name in groups));
if (unknown.length > 0)
  throw new Error(`Unknown: ${unknown}. The groups are ${Object.keys(groups).join(', ')}.`);

console.log(
  `Node ${process.version}, ${cpus().length} cores. E is an empty Node script, timed beside each figure.\n`,
);
console.log('| Figure | Ratio | Target | Measured | Against |\n|---|---|---|---|---|');
for (const group of asked.length > 0 ? asked.map((name) => groups[name]) : Object.values(groups)) {
  for await (const figure of group()) {
    const [value, base, unit, per] =
      'mb' in figure ? [figure.mb, figure.baseMb, 'MB', '×'] : [figure.ms, figure.emptyMs, 'ms', 'E'];
    const ratio = value / base;
    const missed = ratio > figure.target;
    if (missed) process.exitCode = 1;
    const goal = figure.target ? `${figure.target} ${per}${missed ? ', missed' : ''}` : '';
    console.log(
      `| ${figure.name} | ${ratio.toFixed(2)} ${per} | ${goal} | ${value.toFixed(1)} ${unit} | ${base.toFixed(1)} ${unit} |`,
    );
  }
}
