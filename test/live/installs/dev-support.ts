import { expect, onTestFinished } from 'vitest';
import { skill } from '../../ship/installs/support.ts';
import { startCli } from '../../support/cli.ts';
import { scratchProject } from '../../support/project.ts';

export const patience = { timeout: 45_000 };
export const skillText = (body) => `---\nname: jot\ndescription: Takes a note.\n---\n\n${body}\n`;
export const hook = (word) => ({
  'src/events/session/start.tsx': `import { events } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
export default events.session.start({}, () => <Agent.Context>${word}</Agent.Context>);`,
});

export function startDev(project, hosts, env = {}) {
  const flags = hosts.flatMap((host) => ['--install-host', host]);
  const cli = startCli(project.root, ['dev', '--port', '0', '--no-open', ...flags], env);
  const stop = (signal) => cli.child.kill(signal) && cli.ended;
  onTestFinished(async () => void (await stop('SIGTERM')));
  const count = () => cli.output.stderr.match(/Synced/g)?.length ?? 0;
  const synced = (total) =>
    expect.poll(() => (count() >= total ? 'synced' : cli.output.stderr), patience).toBe('synced');
  return { ...cli, stop, synced };
}

export function openProject() {
  const project = scratchProject({ [`src/${skill}`]: skillText('First.'), ...hook('apricot') });
  onTestFinished(project.remove);
  return project;
}
