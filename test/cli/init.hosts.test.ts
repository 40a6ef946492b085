import { expect, test } from 'vitest';
import { rehearse } from '../../server/agents/rehearsal/rehearse.ts';
import { templates } from '../../server/api/operations/local/init.ts';
import { testProject } from '../support/build.ts';
import { hasHost, hostsEnv, realHosts } from '../support/hosts/copies.ts';

test.runIf(realHosts.every(hasHost))(
  "the App template's scenario passes in both hosts",
  async () => {
    const { hosts, passed } = await rehearse(testProject(templates.app('list')).root, { env: hostsEnv() });
    expect(hosts.flatMap(({ differences }) => differences)).toEqual([]);
    expect(hosts.flatMap(({ scenarios }) => scenarios)).toMatchObject([
      { status: 'passed' },
      { status: 'passed' },
    ]);
    expect(passed).toBe(true);
  },
  120_000,
);
