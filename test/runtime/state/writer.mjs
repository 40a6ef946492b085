// Sends the requests on stdin to a compiled worker. KILL_AT and OVERTAKE_AT interrupt its writes.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';

const { KILL_AT, OVERTAKE_AT, OVERTAKE_WITH, ...env } = process.env;
const { default: worker } = await import(pathToFileURL(process.argv[2]));
const requests = await json(process.stdin);

let writes = 0;
let isOvertaken = false;
for (const name of ['mkdirSync', 'writeFileSync', 'linkSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (++writes === Number(KILL_AT)) {
      if (name === 'writeFileSync') real(args[0], args[1].slice(0, args[1].length / 2));
      process.kill(process.pid, 'SIGKILL');
    }
    if (name === OVERTAKE_AT && !isOvertaken) {
      isOvertaken = true;
      execFileSync(process.execPath, process.argv.slice(1), { env, input: OVERTAKE_WITH });
    }
    return real(...args);
  };
}

const answers = [];
for (const steps of requests) {
  const { document, failure } = await worker.call({
    routeId: 'tool:notes/steps',
    input: { text: JSON.stringify(steps) },
    signal: new AbortController().signal,
  });
  answers.push(...(document?.value ?? [failure]));
}
console.log(JSON.stringify(answers));
