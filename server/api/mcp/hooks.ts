import type { AgentHook, Leaf, Target } from '../../../generated/types.ts';
import { builtInFixtures } from '../../invoke/fixtures/built-in.ts';
import { listLeaves } from '../../plugin/leaves/index.ts';
import type { PinnedCall } from './call.ts';

export function hooksOf({ lease }: PinnedCall, target: Target | undefined): Leaf[] {
  return listLeaves(lease.manifest).filter(
    ({ kind, hosts }) => (kind === 'event' || kind === 'hook') && (!target || hosts.includes(target)),
  );
}

export function describeHook(
  { services, lease }: PinnedCall,
  leaf: Leaf,
  target: Target | undefined,
): AgentHook {
  const { key: id, hosts, event, description, source } = leaf;
  const fixtures = target ? builtInFixtures(services.invocations.workspacePath, lease.manifest, leaf) : [];
  const example = fixtures.find(({ surface }) => surface?.kind === 'event' && surface.host === target);
  return { id, hosts, event, description, source, example: example?.input };
}
