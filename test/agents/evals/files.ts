import { stringify } from 'yaml';
import type { Files } from '../../support/project.ts';

export const skillFile = (word: string) => `---\nname: greet\ndescription: Greets people.\n---\n${word}\n`;

export const agentsFile = (commands: Record<string, string>): Files => ({
  '.workbench/agents.yaml': stringify({
    agents: Object.fromEntries(
      Object.entries(commands).map(([name, command]) => [name, { adapter: 'command', with: { command } }]),
    ),
  }),
});

export const caseFile = (id: string, fields: object = {}): Files => ({
  [`.workbench/cases/${id}/case.yaml`]: stringify({ prompt: 'Greet Ada.', ...fields }),
});
