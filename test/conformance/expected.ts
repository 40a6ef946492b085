export const scenarioCount = 32;

/** What the proxy itself does not pass, by the checks that say so. docs/conformance.md gives the reasons. */
const proxy = {
  'dns-rebinding-protection': ['localhost-host-valid-accepted'],
  'server-sse-polling': ['server-sse-priming-event', 'server-sse-retry-field'],
};

/** For each server of the fixture plugin, the scenarios that do not pass. Every other one must. */
export const notPassed: Record<string, Record<string, string[]>> = {
  handwritten: proxy,
  routes: proxy,
};
