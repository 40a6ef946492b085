export const scenarioCount = 32;

/** Scenarios that have one check, of their own name. */
const failing = (...names: string[]) => Object.fromEntries(names.map((name) => [name, [name]]));

/** What the proxy itself does not pass, by the checks that say so. docs/conformance.md gives the reasons. */
const proxy = {
  'dns-rebinding-protection': ['localhost-host-valid-accepted'],
  'server-sse-polling': ['server-sse-priming-event', 'server-sse-retry-field'],
};

/** For each server of the fixture plugin, the scenarios that do not pass. Every other one must. */
export const notPassed: Record<string, Record<string, string[]>> = {
  handwritten: proxy,
  routes: {
    ...proxy,
    ...failing('tools-call-embedded-resource', 'tools-call-mixed-content', 'prompts-get-embedded-resource'),
    ...failing('logging-set-level', 'tools-call-with-logging'),
    ...failing('tools-call-sampling', 'tools-call-elicitation'),
    'elicitation-sep1034-defaults': ['elicitation-sep1034-general'],
    'elicitation-sep1330-enums': ['elicitation-sep1330-general'],
    ...failing('resources-subscribe', 'resources-unsubscribe'),
    ...failing('completion-complete'),
  },
};
