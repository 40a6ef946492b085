import type { PluginDocument } from '../../generated/types.ts';

/** Where a host looks for one kind of content, and what a path in the manifest does to that. */
export interface Place {
  readonly standard: string;
  readonly declared: 'adds' | 'replaces' | 'ignored';
}

/** How a host finds its way around a plain plugin's folder. */
export interface HostLayout {
  /** The manifest that is written for this host. */
  readonly manifest: string;
  /** The manifests that it reads. The first that exists wins. */
  readonly manifests: readonly string[];
  readonly marketplace: string;
  readonly documents: Readonly<Record<PluginDocument['kind'], Place>>;
  readonly hooks: Place;
  readonly mcpServers: Place;
  /** What it loads that only a host can run: its name in a sentence, its usual place and its manifest field. */
  readonly otherParts: readonly { readonly name: string; readonly path: string; readonly field: string }[];
  /** Whether it finds a skill that lies deeper than `skills/<name>/`. */
  readonly findsNestedSkills: boolean;
  /** Whether a SKILL.md among a skill's own files is a skill too. */
  readonly findsInnerSkills: boolean;
  /** Whether a SKILL.md beside the manifest's folder is a skill, when there is no other. */
  readonly findsRootSkill: boolean;
  /** Whether a path without `./` counts as no path at all. */
  readonly ignoresBarePaths: boolean;
  /** Whether a marketplace entry stands in for an absent manifest, and adds to one that is there. */
  readonly readsEntries: boolean;
}
