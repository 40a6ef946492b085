import type { Leaf } from '../../../client/browser.ts';

/** The leaves that are one Markdown file. */
export const documentKinds: ReadonlySet<Leaf['kind']> = new Set(['skill', 'command', 'agent', 'rule']);
