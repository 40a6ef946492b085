// Starts a tracker on a free port of loopback, and runs the given command with the plugin's options set to reach it.
import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const token = 'example-token';
const tickets = [
  ['Login fails after a password reset', 'The reset link works, and the next login is refused.'],
  ['Export skips the last row', 'A CSV export of 100 rows has 99.'],
  ['Dark theme hides the cursor', 'In the editor the cursor is black on black.'],
  [
    'Slow start on a large account',
    'The first page after logging in takes ten seconds. Later logins are quick.',
  ],
].map(([title, body], index) => ({ id: index + 1, title, body, status: 'open' }));

async function answer(request) {
  if (request.headers.authorization !== `Bearer ${token}`) return [401, { error: 'The token is not valid.' }];
  if (request.url === '/tickets') return [200, tickets];
  const ticket = tickets.find(({ id }) => request.url === `/tickets/${id}`);
  if (!ticket) return [404, { error: 'There is no such ticket.' }];
  if (request.method === 'PATCH') Object.assign(ticket, await json(request));
  return [200, ticket];
}

const [command, ...args] = process.argv.slice(2);
if (!command) throw new Error('Give a command to run, such as: agent-bundle dev');

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request).catch(() => [400, { error: 'The body is not JSON.' }]);
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}).listen(0, '127.0.0.1', () => {
  const url = `http://127.0.0.1:${server.address().port}`;
  const env = { ...process.env, TICKET_TRACKER_URL: url, TICKET_TRACKER_TOKEN: token };
  const child = spawn(command, args, { env, stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1));
  // A terminal sends Ctrl-C to the command too, which needs the tracker until it has stopped.
  process.on('SIGINT', () => {}).on('SIGTERM', () => child.kill());
});
