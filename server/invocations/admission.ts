import { randomBytes } from 'node:crypto';
import type { InvocationRequest, RunningInvocation } from '../../generated/types.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import type { EpochLease, Project } from '../epochs/types.ts';
import { nestsDeeperThan } from './json.ts';
import { admitSurface, defaultSurface, findTarget } from './surfaces/bind.ts';
import type { Target } from './surfaces/types.ts';

/** A request that will run. Whoever holds it releases the lease. */
export interface Admitted {
  readonly running: RunningInvocation;
  readonly lease: EpochLease;
  readonly target: Target;
  readonly input: unknown;
}

const maxInputDepth = 64;

/** Ties a request to a route of the active epoch, or throws the refusal. */
export function admit(project: Project, request: InvocationRequest): Admitted {
  const { routeId, input = {}, correlationId } = request;
  if (nestsDeeperThan(input, maxInputDepth)) {
    throw new DiagnosticError('AB8237', `\`input\` is nested more than ${maxInputDepth} deep.`, {
      pointer: '/input',
    });
  }
  const lease = project.lease();
  if (!lease) throw new DiagnosticError('AB8232', 'No build has succeeded yet, so there is nothing to run.');
  const target = findTarget(lease.manifest, routeId);
  if (!target) {
    lease.release();
    throw new DiagnosticError('AB8231', `The published build has no route ${JSON.stringify(routeId)}.`);
  }
  const surface = request.surface ?? defaultSurface(lease.manifest, routeId);
  try {
    admitSurface(lease.manifest, routeId, surface);
  } catch (error) {
    lease.release();
    throw error;
  }
  const running: RunningInvocation = {
    id: `inv_${randomBytes(8).toString('hex')}`,
    routeId,
    surface,
    epochId: lease.epoch.id,
    startedAt: new Date().toISOString(),
    ...(correlationId && { correlationId }),
    status: 'running',
  };
  return { running, lease, target, input };
}
