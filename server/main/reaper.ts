// What runs once agent-bundle has died: `reaper.js <mark> <leader>...`.
import { endDescendants } from '../base/processes/descendants.ts';

const [mark, ...leaders] = process.argv.slice(2);
// The parent is the shell that has waited since before the first leader started.
if (mark) endDescendants(mark, leaders.map(Number), process.ppid);
