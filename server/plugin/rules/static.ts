import type { Diagnostic, Manifest, Target } from '../../../generated/types.ts';
import { diagnostic, mergeFindings, unfinishedCheck } from '../../base/diagnostics/diagnostic.ts';
import { isHost, labelOf } from '../../hosts/wire/index.ts';
import type { HostView, Rule } from '../layout/types.ts';
import { listLeaves } from '../leaves/index.ts';
import { frontmatterRule } from './documents/frontmatter.ts';
import { linksRule } from './documents/links.ts';
import { linkedComponents, misplacedSkills } from './documents/placement.ts';
import { encodingRule, refusedByteOrderMarks } from './encoding.ts';
import { refusedFields } from './fields.ts';
import { hookFiles } from './hooks/events.ts';
import { handlersOf } from './hooks/handlers.ts';
import { matcherFaults } from './hooks/matchers.ts';
import { openedDevices, payloadVariables, rootVariableFaults, scriptFaults } from './hooks/scripts.ts';
import { manifestPaths } from './manifest.ts';
import { serverRules } from './servers/rules.ts';
import { userOptions } from './user-options.ts';

const handlerChecks = [matcherFaults, rootVariableFaults, scriptFaults, payloadVariables, openedDevices];

const hookRules: readonly Rule[] = [
  hookFiles,
  ...handlerChecks.map(
    (check): Rule =>
      (view) =>
        handlersOf(view).flatMap((handler) => check(handler, view)),
  ),
];

/** Each of these judges one document at a time. */
export const documentRules: readonly Rule[] = [frontmatterRule, linksRule];
export const configRules: readonly Rule[] = [
  manifestPaths,
  refusedFields,
  refusedByteOrderMarks,
  ...hookRules,
  ...serverRules,
  userOptions,
];
const allRules: readonly Rule[] = [
  ...configRules,
  ...documentRules,
  encodingRule,
  misplacedSkills,
  linkedComponents,
];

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

/** The targets that get nothing of the plugin. `named` are those that the user asked about. */
export function emptyTargets(manifest: Manifest, named?: readonly Target[]): Diagnostic[] {
  const leaves = listLeaves(manifest);
  return manifest.projections
    .filter(({ host }) => !leaves.some(({ hosts }) => hosts.includes(host)))
    .map(({ host }) => {
      const drop = manifest.drops.find((each) => each.host === host);
      const name = isHost(host) ? labelOf(host) : `The ${host} target`;
      const message = `${name} gets nothing of this plugin.${drop ? ` ${drop.leaf}: ${drop.reason}` : ''}`;
      return diagnostic('AB5011', message, {
        hosts: [host],
        severity: named?.includes(host) ? 'error' : 'warning',
      });
    });
}
