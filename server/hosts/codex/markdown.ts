import type { MarkdownFacts } from '../types.ts';

/** What a command may hold that a skill cannot. */
const templateFeatures: readonly (readonly [RegExp, string])[] = [
  [/\$ARGUMENTS/, 'uses $ARGUMENTS'],
  [/\$\d/, 'uses a numbered argument such as $1'],
  [/! ?`/, 'runs a shell command with !`…`'],
  [/(^|\s)@\S/, 'includes a file with @'],
  [/^(?=[\s\S]*\{\{)(?=[\s\S]*\}\})/, 'holds {{…}}'],
];

export function dropsMarkdown({ kind, description, body }: MarkdownFacts): string | undefined {
  if (kind !== 'command') return `Codex loads no ${kind}s from a plugin.`;
  const fault = description
    ? templateFeatures.find(([pattern]) => pattern.test(body))?.[1]
    : 'has no description';
  return fault && `Codex turns a command into a skill, and skips one that ${fault}.`;
}
