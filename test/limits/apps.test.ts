import { expect } from 'vitest';
import { sizeProblem } from '../../server/apps/limits.ts';
import { createOutbox } from '../../server/apps/outbox.ts';
import { policyFor } from '../../server/apps/policy.ts';
import { connectRelay } from '../../server/apps/relay.ts';
import { readApp } from '../../server/apps/resource.ts';
import { AppInputs } from '../../server/compiler/apps/inputs.ts';
import { inlineStyles } from '../../server/compiler/apps/styles.ts';
import { SourceTree } from '../../server/compiler/source/source-tree.ts';
import { testFolder } from '../support/build.ts';
import { boundary, outcome, sized, times } from './page.ts';

boundary(
  "An App's HTML, when shown",
  (bytes) => {
    const contents = [{ mimeType: 'text/html;profile=mcp-app', text: 'x'.repeat(bytes) }];
    return outcome(() =>
      readApp({ request: async () => ({ result: { contents } }) }, 'ui://a', { resources: [] }),
    );
  },
  ['accepted', 'AB8280'],
);

boundary(
  "`@import` rules in an App's styles",
  (count) => {
    const folder = testFolder();
    folder.write({ 'a.css': '@import "./b.css";\n'.repeat(count), 'b.css': '' });
    return outcome(() => inlineStyles(new AppInputs(new SourceTree(folder.root)), [folder.path('a.css')]));
  },
  ['accepted', 'AB4770'],
);

boundary(
  'A message to or from an App',
  (bytes) =>
    sizeProblem(
      'It',
      sized(bytes, (text) => ({ text })),
    ),
  [undefined, expect.stringContaining('262145 bytes')],
);

boundary(
  "An App's requests in flight",
  async (count) => {
    const errors = [];
    const unanswering = { connect: async () => {} };
    const relay = await connectRelay(
      unanswering,
      () => true,
      ({ error }) => errors.push(error.code),
    );
    times(count, (id) => relay.receive({ jsonrpc: '2.0', id, method: 'ping' }));
    return errors;
  },
  [[], [-32600]],
);

boundary(
  'Origins under one key of `csp`',
  (count) => policyFor({ connectDomains: times(count, (n) => `https://n${n}.example.com`) }).refused,
  [[], ['https://n64.example.com']],
);

boundary(
  "Messages kept for an App's page",
  (count) => {
    const outbox = createOutbox(() => {});
    times(count, (id) => outbox.add({ type: 'message', message: { id } }));
    return outbox.take()[0].id;
  },
  [0, 1],
);
