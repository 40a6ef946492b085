import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { expect } from 'vitest';
import spec from '../../../generated/openapi.json' with { type: 'json' };
import { openProject } from '../../../server/compile/epochs/project.ts';
import { createChildPool } from '../../../server/compile/pool/pool.ts';
import { createInvocations } from '../../../server/invoke/invocations/service.ts';
import { type Files, scratchProject, toolSource } from '../../support/project.ts';

const ajv = new Ajv2020({ strict: false });
formats.default(ajv);
ajv.addSchema({ components: { schemas: spec.components.schemas } }, 'spec');

export function expectToMatch(schema: string, value: unknown) {
  const valid = ajv.validate(`spec#/components/schemas/${schema}`, JSON.parse(JSON.stringify(value)));
  expect(valid, ajv.errorsText()).toBe(true);
}

/** Tool modules by name. Each handler is on line 6 of its file. */
export function tools(handlers: Record<string, string | [handler: string, config: string]>): Files {
  return Object.fromEntries(
    Object.entries(handlers).map(([name, handler]) => [
      `src/mcp/notes/tools/${name}.tsx`,
      toolSource(...[handler].flat()),
    ]),
  );
}

/** A handler that shows a fallback, and ends when the project has a file named by its input. */
export const gated = `({ text }, { signal }) => {
  const fs = process.getBuiltinModule('node:fs');
  signal.addEventListener('abort', () => console.log('aborted'));
  async function Later() {
    while (!fs.existsSync(text)) await new Promise((resolve) => setTimeout(resolve, 10));
    return <Agent.Text>Opened</Agent.Text>;
  }
  return <Agent.Result><Suspense fallback={<Agent.Text>Waiting</Agent.Text>}><Later /></Suspense></Agent.Result>;
}`;

/** The service over a real project, with all that it reports. */
export async function openInvocations(files: Files) {
  const folder = scratchProject(files);
  const events = [];
  const trace = [];
  const reporter = { event: (draft) => events.push(draft), trace: (draft) => trace.push(draft), log() {} };
  const pool = createChildPool({ directory: folder.path('.agent-bundle/children') });
  const project = openProject({ root: folder.root, pool, reporter, watch: false });
  const invocations = createInvocations({ project, pool, reporter });
  const start = (name: string, input?: unknown, request = {}) =>
    invocations.start({ routeId: name.includes(':') ? name : `tool:notes/${name}`, input, ...request });
  const follow = (id: string, after = 0) => invocations.stream(id, after, new AbortController().signal);
  return {
    folder,
    project,
    invocations,
    events,
    trace,
    start,
    follow,
    async invoke(name: string, input?: unknown, request = {}) {
      const invocation = await (await start(name, input, request)).finished;
      expectToMatch('Invocation', invocation);
      return invocation;
    },
    async untilRendered(id: string) {
      for await (const { type } of follow(id)) if (type === 'render') return;
      throw new Error(`${id} ended without rendering.`);
    },
    async close() {
      await invocations.close();
      await project.close();
      await pool.close();
      folder.remove();
    },
  };
}
