import { RESOURCE_MIME_TYPE } from '@modelcontextprotocol/ext-apps/app-bridge';
import { expect, test } from 'vitest';
import { appMimeType, isAppType, listedApps } from '../../../server/plugin/leaves/listed-apps.ts';

test("an App's type is the SDK's", () => {
  expect(appMimeType).toBe(RESOURCE_MIME_TYPE);
});

test.each([
  ['text/html;profile=mcp-app', true],
  ['Text/HTML; Profile="mcp-app"', true],
  ['text/html;profile=mcp-app;charset=utf-8', true],
  ['text/html; charset=utf-8; profile=mcp-app', true],
  ['text/html;profile=mcp-app-draft', false],
  ['text/plain;profile=mcp-app', false],
  ['text/html', false],
  [undefined, false],
])('a resource of the type %j is shown and listed as an App: %s', (mimeType, isApp) => {
  expect(isAppType(mimeType)).toBe(isApp);
  const listed = listedApps('notes', [{ kind: 'resource', uri: 'ui://notes/board', mimeType }]);
  expect(listed.map(({ name }) => name)).toEqual(isApp ? ['board'] : []);
});
