import { readFileSync } from 'node:fs';
import { agentsFile, caseFile } from '../agents/evals/files.ts';
import { serverSource } from '../invoke/mcp/plugin.ts';
import { fireAt, guardFiles } from '../live/captures/support.ts';
import { workspacePlugin } from '../runtime/state/workspace-plugin.ts';
import { addInspector } from '../support/inspector.ts';
import { toolSource } from '../support/project.ts';
import { startServerProcess } from '../support/server.ts';

/** What the spec's examples name. The tool suspends, so that there is something to stream and time to cancel. */
export const notesFiles = {
  ...guardFiles('Not by force.'),
  ...agentsFile({ default: 'echo Noted > output/note.txt' }),
  ...caseFile('notes', { assertions: [{ exitCode: 0 }] }),
  // The baseline needs no build, so the runs that the fuzzer starts are cheap.
  '.workbench/versions.yaml': 'default: [none]',
  'src/skills/review/SKILL.md': '---\nname: review\ndescription: Reviews the notes.\n---\nRead each note.\n',
  'agent-bundle.config.ts': `export default {
  plugin: { name: 'notes', description: 'Keeps notes.' },
  mcp: { servers: { outside: { command: 'node', args: ['\${PLUGIN_ROOT}/assets/outside.mjs'] } } },
  web: { apps: ['notes/board'] },
};`,
  'src/state.ts': workspacePlugin['src/state.ts'],
  'assets/outside.mjs': serverSource(),
  'src/mcp/notes/apps/board.ts': 'document.title = "Notes";',
  'src/mcp/notes/tools/show.tsx': toolSource('() => <Agent.Text>No notes</Agent.Text>', "app: 'board'"),
  'src/mcp/notes/tools/add.tsx': `${toolSource(`({ text }) => (
  <Agent.Result value={{ text }}>
    <Suspense fallback={<Agent.Progress completed={0} total={1} />}>
      <Saved text={text} />
    </Suspense>
  </Agent.Result>
)`)}
async function Saved({ text }) {
  await new Promise((resolve) => setTimeout(resolve, 20));
  return <Agent.Text>{\`Saved \${text}\`}</Agent.Text>;
}
`,
};

/** A tool that cannot end before it is cancelled. */
export const waitingTool = {
  'src/mcp/notes/tools/wait.tsx': toolSource(`async ({ text }) => {
  if (text === 'until cancelled') await new Promise((resolve) => setTimeout(resolve, 30_000));
  return <Agent.Text>Waited</Agent.Text>;
}`),
};

/** A server in a process of its own, with a temporary HOME and no agent CLI, whose first build has succeeded. */
export async function startNotesServer(project = notesFiles) {
  const server = await startServerProcess(project);
  const { artifact, build } = await server.built();
  if (artifact.state === 'active') {
    addInspector(server.project);
    // Only a hook can make the capture that `getCapture` and `replayCapture` need.
    await fireAt(server, 'ls');
    const endpoint = JSON.parse(
      readFileSync(server.project.path('.agent-bundle/hook-receipts.json'), 'utf8'),
    );
    return { ...server, receiptToken: endpoint.token };
  }
  await server.close();
  throw new Error(`The notes project did not build: ${JSON.stringify(build.lastAttempt.diagnostics)}`);
}
