import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runCli } from '../../support/cli.ts';
import { scratchProject, toolSource } from '../../support/project.ts';
import { cliProject } from './cli-support.ts';
import { agentsFile, caseFile, greetFiles, skillFile } from './support.ts';

test('the default loop takes a new skill from a draft case to a graded run', async () => {
  const folder = cliProject();
  expect((await folder.cli('skill new ./earnings-prep')).stderr).toContain('cd ./earnings-prep');
  const cli = (words: string) => runCli(folder.path('earnings-prep'), ...words.split(' '));
  expect(readdirSync(folder.path('earnings-prep/.workbench'))).toEqual(['agents.yaml', 'cases', 'eval.yaml']);
  expect((await cli('eval grader')).stdout).toContain('The default grader is none.');
  expect((await cli('eval case draft case-001')).code).toBe(0);
  expect(await cli('eval run')).toMatchObject({ code: 1, stderr: expect.stringContaining('AB9000') });

  const path = 'earnings-prep/.workbench/cases/case-001/case.yaml';
  const filled = folder.read(path).replace(/TODO\(draft\).*/, 'Prepare the call.');
  folder.write({ [path]: `${filled}assertions:\n  - answer: { contains: "name: earnings-prep" }\n` });
  const ran = await cli('eval run --agents default -n 1');
  const [runId] = ran.stdout.match(/run_\w+/);
  expect(ran).toMatchObject({ code: 0, stdout: expect.stringContaining('1 ungraded') });
  expect(ran.stderr).toContain(`agent-bundle eval grade ${runId}`);
  expect(await cli('eval grade --agents default')).toMatchObject({ code: 0 });
  expect((await cli('eval results')).stdout).toMatch(
    /v1 \(current\) +default +case-001 +100% +5% to 100% +1\/1/,
  );
  const [, jobId] = (await cli(`eval show ${runId}`)).stdout.match(/pass +case-001 #1 .*?(job_\w+)/);
  expect((await cli(`eval show ${jobId}`)).stdout).toMatch(/Prepare the call\.[\s\S]*: passed, 100%/);
});

test('a scorecard, a comparison and JUnit tell the baseline from a failure', async () => {
  const { cli, json, write } = cliProject(greetFiles);
  const good = await cli('eval run --grade --versions none,current -n 3');
  expect(good).toMatchObject({ code: 0, stdout: expect.stringMatching(/v1 against no plugin.*: better/) });
  const [goodId] = good.stdout.match(/run_\w+/);

  write({ 'SKILL.md': skillFile('<Bye>') });
  const bad = await cli('eval run --grade --versions none,current -n 3 --reporter junit');
  expect(bad.code).toBe(1);
  expect(bad.stdout).toContain('tests="6" failures="3" errors="0" skipped="3"');
  const [compared, ambiguous, listed] = await Promise.all([
    cli(`eval compare ${goodId} latest`),
    cli('eval show latest:cases/greets/output/greeting.txt'),
    json('eval list'),
  ]);
  expect(compared).toMatchObject({ code: 1, stdout: expect.stringContaining('v2 against v1: worse (-100') });
  expect(listed.runs.map(({ progress }) => progress.reused)).toEqual([3, 0]);
  expect(ambiguous.stderr).toContain('6 files match');
  const exact = ambiguous.stderr.match(/(?<=agent-bundle )eval show job_\S+/g).at(-1);
  expect((await cli(exact.replaceAll("'", ''))).stdout).toBe('<Bye>\n');
});

test('shards from two machines merge, and a missing one fails the report', async () => {
  const [one, two, main] = [cliProject(greetFiles), cliProject(greetFiles), cliProject(greetFiles)];
  await Promise.all([
    one.cli('eval run --grade -n 5 --shard 1/2'),
    two.cli('eval run --grade -n 5 --shard 2/2'),
  ]);
  const partial = await main.cli('eval merge --reporter junit', one.path('.agent-bundle/runs'));
  expect(partial).toMatchObject({ code: 1, stdout: expect.stringContaining('type="AB9010"') });
  const whole = await main.cli('eval merge', two.path('.agent-bundle/runs'));
  expect(whole).toMatchObject({ code: 0, stdout: expect.stringContaining('5/5 samples, 5 passed') });
});

test('mistakes name their place, or the nearest name', async () => {
  const { cli } = cliProject({
    ...greetFiles,
    '.workbench/cases/slow/case.yaml': 'prompt: Hi.\n\ntimeoutSeconds: soon\n',
  });
  const [yaml, caseName, agent, shard] = await Promise.all([
    cli('eval run'),
    cli('eval run --cases greest'),
    cli('eval run --cases greets --agents defualt --json'),
    cli('eval run --shard 3/2'),
  ]);
  expect(yaml.code).toBe(1);
  expect(yaml.stderr).toMatch(/AB8080 `timeoutSeconds`.*\n +\.workbench\/cases\/slow\/case\.yaml:3:1/);
  expect(caseName.stderr).toContain('Did you mean "greets"?');
  expect(agent.json().diagnostics[0].message).toContain('Did you mean "default"?');
  expect(shard).toMatchObject({ code: 2, stderr: expect.stringContaining('i from 1 to n') });
});

test('a switch keeps unsaved work unless it is told otherwise, and even then saves it', async () => {
  const { cli, json, write, read, path } = cliProject(greetFiles);
  await cli('eval run');
  write({ 'SKILL.md': skillFile('Howdy'), 'notes.md': 'Mine.\n' });
  const [refused, dry, diff] = await Promise.all([
    cli('skill switch v1'),
    cli('skill switch v1 --dry-run --yes'),
    cli('skill diff v1..current'),
  ]);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('AB9009') });
  expect(dry.stdout).toMatch(/changed +SKILL.md\n +removed +notes.md\nThat overwrites unsaved/);
  expect(diff.stdout).toContain('-Hello\n+Howdy\n--- /dev/null\n+++ b/notes.md\n');
  expect(read('SKILL.md')).toBe(skillFile('Howdy'));

  expect(await json('skill switch v1 --yes')).toMatchObject({ savedAs: 'v2' });
  expect([read('SKILL.md'), existsSync(path('notes.md'))]).toEqual([skillFile('Hello'), false]);
  expect((await cli('skill show v2:notes.md')).stdout).toBe('Mine.\n');
});

test.for([
  {
    kind: 'a project',
    files: { 'src/mcp/notes/tools/add.tsx': toolSource('() => null') },
    make: scratchProject,
  },
  { kind: 'a plugin', files: { '.claude-plugin/plugin.json': '{"name":"notes"}' } },
])('$kind gets eval files, and is run as it is built', async ({ files, make }) => {
  const skill = `${make ? 'src/' : ''}skills/greet/SKILL.md`;
  const assertions = [{ answer: { contains: 'Hello' } }];
  const { cli, json } = cliProject(
    { ...files, [skill]: skillFile('Hello'), ...caseFile('a', { assertions }) },
    make,
  );
  expect((await json('skill new .')).files).toEqual(['.workbench/eval.yaml', '.workbench/agents.yaml']);
  expect(await cli('eval run --grade')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 passed'),
  });
});

test('the cost cap stops a run', async () => {
  const costly = agentsFile({ default: `echo '{"usage":{"costUsd":0.5}}' > "$REPORT_FILE"` });
  const { cli } = cliProject({ ...greetFiles, ...costly });
  expect(await cli('eval run -n 5 --concurrency 1 --max-cost 1')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('cancelled: 2/5 samples, 2 ungraded, $1.00'),
    stderr: expect.stringContaining('AB9006'),
  });
});

test('the commands that write settings take text as it is typed', async () => {
  const { cli, json, read } = cliProject(greetFiles);
  const command = 'sh "$CASE_DIR/tests/test.sh" # a=b: c';
  await cli('eval agent add strict --adapter command --with timeoutSeconds=5 --with', `command=${command}`);
  const { agents } = parse(read('.workbench/agents.yaml'));
  expect(agents.strict).toEqual({ adapter: 'command', with: { command, timeoutSeconds: 5 } });
  const inputs = '--authoring criteria=true --authoring criteria=2 --authoring-json {"passScore":0.5}';
  expect(await json(`eval grader set rubric ${inputs}`)).toEqual({
    grade: { adapter: 'rubric', with: { criteria: ['true', '2'], passScore: 0.5 } },
  });
});
