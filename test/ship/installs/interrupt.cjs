// Preloaded into an installer. At its FAULT_AT-th change to the disk, it is killed, or the disk is full from then on.
const fs = require('node:fs');
const { FAULT, FAULT_AT } = process.env;

const growing = ['linkSync', 'mkdtempSync', 'renameSync', 'writeFileSync'];
let changes = 0;
for (const name of FAULT === 'kill' ? [...growing, 'rmSync', 'rmdirSync'] : growing) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (++changes < Number(FAULT_AT)) return real(...args);
    if (FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC', syscall: name });
  };
}
require('node:module').syncBuiltinESMExports();
