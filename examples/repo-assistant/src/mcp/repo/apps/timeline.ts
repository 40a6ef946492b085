import { createAppClient } from 'agent-bundle/app';
import type { Commit } from '../../../lib/git.ts';
import './timeline/styles.css';
import { element, timeline } from './timeline/view.ts';

interface Query {
  path?: string;
  limit?: number;
  directory?: string;
}

const history = 'tool:repo/history';
const maxCommits = 200;
// A call may wait for the user's consent first.
const client = createAppClient({ appInfo: { name: 'timeline', version: '0.1.0' }, timeoutMs: 60_000 });

const path = element('input', { type: 'search', placeholder: 'File or folder', ariaLabel: 'File or folder' });
const show = element('button', { className: 'primary' }, 'Show');
const older = element('button', { hidden: true }, 'Show older commits');
const status = element('p', { className: 'status', role: 'status' }, 'Choose Show to read the history.');
const results = element('div');
const header = element('header', {}, element('div', {}, element('h1', {}, 'History'), status), path, show);
document.getElementById('root')?.append(element('main', {}, header, results, older));

let query: Query = {};
let latest: AbortController | undefined;

function say(message: string, isError = false): void {
  status.textContent = message;
  status.classList.toggle('error', isError);
}

function showCommits(commits: readonly Commit[] = []): void {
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
    // A host may ask the user first, which takes longer than the default allows.
    const { commits } = await client.call<{ commits: Commit[] }>(history, next, {
      signal,
      timeoutMs: 60_000,
    });
    query = next;
    showCommits(commits);
  } catch (error) {
    if (!signal.aborted) say(error instanceof Error ? error.message : String(error), true);
  }
}

// A sandboxed frame may not submit a form, so Enter is handled by hand.
show.onclick = () => ask({ ...query, path: path.value.trim() || undefined });
path.onkeydown = ({ key }) => void (key === 'Enter' && show.click());
older.onclick = () => ask({ ...query, limit: Math.min((query.limit ?? 10) + 20, maxCommits) });

client.onToolInput<Query>(history, (input) => {
  query = input;
  path.value = input.path ?? '';
  say('Reading the log…');
});
client.onToolResult<{ commits: Commit[] } | undefined>(history, (result) => showCommits(result?.commits));
client.onToolError(history, ({ message }) => say(message, true));
client.onToolCancelled(() => say('The call was cancelled.'));
client.connect().catch(({ message }: Error) => say(message, true));
