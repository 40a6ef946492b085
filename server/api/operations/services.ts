import type { EvalService } from '../../agents/evals/service.ts';
import type { Access } from '../../base/net/access.ts';
import type { Recorder } from '../../base/trace/recorder.ts';
import type { ChildPool } from '../../compile/pool/pool.ts';
import type { Apps } from '../../inspect/apps/service.ts';
import type { McpSessions } from '../../inspect/protocol/service.ts';
import type { Checks } from '../../invoke/check/service.ts';
import type { ProjectFixtures } from '../../invoke/invocations/project-fixtures.ts';
import type { Invocations } from '../../invoke/invocations/service.ts';
import type { Adoption } from '../../live/adoption/adoption.ts';
import type { Captures } from '../../live/captures/service.ts';
import type { DevInstalls } from '../../live/installs/service.ts';
import type { HostProxy } from '../../live/proxy/service.ts';
import type { SessionAliases } from '../../live/receipts/aliases.ts';
import type { Receipts } from '../../live/receipts/service.ts';
import type { Terminals } from '../../live/terminals/service.ts';
import type { Project } from '../../plugin/artifact/types.ts';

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
  readonly terminals: Terminals;
}
