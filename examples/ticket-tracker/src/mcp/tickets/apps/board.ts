import { createAppClient, type ToolResult } from 'agent-bundle/app';
import './board.css';

type Found = ToolResult<'tool:tickets/search_tickets'>;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const client = createAppClient({ appInfo: { name: 'board', version: '0.1.0' } });
const query = element('input', { type: 'search', ariaLabel: 'Words to find', placeholder: 'Words to find' });
const form = element('form', {}, query, element('button', {}, 'Search'));
const status = element('p', { role: 'status' });
const list = element('ul', {});
document.getElementById('root')?.append(element('main', {}, form, status, list));

function row({ id, title, body, status: state, resolution }: Found['tickets'][number]): HTMLElement {
  const heading = element('h2', {}, `#${id} ${title}`, element('small', {}, resolution ?? state));
  return element('li', { className: state }, heading, element('p', {}, body));
}

function show(found: Found): void {
  query.value = found.query;
  status.textContent = found.tickets.length === 1 ? '1 ticket' : `${found.tickets.length} tickets`;
  list.replaceChildren(...found.tickets.map(row));
}

function showError({ message }: Error): void {
  status.textContent = message;
  list.replaceChildren();
}

form.onsubmit = (event) => {
  event.preventDefault();
  client.call('tool:tickets/search_tickets', { query: query.value }).then(show, showError);
};
client.onToolResult('tool:tickets/search_tickets', show);
client.onToolError('tool:tickets/search_tickets', showError);
await client.connect();
