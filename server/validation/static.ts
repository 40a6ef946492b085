import type { Diagnostic } from '../../generated/types.ts';
import type { HostView, Rule } from '../native/types.ts';
import { hookRules } from './hooks/rules.ts';
import { mergeFindings, unfinishedCheck } from './merge.ts';
import { serverRules } from './servers/rules.ts';

const allRules: readonly Rule[] = [...hookRules, ...serverRules];

function attempt(rule: Rule, view: HostView): Diagnostic[] {
  try {
    return rule(view);
  } catch (error) {
    return [unfinishedCheck(error)];
  }
}

/** The mistakes that show without running anything. */
export function checkViews(views: readonly HostView[], rules = allRules): Diagnostic[] {
  return mergeFindings(
    views.flatMap((view) =>
      rules.flatMap((rule) => attempt(rule, view)).map((finding) => ({ hosts: [view.host], ...finding })),
    ),
  );
}
