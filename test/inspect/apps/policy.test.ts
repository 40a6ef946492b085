import { afterEach, expect, test, vi } from 'vitest';
import { createConsent } from '../../../server/inspect/apps/consent.ts';
import { Grants } from '../../../server/inspect/apps/grants.ts';
import { policyFor, violationOf } from '../../../server/inspect/apps/policy.ts';

afterEach(() => vi.useRealTimers());

test.each([
  ['https://api.example.com', true],
  [' HTTPS://API.Example.com:8443/ ', true],
  ['https://*.example.com', true],
  ['https://cdn.example.com/lib@1/', true],
  ['http://example.com', false],
  ['https://*', false],
  ['https://*.com', false],
  ['https:', false],
  ['https://localhost', false],
  ['https://app.localhost', false],
  ['https://127.0.0.1:3100', false],
  ['https://printer.local', false],
  ['https://example.com; script-src *', false],
  ['https://example.com\r\nx-header: 1', false],
  ["'unsafe-eval'", false],
  [7, false],
])('the declared source %j is granted: %s', (source, isGranted) => {
  const { text, refused } = policyFor({ connectDomains: [source] });
  expect(text).toContain(`connect-src ${isGranted ? source.trim() : "'none'"};`);
  expect(refused).toHaveLength(isGranted ? 0 : 1);
});

test.each([
  [
    'script-src-elem',
    'https://cdn.example.com/a.js',
    "Add https://cdn.example.com to the App's `csp.resourceDomains`",
  ],
  ['connect-src', 'http://127.0.0.1:3100/api', 'No key of `csp` allows this'],
  ['script-src', 'eval', 'script-src blocked eval'],
])('a report of %s blocking %s names the remedy', (directive, uri, words) => {
  const report = { 'csp-report': { 'effective-directive': directive, 'blocked-uri': uri } };
  expect(violationOf(report).message).toContain(words);
});

test('a challenge is denied after 30 seconds', async () => {
  vi.useFakeTimers();
  const consent = createConsent([], new Grants(), () => undefined);
  const question = { capability: 'call-tool', scope: 'action', summary: '', details: {} };
  const decision = consent.ask(question, new AbortController().signal);
  vi.advanceTimersByTime(29_999);
  const [{ id }] = consent.pending();
  vi.advanceTimersByTime(1);
  expect(await decision).toBe('expired');
  expect(consent.decide({ challengeId: id, approved: true })).toBeUndefined();
});
