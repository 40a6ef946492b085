import type { Project } from '../epochs/types.ts';
import type { ProjectFixtures } from '../fixtures/project-fixtures.ts';
import type { Invocations } from '../invocations/service.ts';
import type { Recorder } from '../trace/recorder.ts';
import type { Access } from './access.ts';

/** What handlers work with. */
export interface Services {
  readonly access: Access;
  readonly recorder: Recorder;
  readonly project: Project;
  readonly invocations: Invocations;
  readonly fixtures: ProjectFixtures;
}
