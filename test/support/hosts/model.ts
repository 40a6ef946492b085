import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { type Body, modelApis, type Step } from './model-apis.ts';

export type { Step };

export interface ModelRequest {
  body: Body;
  /** The conversation so far, as JSON. */
  text: string;
  /** What the model was told of the call with this id. A result that is not a string is given as JSON. */
  toolResult(callId: string): string | undefined;
}

/** A step, or one that depends on what the host sent, such as the path of its working folder. */
export type Cue = Step | ((request: string) => Step);

/** A model on loopback that speaks both hosts' APIs and plays one step for each request, then says "Done." */
export async function startModel() {
  let steps: Cue[] = [];
  let requests: ModelRequest[] = [];
  let replies = 0;

  const server = createServer(async (request, response) => {
    const api = modelApis[request.url?.split('?')[0] ?? ''];
    const body: Body = api && (await json(request).catch(() => undefined));
    if (!api || !body) return void response.writeHead(404).end();
    const inTurn = !api.isSideCall(body);
    if (inTurn) {
      requests.push({
        body,
        text: JSON.stringify(api.conversation(body)),
        toolResult(callId) {
          const result = api.toolResult(body, callId);
          return typeof result === 'string' ? result : JSON.stringify(result);
        },
      });
    }
    const cue = (inTurn && steps.shift()) || { say: 'Done.' };
    const events = api.reply(
      typeof cue === 'function' ? cue(JSON.stringify(body)) : cue,
      `reply_${++replies}`,
    );
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Replaces the script. The list that it returns fills as the host asks. */
    play(script: readonly Cue[]) {
      steps = [...script];
      requests = [];
      return requests;
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

export type Model = Awaited<ReturnType<typeof startModel>>;
