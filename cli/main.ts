#!/usr/bin/env node
import { stopCommand } from './exit.ts';
import { run } from './program.ts';

// A reader that has had enough, such as `head`, is no failure. Nor is a terminal that was closed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
  stopCommand();
});
// There is nowhere left to say it, and the command's result does not depend on it.
process.stderr.on('error', () => {});

process.exitCode = await run(process.argv.slice(2));
