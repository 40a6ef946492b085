import type { Diagnostic, HookExecutable } from '../../../../generated/types.ts';
import { diagnostic } from '../../../base/diagnostics/diagnostic.ts';
import { isObject } from '../../../base/json.ts';
import { canonicalSpellings } from '../../../hosts/contract/payload.ts';
import { decodeEnvelope, labelOf } from '../../../hosts/wire/index.ts';
import { matchesTool } from '../../../hosts/wire/matchers.ts';

/** Where the input is not what the host would send this hook, so that the run says little about the host. */
export function inputWarnings(input: unknown, { host, matcher }: HookExecutable): Diagnostic[] {
  if (!isObject(input)) return [];
  const payload = decodeEnvelope(host, input);
  const tool = payload.toolName?.value;
  const warnings: Diagnostic[] = [];
  if (matcher && tool !== undefined && !matchesTool(matcher, tool)) {
    const message = `${labelOf(host)} runs this hook for ${matcher}, and not for ${tool}.`;
    warnings.push(diagnostic('AB4312', message, { hosts: [host] }));
  }
  const unread = canonicalSpellings(input).filter((name) => !(name in payload));
  if (unread.length > 0) {
    const message = `The input was read as an envelope from ${labelOf(host)}, so the payload has no ${unread.join(' and no ')}.`;
    warnings.push(diagnostic('AB4314', message, { hosts: [host] }));
  }
  return warnings;
}
