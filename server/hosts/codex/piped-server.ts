import { createInterface } from 'node:readline';
import { fields } from '../../base/json.ts';
import { type ProcessOptions, startPipedProcess } from '../../base/processes/runner.ts';

type Call = (method: string, params: object) => Promise<unknown>;

/** Starts an app server of its own for `work`, which makes one call at a time. */
export async function withAppServer<Value>(
  codex: ProcessOptions,
  signal: AbortSignal,
  work: (call: Call) => Promise<Value>,
): Promise<Value> {
  signal.throwIfAborted();
  const server = startPipedProcess({ ...codex, args: ['app-server'] });
  const gone = server.ended.catch(() => undefined);
  const lines = server.stdout && createInterface({ input: server.stdout });
  const answers = lines?.[Symbol.asyncIterator]();
  const send = (message: object): void => void server.stdin?.write(`${JSON.stringify(message)}\n`);
  void gone.then(() => lines?.close());
  server.stderr?.resume();
  signal.addEventListener('abort', server.stop);

  const call: Call = async (method, params) => {
    send({ id: method, method, params });
    for (let line = await answers?.next(); line && !line.done; line = await answers?.next()) {
      const { id, result, error } = fields(JSON.parse(line.value));
      if (id !== method) continue;
      if (error) throw new Error(String(fields(error).message));
      return result;
    }
    throw new Error('Its app server gave no answer.');
  };

  try {
    await call('initialize', { clientInfo: { name: 'agent-bundle', version: '1' } });
    send({ method: 'initialized' });
    return await work(call);
  } finally {
    signal.removeEventListener('abort', server.stop);
    server.stop();
    await gone;
  }
}
