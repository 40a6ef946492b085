const budgetMs = 750;
const maxBytes = 16 * 1024;
// Literal addresses only: a name could resolve to another machine.
const loopbackOrigin = /^http:\/\/(127\.0\.0\.1|\[::1\]):(\d{1,5})(?:\/|$)/;

/**
 * Posts a receipt's JSON to the dev server at `url`. It never rejects, and gives up after the budget.
 * It writes the request itself, since `node:http` would add an eighth to the hook's time.
 */
export async function postReceipt(url: string, token: string, json: string): Promise<void> {
  const [, host, port] = loopbackOrigin.exec(url) ?? [];
  const length = Buffer.byteLength(json);
  if (!host || Number(port) > 65535 || !/^[!-~]+$/.test(token) || length > maxBytes) return;
  const head = [
    'POST /api/trace/receipts HTTP/1.1',
    `Host: ${host}:${port}`,
    `Authorization: Bearer ${token}`,
    'Content-Type: application/json',
    `Content-Length: ${length}`,
    'Connection: close',
  ];
  const { connect } = process.getBuiltinModule('node:net');
  await new Promise<void>((resolve) => {
    const stop = (): false => {
      socket.unref();
      resolve();
      return false;
    };
    // No answer changes anything, so its first byte ends the wait. With `onread`, no stream is started for that.
    const onread = { buffer: Buffer.allocUnsafe(1), callback: stop };
    const socket = connect({ port: Number(port), host: host.replace(/[[\]]/g, ''), onread }, () =>
      socket.write(`${head.join('\r\n')}\r\n\r\n${json}`),
    );
    // Closing takes a millisecond that a hook about to exit can save, so it is left to the timer.
    setTimeout(() => socket.destroy(), budgetMs).unref();
    socket.on('error', stop).on('close', stop);
  });
}
