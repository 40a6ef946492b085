/** Milliseconds since the process began. The first use of `performance` would cost a hook more than its work. */
export function uptimeMs(): number {
  return process.uptime() * 1000;
}
