import { posix } from 'node:path';
import type { Target } from '../../../../generated/types.ts';
import { DiagnosticError, diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import type { Conversion } from '../../../hosts/contract/documents.ts';
import { allHosts, filesOf, getHost, overrides } from '../../../hosts/index.ts';
import { isHost, labelOf } from '../../../hosts/wire/index.ts';
import { emitText } from '../../../plugin/artifact/emitted-file.ts';
import { listLosses } from '../../../plugin/convert/losses.ts';
import { skillNameOf, toSkill } from '../../../plugin/convert/skill.ts';
import type { PartContext, PluginDraft } from '../part.ts';
import type { Markdown } from './markdown.ts';

/** Every host reads this folder, and the portable format has no other. */
const commonSkillsFolder = 'skills';

const conversionOf = (target: Target): Conversion | undefined =>
  isHost(target) ? getHost(target).documents?.conversion : undefined;
const nameOf = (target: Target): string => (isHost(target) ? labelOf(target) : `The ${target} target`);

/** The folders of a target's skills, if it has one of its own. */
export function skillFoldersOf(target: Target, { documents }: PluginDraft): string[] | undefined {
  const skills = documents.filter(({ kind, hosts }) => kind === 'skill' && hosts.includes(target));
  const folders = [...new Set(skills.map(({ path }) => posix.join(path, '../..')))];
  return folders.some((folder) => folder !== commonSkillsFolder) ? folders : undefined;
}

/** Decides who gets each command, agent and rule as it is, and makes the skills that `asSkills` asks for. */
export class AsSkills {
  readonly #context: PartContext;
  readonly #plugin: PluginDraft;
  /** By name, the source of each skill. */
  readonly #skills: Map<string, string>;

  constructor(context: PartContext, plugin: PluginDraft) {
    this.#context = context;
    this.#plugin = plugin;
    this.#skills = new Map(plugin.documents.map(({ name, source }) => [name, source]));
  }

  /** Gives the reason why a target does not get the document itself. */
  place(markdown: Markdown, source: string): (target: Target) => string | undefined {
    const { targets, config, problems } = this.#context;
    const { kind } = markdown;
    const whyNot = (target: Target): string | undefined =>
      filesOf(target).dropsMarkdown(markdown) ?? filesOf(this.#formatOf(target)).dropsMarkdown(markdown);
    if (kind !== 'command' && kind !== 'agent') return whyNot;
    const lacking = targets.filter((target) => whyNot(target) || conversionOf(target)?.kinds.includes(kind));
    const ownFolderOf = (target: Target): string | undefined => conversionOf(this.#formatOf(target))?.folder;
    const served = lacking.filter((target) => ownFolderOf(target) || lacking.length === targets.length);
    if (!config.asSkills?.includes(`${kind}s`)) {
      const hint = ` With \`asSkills: ['${kind}s']\` in the config, it gets a skill.`;
      return (target) => whyNot(target)?.concat(served.includes(target) ? hint : '');
    }
    const reasons = new Map<Target, string>();
    for (const target of lacking.filter((each) => !served.includes(each))) {
      const reason = `${nameOf(target)} reads only ${commonSkillsFolder}/ here, where a skill would give other hosts this ${kind} twice.`;
      reasons.set(target, reason);
      problems.add(diagnostic('AB4213', reason, { sourcePath: source, hosts: [target] }));
    }
    const name = served.length > 0 ? this.#claim(markdown, source) : '';
    for (const folder of new Set(served.map(ownFolderOf))) {
      const hosts = served.filter((target) => ownFolderOf(target) === folder);
      const lost = this.#emit(markdown, source, name, hosts, folder ?? commonSkillsFolder);
      for (const target of hosts) reasons.set(target, `${nameOf(target)} gets it as skill:${name}${lost}.`);
    }
    return (target) => reasons.get(target);
  }

  /** The target whose documents this one reads. */
  #formatOf(target: Target): Target {
    const { targets } = this.#context;
    return overrides.find((each) => each.host === target && targets.includes(each.target))?.target ?? target;
  }

  #claim({ kind, name: written }: Markdown, source: string): string {
    const name = skillNameOf(written);
    const other = this.#skills.get(name);
    if (other) {
      const message = `This ${kind} would become the skill ${name}, and ${other} has that name too.`;
      throw new DiagnosticError('AB4211', message, { sourcePath: source });
    }
    this.#skills.set(name, source);
    return name;
  }

  /** Gives what is lost, as the end of a sentence. */
  #emit(markdown: Markdown, source: string, name: string, hosts: Target[], folder: string): string {
    const { targets, problems } = this.#context;
    const { kind } = markdown;
    const format = allHosts.find(({ documents }) => documents?.isProjectFormat)?.documents;
    const reading = format?.kinds[kind] ?? { keys: [] };
    const { userOnly } = hosts.map(conversionOf).find(Boolean) ?? {};
    const { path, description, files, losses } = toSkill({ ...markdown, reading }, name, {
      folder,
      userOnly,
    });
    const hostPlaces =
      folder === commonSkillsFolder ? undefined : Object.fromEntries(hosts.map((host) => [host, folder]));
    this.#plugin.documents.push({ kind: 'skill', name, description, path, source, hosts, hostPlaces });
    for (const [each, text] of files) this.#plugin.files.push(emitText(each, text, [source]));
    for (const host of targets.filter((target) => !hosts.includes(target))) {
      const reason = `Only a host without ${kind}s gets this skill, in place of ${kind}:${markdown.name}.`;
      this.#plugin.drops.push({ leaf: `skill:${name}`, host, reason });
    }
    if (losses.length === 0) return '';
    problems.add(
      diagnostic('AB4212', `As the skill ${name}, this ${kind} loses ${listLosses(losses)}.`, {
        sourcePath: source,
        hosts,
        ...(losses.some(({ mayGuard, limitsTools }) => mayGuard || limitsTools) && { severity: 'warning' }),
      }),
    );
    return `, without ${listLosses(losses)}`;
  }
}
