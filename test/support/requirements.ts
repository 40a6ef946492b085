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
