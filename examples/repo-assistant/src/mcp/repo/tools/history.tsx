import { defineTool } from 'agent-bundle/routes';
import { Agent } from 'agent-bundle/runtime';
import { z } from 'zod';
import { NoHistory, Table } from '../../../lib/components.tsx';
import { commitSchema, hasHistory, recentCommits } from '../../../lib/git.ts';
import { directoryInput, workspaceRoot } from '../../../lib/workspace.ts';

export default defineTool(
  {
    title: 'History',
    description:
      'Lists the commits that touched a file or folder, newest first. Use it to learn why code is as it is.',
    annotations: { readOnlyHint: true },
    app: 'timeline',
    inputSchema: z.object({
      path: z.string().optional().describe('A file or folder. Without it, the whole repository.'),
      limit: z.int().min(1).max(200).default(10).describe('How many commits at most'),
      directory: directoryInput,
    }),
    resultSchema: z.object({ commits: z.array(commitSchema) }),
  },
  async ({ path, limit, directory }) => {
    const root = await workspaceRoot(directory);
    if (!(await hasHistory(root))) return <NoHistory root={root} />;
    const commits = await recentCommits(root, limit, path);
    const rows = commits.map(({ hash, date, author, subject }) => [hash, date, author, subject]);
    return (
      <Agent.Result value={{ commits }}>
        {rows.length > 0 ? (
          <Table columns={['Commit', 'Date', 'Author', 'Subject']} rows={rows} />
        ) : (
          <Agent.Text>No commit has touched {path}.</Agent.Text>
        )}
      </Agent.Result>
    );
  },
);
