import { allInstalls } from '../../hosts/index.ts';
import { allWires } from '../../hosts/wire/index.ts';
import { emitText } from '../../plugin/artifact/emitted-file.ts';
import { systemNames } from '../../plugin/artifact/systems.ts';
import { configPath } from '../../plugin/layout/project-root.ts';
import { needsOf } from '../../plugin/needs.ts';
import { prebuiltFile } from './modules/framework.ts';
import { noticesName, noticesText } from './notices.ts';
import { emitting, type Part, type PartContext, type PluginDraft } from './part.ts';

const instructions = 'INSTALL.md';
const installer = 'install.mjs';
const gitAttributes = '# A checkout that changed line ends would no longer match the manifest.\n* -text\n';

/** An author's text, on one line of a table. */
const cell = (text: string): string => text.replace(/\s+/g, ' ').replace(/[|<\\]/g, '\\$&');

function needsSection({ userConfig, targets }: PartContext, { executables }: PluginDraft): string[] {
  const needs = needsOf(userConfig, executables.mcpServers);
  if (needs.length === 0) return [];
  const rows = needs.map(
    ({ kind, name, description, required }) =>
      `| \`${cell(name)}\` | ${kind === 'program' ? 'Program on PATH' : 'Variable'} | ${required ? 'Yes' : 'No'} | ${cell(description)} |`,
  );
  const saving = allWires.flatMap(({ id, label, savedOptions }) =>
    savedOptions && targets.includes(id) && userConfig.length > 0
      ? ` In ${label} you can instead give the plugin's options with \`${savedOptions.command}\`.`
      : [],
  );
  const table = ['| Name | Kind | Required | For |', '| --- | --- | --- | --- |', ...rows].join('\n');
  return [`## What it needs\n\n${table}\n\nSet a variable where you start the host.${saving.join('')}\n`];
}

function installGuide(context: PartContext, plugin: PluginDraft): string {
  const { name, version } = context.identity;
  const sections = allInstalls.flatMap((host) => {
    const projection = plugin.projections.find((built) => host.targets.includes(built.host));
    if (!projection) return [];
    return `## ${host.label}\n\n${host.instructions({ name, version, marketplace: projection.marketplace })}\n`;
  });
  const opening = `# Install ${name} ${version}

Run these commands in this folder. The plugin needs Node.js 20.19 or later on PATH, and no \`npm install\`.
\`agent-bundle.manifest.json\` lists each file with its SHA-256.
`;
  const systems = plugin.systems
    ? [`Its native packages run only on ${cell(systemNames(plugin.systems))}.\n`]
    : [];
  return [opening, ...systems, ...needsSection(context, plugin), ...sections].join('\n');
}

/** What someone needs to install the artifact without agent-bundle. */
export const distributionPart: Part = emitting((context, plugin) => {
  plugin.files.push(
    emitText(instructions, installGuide(context, plugin), [configPath, 'package.json']),
    emitText('.gitattributes', gitAttributes, [configPath]),
  );
  const copied = allInstalls.flatMap((host) => (host.method === 'copy' ? host.targets : []));
  const needsInstaller = context.targets.some((target) => copied.includes(target));
  if (needsInstaller) plugin.files.push(prebuiltFile(installer, installer));
  plugin.distribution = { instructions, ...(needsInstaller && { installer }) };
});

/** The licences of the packages that the other parts have bundled, which must go wherever their code goes. */
export const noticesPart: Part = emitting((_context, { files }) => {
  const notices = files.flatMap((file) => file.notices ?? []);
  if (notices.length > 0)
    files.push(emitText(noticesName, noticesText(notices), [configPath, 'package.json']));
});
