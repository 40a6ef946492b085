import type { Manifest } from '../../../generated/types.ts';
import { allInstalls } from '../../hosts/index.ts';
import { emitText } from '../../plugin/artifact/emitted-file.ts';
import { configPath } from '../../plugin/layout/project-root.ts';
import { prebuiltFile } from './modules/framework.ts';
import { noticesName, noticesText } from './notices.ts';
import { emitting, type Part, type PartContext } from './part.ts';

const instructions = 'INSTALL.md';
const installer = 'install.mjs';
const gitAttributes = '# A checkout that changed line ends would no longer match the manifest.\n* -text\n';

function installGuide(
  { name, version }: PartContext['identity'],
  projections: Manifest['projections'],
): string {
  const sections = allInstalls.flatMap((host) => {
    const projection = projections.find((built) => host.targets.includes(built.host));
    if (!projection) return [];
    return `## ${host.label}\n\n${host.instructions({ name, version, marketplace: projection.marketplace })}\n`;
  });
  const opening = `# Install ${name} ${version}

Run these commands in this folder. The plugin needs Node.js 20.19 or later on PATH, and no \`npm install\`.
\`agent-bundle.manifest.json\` lists each file with its SHA-256.
`;
  return [opening, ...sections].join('\n');
}

/** What someone needs to install the artifact without agent-bundle. */
export const distributionPart: Part = emitting(({ identity, targets }, plugin) => {
  plugin.files.push(
    emitText(instructions, installGuide(identity, plugin.projections), [configPath, 'package.json']),
    emitText('.gitattributes', gitAttributes, [configPath]),
  );
  const copied = allInstalls.flatMap((host) => (host.method === 'copy' ? host.targets : []));
  const needsInstaller = targets.some((target) => copied.includes(target));
  if (needsInstaller) plugin.files.push(prebuiltFile(installer, installer));
  plugin.distribution = { instructions, ...(needsInstaller && { installer }) };
});

/** The licences of the packages that the other parts have bundled, which must go wherever their code goes. */
export const noticesPart: Part = emitting((_context, { files }) => {
  const notices = files.flatMap((file) => file.notices ?? []);
  if (notices.length > 0)
    files.push(emitText(noticesName, noticesText(notices), [configPath, 'package.json']));
});
