// Operations that are one call of a service. Each loads only its own.
import type { Handler } from '../dispatch.ts';

export const findPlugin: Handler<'findPlugin'> = async ({ body: { root, plugin } }) =>
  (await import('../../../plugin/layout/project-root.ts')).findProjectRoot(root, plugin);

export const build: Handler<'build'> = async ({ body }) =>
  (await import('../../../compile/epochs/build.ts')).buildArtifact(body);

export const doctor: Handler<'doctor'> = async ({ body: { root, ...rest } }) =>
  (await import('../../../ship/installs/doctor.ts')).doctor({ ...rest, env: process.env, projectRoot: root });

export const describeHosts: Handler<'describeHosts'> = async () =>
  (await import('../../../hosts/index.ts')).hostSummaries;

export const openPage: Handler<'openPage'> = async ({ body: { root, url } }) => {
  await (await import('../../../base/net/handoff.ts')).openInBrowser(root, url);
};
