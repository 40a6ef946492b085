import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { type ReactElement, Suspense } from 'react';
import { z } from 'zod';
import { NoHistory, Table } from '../../../lib/components.tsx';
import { changeCounts, git, hasHistory, recentCommits } from '../../../lib/git.ts';
import { directoryInput, workspaceRoot } from '../../../lib/workspace.ts';

async function RecentCommits({ root, rows }: { root: string; rows: number }): Promise<ReactElement> {
  const commits = await recentCommits(root, rows);
  return (
    <Table
      columns={['Commit', 'Date', 'Subject']}
      rows={commits.map(({ hash, date, subject }) => [hash, date, subject])}
    />
  );
}

async function Hotspots({ root, rows }: { root: string; rows: number }): Promise<ReactElement> {
  const files = (await changeCounts(root, 500)).slice(0, rows);
  return <Table columns={['File', 'Changes']} rows={files.map(({ path, changes }) => [path, changes])} />;
}

export default defineTool(
  {
    title: 'Repository overview',
    description:
      'Shows the branch, the latest commits and the files that change most. Use it before work in an unfamiliar repository.',
    annotations: { readOnlyHint: true },
    inputSchema: z.object({
      rows: z.int().min(1).max(50).default(5).describe('How many rows each table has'),
      directory: directoryInput,
    }),
  },
  async ({ rows, directory }) => {
    const root = await workspaceRoot(directory);
    if (!(await hasHistory(root))) return <NoHistory root={root} />;
    const branch = (await git(root, 'branch', '--show-current')).trim() || 'a detached HEAD';
    return (
      <Agent.Result>
        <Agent.Text>The repository is on {branch}.</Agent.Text>
        <Agent.Markdown>## Latest commits</Agent.Markdown>
        <Suspense fallback={<Agent.Progress completed={0} total={2} message="Reading the log" />}>
          <RecentCommits root={root} rows={rows} />
        </Suspense>
        <Agent.Markdown>## Most changed in the last 500 commits</Agent.Markdown>
        <Suspense fallback={<Agent.Progress completed={1} total={2} message="Counting changes" />}>
          <Hotspots root={root} rows={rows} />
        </Suspense>
      </Agent.Result>
    );
  },
);
