import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { hostIds, targetIds } from '../../generated/host-ids.ts';
import { compileProject } from '../../server/compile/epochs/build.ts';
import { builtInEnvelopes, judgeHook } from '../../server/hosts/hooks.ts';
import { allHosts } from '../../server/hosts/index.ts';
import { encodeAnswer } from '../../server/hosts/wire/answer.ts';
import { decodeEnvelope, envelopeFault, wireNamed } from '../../server/hosts/wire/index.ts';
import { readJson, testFolder, testProject } from '../support/build.ts';
import { repositoryRoot, toolSource } from '../support/project.ts';

const source = {
  'src/skills/jot/SKILL.md': '---\nname: jot\ndescription: Jots a note.\n---\nJot it.\n',
  'src/mcp/notes/tools/echo.ts': toolSource('({ text }) => ({ text })', "description: 'Echoes.'"),
  'src/events/stop.ts':
    "import { events } from 'agent-bundle/routes';\nexport default events.stop({}, () => {});\n",
};

describe.each(allHosts)('$label', ({ id, wire, layout, hooks, servers, install, terminal, runs }) => {
  const events = Object.entries(wire.events);

  test('stands in the folder of its id, and is known by it over MCP', async () => {
    expect((await import(`../../server/hosts/${id}/wire.ts`)).wire).toBe(wire);
    expect(wireNamed(id)).toBe(wire);
  });

  test.each(events)('has an envelope for %s that it can decode', (family, { name }) => {
    const examples = builtInEnvelopes(id, name);
    expect(examples.length).toBeGreaterThan(0);
    for (const { envelope } of examples) {
      expect(envelopeFault(id, family, envelope)).toBeUndefined();
      expect(Object.keys(decodeEnvelope(id, envelope))).not.toEqual([]);
    }
  });

  test.each(events.filter(([, { powers }]) => powers?.includes('deny')))(
    'is stopped by its own wording of a deny for %s',
    (family, { name }) => {
      const answer = encodeAnswer(id, family, { outcome: 'deny', reason: 'Because.' });
      expect(judgeHook(id, { nativeEvent: name, ...answer })).toMatchObject({
        effect: 'block',
        reason: 'Because.',
      });
    },
  );

  test('holds a matcher against a field that the event has', () => {
    for (const [event, field] of Object.entries(hooks.matchedFields))
      for (const { envelope } of builtInEnvelopes(id, event)) expect(envelope, event).toHaveProperty(field);
  });

  test('has tables that agree on its variables', () => {
    const { rootVariable, workspaceVariable, sessionVariable } = wire.caller;
    expect(hooks.variables.root).toContain(wire.rootVariable);
    if (rootVariable) expect(servers.folders[rootVariable]).toBe('root');
    if (workspaceVariable) expect(hooks.variables.project).toContain(workspaceVariable);
    if (sessionVariable) expect(hooks.variables.session).toContain(sessionVariable);
  });

  test('finds, by its own rules, all that a build gives it', async () => {
    const built = await compileProject({ root: testProject(source).root, targets: [id] });
    expect(built.diagnostics).toEqual([]);
    const folder = testFolder();
    for (const { path, content } of built.plugin.files)
      if (path !== 'agent-bundle.manifest.json') folder.write({ [path]: content });
    expect(readJson(folder.root, layout.manifest).name).toBe('notes');

    const { diagnostics, plugin } = await compileProject({ root: folder.root, targets: [id] });
    expect(diagnostics).toEqual([]);
    expect(plugin.manifest).toMatchObject({
      documents: [{ kind: 'skill', name: 'jot', hosts: [id] }],
      executables: {
        mcpServers: [{ name: 'notes', hosts: [id] }],
        nativeHooks: [{ host: id, nativeEvent: wire.events.stop.name }],
      },
    });
  });

  if (install)
    test('installs its own target, in the home that it is given', () => {
      const { root } = testFolder();
      expect(install.host).toBe(id);
      expect(install.targets).toContain(id);
      expect(install.scopes).toContain('user');
      expect(install.home({ HOME: root, USERPROFILE: root }).startsWith(root)).toBe(true);
    });

  if (runs)
    test('loads what runs it, with the program that its terminal starts', async () => {
      expect((await runs()).program.executable).toBe(terminal?.command ?? id);
    });
});

test('the lists of the spec have each host that belongs in them', () => {
  const { schemas } = readJson(repositoryRoot, 'generated/openapi.json').components;
  expect(targetIds).toEqual([...hostIds, 'portable']);
  expect(Object.keys(schemas.Expectation.properties.verdicts.properties)).toEqual(hostIds);
  const running = allHosts.filter(({ runs }) => runs).map(({ id }) => id);
  expect(schemas.EvalAdapterName.enum).toEqual(['local', 'command', ...running]);
});

test.each(['wire/index.ts', 'hooks.ts'])(
  '%s, which hooks wait for, loads no package and nothing of Node',
  async (entry) => {
    const input = join(repositoryRoot, 'server/hosts', entry);
    const { output } = await build({ input, external: /^[^./]/, treeshake: false, write: false });
    expect(output).toMatchObject([{ imports: [], dynamicImports: [] }]);
  },
);

/** The ids of hosts that a file spells out, as a string or as a property. */
function hostsNamedIn(path: string, text: string) {
  const named = new Set<string>();
  function visit(node: ts.Node) {
    const isKey = ts.isIdentifier(node) && node.parent.name === node && node.text !== 'cursor';
    if ((ts.isStringLiteralLike(node) || isKey) && hostIds.includes(node.text)) named.add(node.text);
    node.forEachChild(visit);
  }
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true));
  return [...named];
}

test('nothing outside the folder of a host names one', () => {
  expect(hostsNamedIn('a.ts', "if (host === 'cursor') table.codex = { claude: 1 };")).toHaveLength(3);
  const paths = globSync('{server,cli,client,workbench}/**/*.{ts,tsx}', {
    cwd: repositoryRoot,
    ignore: ['**/node_modules/**', ...hostIds.map((id) => `server/hosts/${id}/**`)],
  });
  const found = paths.flatMap((path) => {
    const text = readFileSync(join(repositoryRoot, path), 'utf8');
    const ids = hostIds.some((id) => text.includes(id)) ? hostsNamedIn(path, text) : [];
    return ids.map((id) => `${path}: ${id}`);
  });
  // That one is the cursor of MCP's lists.
  expect(found).toEqual(['server/inspect/apps/actions.ts: cursor']);
});
