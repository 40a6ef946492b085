import { hook, manifest, root } from '../../plugin/rules/plugins.ts';

/** Its hook denies where the folder has a rule. */
export const rulePlugin = {
  ...manifest('claude'),
  ...hook(`sh "${root}/guard.sh"`, 'Bash'),
  'guard.sh': `cat >/dev/null
[ -f rule.md ] || exit 0
{ cat rule.md "$CLAUDE_PROJECT_DIR/top.md" 2>/dev/null; } >&2
exit 2`,
};
