export const root = `\${CLAUDE_PLUGIN_ROOT}`;
export const json = (value: unknown) => JSON.stringify(value, null, 2);

export const manifest = (host: string, fields = {}) => ({
  [`.${host}-plugin/plugin.json`]: json({ name: 'notes', ...fields }),
});

export const group = (command: string, matcher?: string) => ({
  matcher,
  hooks: [{ type: 'command', command }],
});

/** The command stands on line 8, or with a matcher, which is on line 5, on line 9. */
export const hook = (command: string, matcher?: string, event = 'PreToolUse') => ({
  'hooks/hooks.json': json({ hooks: { [event]: [group(command, matcher)] } }),
});

export const skillText = (fields = 'description: Takes notes.', body = 'Take a note.') =>
  `---\nname: take\n${fields}\n---\n${body}\n`;

export const skill = (fields?: string, body?: string) => ({
  'skills/take/SKILL.md': skillText(fields, body),
});

export const brief = ({
  code,
  severity,
  sourcePath,
  line,
}: import('../../../generated/types.ts').Diagnostic) => `${code} ${severity} ${sourcePath}:${line}`;
