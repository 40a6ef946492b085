import { events } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { readDecisions } from '../../lib/decisions.ts';
import { workspaceRoot } from '../../lib/workspace.ts';

const shown = 10;

export default events.session.start({ timeoutMs: 10_000 }, async () => {
  const decisions = await readDecisions(await workspaceRoot());
  const latest = decisions.slice(-shown).map(({ title, path }) => `- ${title} (${path})`);
  return (
    <Agent.Context>
      {latest.length > 0
        ? `This project keeps a decision log. Follow these decisions, or say why you depart from one:\n${latest.join('\n')}`
        : "This project's decision log is empty. Record lasting decisions with the record_decision tool."}
    </Agent.Context>
  );
});
