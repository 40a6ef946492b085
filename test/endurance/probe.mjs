// Preloaded into the server, so that its memory can be read with the garbage gone.
process.on('message', () => {
  globalThis.gc();
  process.send(process.memoryUsage());
});
// An interrupted run leaves no server behind.
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
process.channel.unref();
