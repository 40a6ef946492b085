import type { Files } from './project.ts';

const script = `import { createAppClient, type ToolResult } from 'agent-bundle/app';
import './checklist.css';

type List = ToolResult<'tool:tasks/show_checklist'>;

const client = createAppClient({ appInfo: { name: 'checklist', version: '0.1.0' } });

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const summary = element('p', { role: 'status' });
const problem = element('p', { role: 'alert' });
const rows = element('ul');
const text = element('input', { ariaLabel: 'New item', placeholder: 'New item', required: true, maxLength: 200 });
const form = element('form', {}, text, element('button', { className: 'primary' }, 'Add'));
const clear = element('button', { hidden: true }, 'Clear done');
const header = element('header', {}, element('h1', {}, 'Checklist'), summary, clear);
document.getElementById('root')?.append(element('main', {}, header, rows, form, problem));

function row({ id, text, done }: List['items'][number]): HTMLElement {
  const box = element('input', { type: 'checkbox', id: \`item-\${id}\`, checked: done });
  box.onchange = async () => {
    if (!(await update(client.call('tool:tasks/mark_item', { id, done: box.checked })))) box.checked = done;
  };
  return element('li', {}, element('label', {}, box, element('span', {}, text)));
}

function show({ items }: List): void {
  const done = items.filter((item) => item.done).length;
  const focused = document.activeElement?.id;
  summary.textContent = items.length > 0 ? \`\${done} of \${items.length} done\` : 'Nothing yet';
  clear.hidden = done === 0;
  rows.replaceChildren(...items.map(row));
  if (focused) document.getElementById(focused)?.focus();
}

/** Shows the list that a call gives, and tells whether it gave one. The host may ask the user, who may refuse. */
async function update(call: Promise<List>): Promise<boolean> {
  problem.textContent = '';
  try {
    show(await call);
    return true;
  } catch (error) {
    problem.textContent = error instanceof Error ? error.message : String(error);
    return false;
  }
}

form.onsubmit = async (event) => {
  // A sandboxed form cannot be sent anywhere.
  event.preventDefault();
  const input = { text: text.value };
  form.reset();
  if (!(await update(client.call('tool:tasks/add_item', input)))) text.value ||= input.text;
};
clear.onclick = () => update(client.call('tool:tasks/clear_done'));

client.onToolResult('tool:tasks/show_checklist', show);
client.onToolError('tool:tasks/show_checklist', ({ message }) => problem.replaceChildren(message));
await client.connect();
`;

const styles = `/* The client sets \`color-scheme\` from the host's theme, and the host's variables where it has any. */
:root {
  color-scheme: light dark;
  --page: var(--color-background-primary, light-dark(#ffffff, #16181d));
  --text: var(--color-text-primary, light-dark(#1b1e26, #e9ebf1));
  --quiet: var(--color-text-secondary, light-dark(#5b6272, #a2a9ba));
  --line: var(--color-border-primary, light-dark(#dcdfe7, #363b47));
  --danger: var(--color-text-danger, light-dark(#b42318, #ff9b8f));
  --accent: light-dark(#4353d9, #9aa6ff);
}
body {
  margin: 0;
  background: var(--page);
  color: var(--text);
  font: 14px / 1.45 var(--font-sans, system-ui, sans-serif);
  accent-color: var(--accent);
}
main {
  display: grid;
  gap: 12px;
  max-width: 560px;
  margin: auto;
  padding: 20px;
}
header,
form,
label {
  display: flex;
  align-items: center;
  gap: 10px;
}
header {
  min-height: 34px;
}
h1,
p,
ul {
  margin: 0;
  padding: 0;
}
h1 {
  font-size: 18px;
}
li {
  border-top: 1px solid var(--line);
  list-style: none;
}
label {
  padding: 9px 0;
  overflow-wrap: anywhere;
  cursor: pointer;
}
:checked + span {
  color: var(--quiet);
  text-decoration: line-through;
}
button,
form input {
  padding: 6px 12px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: none;
  color: inherit;
  font: inherit;
}
form input {
  flex: 1;
  min-width: 0;
}
.primary {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--page);
}
[role='status'] {
  flex: 1;
  color: var(--quiet);
}
[role='alert'] {
  color: var(--danger);
}
ul:empty,
[role='alert']:empty {
  display: none;
}
`;

export const pageFiles: Files = {
  'src/mcp/tasks/apps/checklist.ts': script,
  'src/mcp/tasks/apps/checklist.css': styles,
  'src/styles.d.ts': "declare module '*.css';\n",
};
