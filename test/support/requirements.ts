/**
 * Whether a suite that needs `name` can run: `describe.runIf(requires('Chromium', path, '...'))`.
 * With AGENT_BUNDLE_REQUIRE_ALL=1, as in CI, what is missing is a failure instead of a skip.
 */
export function requires(name: string, found: unknown, howToGet: string): boolean {
  if (found) return true;
  if (process.env.AGENT_BUNDLE_REQUIRE_ALL === '1') {
    throw new Error(`${name} was not found, and AGENT_BUNDLE_REQUIRE_ALL forbids a skip. ${howToGet}`);
  }
  process.stderr.write(`Skipping the tests that need ${name}, which was not found. ${howToGet}\n`);
  return false;
}

/** The Vitest projects whose tests may start each program. A host's test may watch it in the Workbench. */
const projectsFor = {
  Chromium: ['browser', 'hosts'],
  'a host': ['hosts'],
  'the command line': ['system', 'browser', 'hosts'],
};

/** Fails a test that is about to start what its project promises to do without. Scripts belong to no project. */
export function checkProject(program: keyof typeof projectsFor) {
  const project = process.env.AGENT_BUNDLE_TEST_PROJECT;
  const allowed = projectsFor[program];
  if (project && !allowed.includes(project))
    throw new Error(`A ${project} test cannot start ${program}. Move it to a *.${allowed[0]}.test.ts file.`);
}
