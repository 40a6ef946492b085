import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { repositoryRoot } from '../../support/project.ts';

const moduleUrl = (path: string) =>
  JSON.stringify(pathToFileURL(join(repositoryRoot, 'node_modules/@modelcontextprotocol', path)).href);

export const everythingSource = `import ${moduleUrl('server-everything/dist/transports/stdio.js')};`;

/** A server of 2026-07-28 that asks in a result, and not in a request of its own. */
const modernFactory = `import { Server } from ${moduleUrl('server/dist/index.mjs')};
const capabilities = { tools: {}, logging: {}, resources: { subscribe: true } };
const requestedSchema = { type: 'object', properties: { name: { type: 'string' } } };
function modern() {
  const server = new Server({ name: 'modern', version: '1' }, { capabilities });
  server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
    if (params.name === 'wait') return new Promise(() => {});
    const who = mcpReq.inputResponses?.who;
    await mcpReq.log('info', 'quiet');
    await mcpReq.log('error', 'loud');
    if (who) return { content: [{ type: 'text', text: 'Hello, ' + who.content.name }] };
    const ask = { method: 'elicitation/create', params: { message: 'Who?', requestedSchema } };
    return { resultType: 'input_required', inputRequests: { who: ask } };
  });
  return server;
}`;

export const modernSource = `${modernFactory}
import { serveStdio } from ${moduleUrl('server/dist/stdio.mjs')};
serveStdio(modern);`;

// server-everything's own HTTP entry listens on every interface.
const httpSource = `${modernFactory}
import { randomUUID } from 'node:crypto';
import { createServer as listen } from 'node:http';
import { createMcpHandler } from ${moduleUrl('server/dist/index.mjs')};
import { toNodeHandler } from ${moduleUrl('node/dist/index.mjs')};
import { StreamableHTTPServerTransport } from ${moduleUrl('sdk/dist/esm/server/streamableHttp.js')};
import { createServer } from ${moduleUrl('server-everything/dist/server/index.js')};
const sessions = new Map();
const serveModern = toNodeHandler(createMcpHandler(modern));
const http = listen(async (request, response) => {
  if (request.url === '/modern') return serveModern(request, response);
  let transport = sessions.get(request.headers['mcp-session-id']);
  if (!transport) {
    transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => sessions.set(id, transport),
    });
    await createServer().server.connect(transport);
  }
  await transport.handleRequest(request, response);
}).listen(0, '127.0.0.1', () => console.log(http.address().port));
process.stdin.on('end', () => process.exit()).resume();`;

/** Streamable HTTP on loopback: server-everything at /everything, and the modern server at /modern. */
export async function startHttpServers() {
  const child = spawn(process.execPath, ['--input-type=module', '-e', httpSource], {
    env: {},
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const exited = once(child, 'close');
  const [port] = await once(createInterface(child.stdout), 'line');
  return {
    origin: `http://127.0.0.1:${port}`,
    async close() {
      child.stdin.destroy();
      await exited;
    },
  };
}

export const sessionPath = '/api/mcp/sessions/{sessionId}';

/** Opens a session through the API, and follows its stream into `entries`. */
export async function openSession({ client }, body) {
  const { data, error } = await client.POST('/api/mcp/sessions', { body });
  if (error) throw new Error(JSON.stringify(error));
  const params = { path: { sessionId: data.session.id } };
  const entries = [];
  const waiting = new Set<() => void>();
  const followed = (async () => {
    for await (const { data: entry } of client.stream(`${sessionPath}/stream`, { params })) {
      entries.push(entry);
      for (const check of waiting) check();
    }
  })();
  const get = (part = '') => client.GET(`${sessionPath}${part}`, { params });
  const post = (part: string, sent) => client.POST(`${sessionPath}/${part}`, { params, body: sent });
  const seen = (matches) =>
    new Promise((resolve) => {
      const check = () => {
        const found = entries.find(matches);
        if (found && waiting.delete(check)) resolve(found);
      };
      waiting.add(check);
      check();
    });
  const answered = new Set();
  return {
    ...data.session,
    entries,
    get,
    post,
    seen,
    async run(operation: string, rest = {}) {
      const answer = await post('operations', { operation, ...rest });
      return answer.data ?? { refused: answer.error.diagnostic, status: answer.response.status };
    },
    /** Waits for the next question, answers it and returns it. */
    async answer(reply) {
      const isNew = ({ id }) => !answered.has(id);
      const question = (await seen(({ session }) => session?.questions.some(isNew))).session.questions.find(
        isNew,
      );
      answered.add(question.id);
      await post('answers', { questionId: question.id, ...reply });
      return question;
    },
    async close() {
      await client.DELETE(sessionPath, { params });
      await followed;
    },
  };
}
