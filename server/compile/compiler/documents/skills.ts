import { posix } from 'node:path';
import { DiagnosticError, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { locateKey } from '../../../base/source/json.ts';
import type { SourceFile } from '../../../base/source/source-tree.ts';
import { getHost } from '../../../hosts/index.ts';
import { isHost, labelOf } from '../../../hosts/wire/index.ts';
import { emitText } from '../../../plugin/artifact/emitted-file.ts';
import { type MarkdownSource, readFrontmatter } from '../../../plugin/layout/markdown.ts';
import { readEach } from '../mistakes.ts';
import { modulePath } from '../modules/graph.ts';
import { specifierBetween } from '../modules/imports.ts';
import { hostsFor, type Part, type PartContext, type PluginDraft } from '../part.ts';
import { type SkillFolder, skillScripts } from '../scripts/in-skills.ts';
import { entriesOf, findConventional, NameClaims } from '../source/conventions.ts';
import { expandPatterns } from '../source/glob.ts';

const nameLimit = 64;
const descriptionLimit = 1024;

function skillFolders({ tree, config, problems }: PartContext): string[] {
  if (config.skills) {
    const paths = expandPatterns(tree, 'skills', config.skills);
    return [...new Set(paths.map((path) => (/(^|\/)skill\.md$/i.test(path) ? posix.dirname(path) : path)))];
  }
  return entriesOf(tree, 'skills').flatMap(({ name, path, isDirectory }) => {
    if (!isDirectory && /(?<!^readme)\.md$/i.test(name)) {
      const detail = { sourcePath: path, recovery: `Move it to ${path.slice(0, -3)}/SKILL.md.` };
      problems.add(diagnostic('AB4102', 'A skill is a folder, so this file is not one.', detail));
    }
    return isDirectory ? [path] : [];
  });
}

function readSkill(file: SourceFile): MarkdownSource & { name: string; description: string } {
  const markdown = readFrontmatter(file);
  if (!markdown)
    throw new DiagnosticError('AB4200', 'The skill has no frontmatter.', { sourcePath: file.path, line: 1 });
  const { name, description } = markdown.fields;
  if (typeof name !== 'string' || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name) || name.length > nameLimit) {
    const message =
      name === undefined ? 'The skill has no name.' : `${JSON.stringify(name)} is not a skill name.`;
    const recovery = `Set \`name\` to lower-case words and digits joined by hyphens, ${nameLimit} characters at most.`;
    throw new DiagnosticError('AB4200', message, { ...locateKey(file, '/name'), recovery });
  }
  if (typeof description !== 'string' || description.trim() === '') {
    const recovery = 'Set `description` to text that says what the skill does and when to use it.';
    throw new DiagnosticError('AB4200', 'The skill has no description.', {
      ...locateKey(file, '/description'),
      recovery,
    });
  }
  return { ...markdown, name, description: description.trim() };
}

type Skill = SkillFolder & ReturnType<typeof readSkill> & { readonly file: SourceFile };

function findSkill({ tree, problems }: PartContext, folder: string): Skill | [] {
  const source = findConventional(tree, folder, 'SKILL.md');
  if (!source) {
    const recovery = 'Add a SKILL.md, or start the name with `_` if this is not a skill.';
    problems.add(diagnostic('AB4102', `${folder} holds no SKILL.md.`, { sourcePath: folder, recovery }));
    return [];
  }
  const file = tree.text(source);
  return { ...readSkill(file), file, folder, sources: tree.walk(folder) };
}

function emitSkill(context: PartContext, skill: Skill, claims: NameClaims, plugin: PluginDraft): void {
  const { tree, targets, problems } = context;
  const { name, description, text, fields, file, folder, sources } = skill;
  const source = file.path;
  claims.claim(name, source);
  const { length } = [...description];
  if (length > descriptionLimit) {
    const message = `The description has ${length} characters. Shorten it to ${descriptionLimit}.`;
    problems.add(diagnostic('AB4201', message, locateKey(file, '/description')));
  }
  const path = `skills/${name}/SKILL.md`;
  const hosts = hostsFor(targets, plugin, [`skill:${name}`], (host) => {
    const facts = { plugin: '', kind: 'skill', segments: [name], fields } as const;
    const why = isHost(host) && getHost(host).layout.documents.skill.skips?.(facts);
    if (!why) return undefined;
    const reason = `${labelOf(host)} skips this skill, since ${why}.`;
    problems.add(diagnostic('AB5014', reason, { sourcePath: source, line: 1, hosts: [host] }));
    return reason;
  });
  plugin.documents.push({ kind: 'skill', name, description, path, source, hosts });
  plugin.files.push(emitText(path, text, [source], 'copy'));
  for (const resource of sources.filter((sibling) => sibling !== source)) {
    const inSkill = `skills/${name}/${posix.relative(folder, resource)}`;
    plugin.files.push({ ...tree.binary(resource), path: inSkill, kind: 'copy', sourceInputs: [resource] });
  }
}

/** Skills, each with the files beside its SKILL.md, and its scripts compiled. */
export const skillsPart: Part = (context) => {
  const { problems } = context;
  const skills = readEach(problems, skillFolders(context), (folder) => findSkill(context, folder));
  const scripts = new Map<string, string>();
  const placed = new Map<string, string>();
  for (const skill of skills) {
    const own = problems.attempt(() => skillScripts(context, skill, skills));
    if (!own?.size) continue;
    // What a script imports from its skill stays there too, and so finds the skill's other files by `import.meta`.
    for (const source of skill.sources)
      placed.set(
        source,
        own.get(source) ?? `skills/${skill.name}/${posix.relative(skill.folder, source)}.mjs`,
      );
    for (const [source, path] of own) scripts.set(source, path);
  }
  return {
    placed: { entries: [...scripts.keys()], paths: placed },
    emit(_exports, plugin) {
      const claims = new NameClaims();
      for (const skill of skills) problems.attempt(() => emitSkill(context, skill, claims, plugin));
      // One that is also a route or a script of the plugin has its code under `modules/`.
      for (const [source, path] of scripts) {
        if (plugin.files.some((file) => file.path === modulePath(source))) {
          const code = `import ${JSON.stringify(specifierBetween(path, modulePath(source)))};\n`;
          plugin.files.push(emitText(path, code, [source], 'bundle'));
        }
      }
    },
  };
};
