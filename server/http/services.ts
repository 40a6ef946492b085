import type { Apps } from '../apps/service.ts';
import type { Captures } from '../captures/service.ts';
import type { Checks } from '../check/service.ts';
import type { Adoption } from '../epochs/adoption.ts';
import type { Project } from '../epochs/types.ts';
import type { EvalService } from '../evals/service.ts';
import type { ProjectFixtures } from '../fixtures/project-fixtures.ts';
import type { DevInstalls } from '../installs/dev/service.ts';
import type { Invocations } from '../invocations/service.ts';
import type { HostProxy } from '../mcp/proxy/service.ts';
import type { McpSessions } from '../mcp/sessions/types.ts';
import type { ChildPool } from '../processes/pool.ts';
import type { SessionAliases } from '../receipts/aliases.ts';
import type { Receipts } from '../receipts/service.ts';
import type { Sessions } from '../sessions/service.ts';
import type { Recorder } from '../trace/recorder.ts';
import type { Access } from './access.ts';

/** What handlers work with. */
export interface Services {
  readonly access: Access;
  readonly recorder: Recorder;
  readonly project: Project;
  readonly invocations: Invocations;
  readonly fixtures: ProjectFixtures;
  readonly checks: Checks;
  readonly mcpSessions: McpSessions;
  readonly evals: EvalService;
  readonly apps: Apps;
  readonly pool: ChildPool;
  readonly adoption: Adoption;
  readonly aliases: SessionAliases;
  readonly receipts: Receipts;
  readonly captures: Captures;
  readonly installs: DevInstalls;
  readonly proxy: HostProxy;
  readonly sessions: Sessions;
}
