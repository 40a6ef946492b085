import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

/** Its tool hook does what `tool_input.manner` says. */
export const hookFiles = {
  'src/events/tool/before.ts': `import { execFileSync } from 'node:child_process';
import { writeSync } from 'node:fs';
import { events } from 'agent-bundle/routes';
export default events.tool.before({}, ({ native }) => {
  const { manner, command } = native.tool_input;
  if (manner === 'throws') throw Object.assign(new Error(command + process.env.PLANTED), { name: command, code: command });
  if (manner === 'starts')
    return { outcome: 'deny', reason: 'The child has ' + execFileSync(process.execPath, ['-p', 'process.env.AGENT_BUNDLE_DEV_RECEIPTS']) };
  if (manner === 'lingers') {
    process.on('exit', () => console.error('leaving'));
    setTimeout(() => { console.error('late'); writeSync(1, 'late'); throw new Error('late'); }, 250);
    setTimeout(() => Promise.reject(new Error('late')), 260);
    setTimeout(() => process.exit(9), 300);
  }
  writeSync(1, 'stray');
  native.tool_input.command = 'changed by the handler';
  return { outcome: 'deny', reason: 'No ' + command + process.env.PLANTED };
});`,
  'src/events/session/end.ts': `import { events } from 'agent-bundle/routes';
export default events.session.end({}, () => {});`,
};

export const startHook = {
  'src/events/session/start.ts': `import { events } from 'agent-bundle/routes';
export default events.session.start({}, () => {});`,
};

export const toolCall = (input = {}, rest = {}) => ({
  session_id: 'host-1',
  tool_name: 'Bash',
  tool_use_id: 'toolu_1',
  tool_input: { command: 'ls', ...input },
  ...rest,
});

/** Runs an emitted wrapper as a host does. */
export async function fire(root: string, name: string, envelope: unknown, env = {}) {
  const child = spawn(process.execPath, [`${root}/hooks/${name}.claude.cjs`], { env });
  child.stdin.end(typeof envelope === 'string' ? envelope : JSON.stringify(envelope));
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, exitCode };
}
