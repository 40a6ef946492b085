import type { PluginDocument } from '../../../generated/types.ts';

/** A command that runs before the model sees the body. Offsets count from the start of that. */
export interface InlineCommand {
  readonly command: string;
  readonly start: number;
  readonly end: number;
}

export interface InlineRules {
  commandsIn(body: string): InlineCommand[];
  /** Whether the pattern of a rule such as `Bash(git add *)` approves one simple command. */
  approves(pattern: string, command: string): boolean;
}

/** What a host reads in one kind of document. */
export interface DocumentReading {
  readonly keys: readonly string[];
  /** Keys that belong to another kind of document, and what this kind has in their place. */
  readonly mistaken?: Readonly<Record<string, string>>;
  /** Those of `keys` that it heeds only outside a plugin. */
  readonly ignored?: readonly string[];
  /** The key whose hooks it runs once the document is used. */
  readonly hooks?: string;
  /** The keys that list tools. */
  readonly tools?: {
    /** It gets these alone, and does not start without any. */
    readonly only?: string;
    /** These need no approval. */
    readonly approved?: string;
    readonly denied?: string;
  };
  /** The keys that name other documents. With `needsPrefix`, even the plugin's own go by their full names. */
  readonly names?: Readonly<
    Record<string, { kinds: readonly PluginDocument['kind'][]; needsPrefix?: boolean }>
  >;
  /** The variables that it fills in, where the body has them in braces: the plugin's folder, or the skill's own. */
  readonly folders?: Readonly<Record<string, 'root' | 'own'>>;
  /** Matches, globally, what it replaces with one word of the arguments. */
  readonly numberedArgument?: RegExp;
  /** Matches what it replaces with all of the arguments. */
  readonly allArguments?: RegExp;
  /** Matches a mention of a file, which it reads to the model. */
  readonly includedFile?: RegExp;
  readonly inline?: InlineRules;
  /** What some of `keys` are for. */
  readonly roles?: {
    /** When it is true, the model cannot call the document. */
    readonly userOnly?: string;
    /** More words for the description. */
    readonly whenToUse?: string;
    readonly argumentHint?: string;
    /** These have the document run in a context of its own. */
    readonly separate?: readonly string[];
    /** These change only how it is shown. */
    readonly looks?: readonly string[];
  };
}

/** How a host is given, as skills, the kinds of document that it lacks. */
export interface Conversion {
  readonly kinds: readonly PluginDocument['kind'][];
  /** Where no other host looks for skills. */
  readonly folder: string;
  /** The file, from a skill's folder, that keeps the model from calling the skill. `sign` tells one that does. */
  readonly userOnly: { readonly path: string; readonly text: string; readonly sign: RegExp };
}

/** What a host makes of the words in a plugin's Markdown files. */
export interface DocumentRules {
  readonly kinds: Readonly<Partial<Record<PluginDocument['kind'], DocumentReading>>>;
  /** It passes any `model` on to its API, which knows these short names, and ids that match. */
  readonly models?: { readonly aliases: readonly string[]; readonly id: RegExp };
  /** The agents and skills that it has without any plugin. */
  readonly builtIn?: readonly string[];
  /** Whether a project's commands and agents are written as this host reads them. One host says so. */
  readonly isProjectFormat?: boolean;
  readonly conversion?: Conversion;
}
