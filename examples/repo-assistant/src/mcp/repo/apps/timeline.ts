import { createAppClient, type ToolInput } from 'agent-bundle/app';
import type { Commit } from '../../../lib/git.ts';
import './timeline/styles.css';
import { element, timeline } from './timeline/view.ts';

type Query = ToolInput<typeof history>;

const history = 'tool:repo/history';
const maxCommits = 200;
const client = createAppClient({ appInfo: { name: 'timeline', version: '0.1.0' } });

const path = element('input', { type: 'search', placeholder: 'File or folder', ariaLabel: 'File or folder' });
const show = element('button', { className: 'primary' }, 'Show');
const older = element('button', { hidden: true }, 'Show older commits');
const status = element('p', { className: 'status', role: 'status' }, 'Choose Show to read the history.');
const results = element('div');
const search = element('form', {}, path, show);
const header = element('header', {}, element('div', {}, element('h1', {}, 'History'), status), search);
document.getElementById('root')?.append(element('main', {}, header, results, older));

let query: Query = {};
let latest: AbortController | undefined;

function say(message: string, isError = false): void {
  status.textContent = message;
  status.classList.toggle('error', isError);
}

function showCommits(commits: readonly Commit[]): void {
  const count = commits.length === 1 ? '1 commit' : `${commits.length} commits`;
  say(`${count} in ${query.path || 'the whole repository'}`);
  results.replaceChildren(...timeline(commits));
  older.hidden = commits.length < (query.limit ?? 10) || commits.length >= maxCommits;
}

async function ask(next: Query): Promise<void> {
  latest?.abort();
  latest = new AbortController();
  const { signal } = latest;
  say('Reading the log…');
  try {
    const { commits } = await client.call(history, next, { signal });
    query = next;
    showCommits(commits);
  } catch (error) {
    if (!signal.aborted) say(error instanceof Error ? error.message : String(error), true);
  }
}

search.onsubmit = (event) => {
  event.preventDefault();
  void ask({ ...query, path: path.value.trim() || undefined });
};
older.onclick = () => ask({ ...query, limit: Math.min((query.limit ?? 10) + 20, maxCommits) });

client.onToolInput(history, (input) => {
  query = input;
  path.value = input.path ?? '';
  say('Reading the log…');
});
client.onToolResult(history, ({ commits }) => showCommits(commits));
client.onToolError(history, ({ message }) => say(message, true));
client.onToolCancelled(() => say('The call was cancelled.'));
client.connect().catch(({ message }: Error) => say(message, true));
