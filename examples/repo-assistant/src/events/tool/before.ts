import { events } from 'agent-bundle/routes';

/** It catches the usual slip. A shell has too many ways to spell a command for this to be a lock. */
function forcesPush(command: string): boolean {
  return command.split(/[;&|\n]/).some((step) => {
    const words = step.trim().split(/\s+/);
    const push = words.indexOf('push');
    const isPush =
      push > 0 && words.slice(0, push).includes('git') && !words.slice(0, push).includes('commit');
    return isPush && words.slice(push).some((word) => /^(--force$|-[a-z]*f|\+\S)/.test(word));
  });
}

export default events.tool.before({ tools: ['shell'] }, ({ canonical }) => {
  const command = canonical.payload.toolInput?.value.command;
  if (typeof command !== 'string' || !forcesPush(command)) return { outcome: 'continue' };
  return {
    outcome: 'deny',
    reason: "A force push can erase other people's commits. Use git push --force-with-lease.",
  };
});
