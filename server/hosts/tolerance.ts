import type { Host } from '../../generated/types.ts';
import { claudeTolerance } from './claude/index.ts';
import { codexTolerance } from './codex/index.ts';
import { cursorTolerance } from './cursor/index.ts';
import type { FieldShapes } from './shared/field-shapes.ts';

/** What a host minds in a plugin's files, and the names that it knows. */
export interface Tolerance {
  /** Whether the host was seen to do this. If not, what rests on it is a warning. */
  readonly isObserved: boolean;
  /** Whether it checks the manifest's paths as it loads a plugin. */
  readonly checksPaths: boolean;
  readonly dropsLinks: boolean;
  readonly readsMarkdownAfterBom: boolean;
  /** Whether it was seen to refuse a hooks file that starts with a byte order mark. */
  readonly refusesHooksAfterBom: boolean;
  /** The other JSON files that it was seen to refuse for that. */
  readonly refusesAfterBom: readonly ('manifest' | 'servers')[];
  readonly shapes: FieldShapes;
  /** What becomes of a document whose frontmatter it cannot parse, to follow the host's name. */
  readonly withoutFrontmatter: string;
  /** Events that it accepts, and that have no built-in envelope. */
  readonly otherEvents: readonly string[];
  /** Its own tools, past ones too. A release may add more, so only a near miss is a mistake. */
  readonly tools: readonly string[];
  /** What stands before a tool's own name when a plugin's server offers it. */
  readonly toolPrefix?: (plugin: string, server: string) => string;
}

export const toleranceOf: Readonly<Record<Host, Tolerance>> = {
  claude: claudeTolerance,
  codex: codexTolerance,
  cursor: cursorTolerance,
};

/** The field that tells a client when all that is said of a host rests on its documentation. */
export function evidenceOf(host: Host): { unobserved?: true } {
  return toleranceOf[host].isObserved ? {} : { unobserved: true };
}

/** The severity of a failure that the tables predict. */
export function failureOn(host: Host): 'error' | 'warning' {
  return toleranceOf[host].isObserved ? 'error' : 'warning';
}
