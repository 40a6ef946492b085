import type { McpCatalog } from '../../../generated/types.ts';
import { type Fields, fields } from '../../base/json.ts';
import type { Frame } from '../../base/jsonrpc/frames.ts';
import { listPages } from '../../invoke/mcp/client.ts';
import type { Call } from './calls.ts';
import type { Link } from './link.ts';

/** Runs `work` as one operation of a session. */
type Perform = (operation: string, work: (open: Link, call: Call) => Promise<Frame>) => Promise<Frame>;

/** Every page of the four lists. A list that the server does not offer is empty, and is not asked for. */
export async function readCatalog(perform: Perform): Promise<McpCatalog> {
  async function list(capability: string, method: string, key: string): Promise<Fields[]> {
    const { result } = await perform(method, async (open, call) => {
      const page = (params: Fields): Promise<Frame> =>
        open.send(method, params, { signal: call.signal }).finally(call.heard);
      const isOffered = capability in fields(open.facts.capabilities);
      return { jsonrpc: '2.0', result: isOffered ? await listPages(page, method, key) : [] };
    });
    return Array.isArray(result) ? result : [];
  }

  const [tools, resources, resourceTemplates, prompts] = await Promise.all([
    list('tools', 'tools/list', 'tools'),
    list('resources', 'resources/list', 'resources'),
    list('resources', 'resources/templates/list', 'resourceTemplates'),
    list('prompts', 'prompts/list', 'prompts'),
  ]);
  return { tools, resources, resourceTemplates, prompts };
}
