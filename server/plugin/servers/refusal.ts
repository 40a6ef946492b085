import type { Diagnostic, McpExecutable } from '../../../generated/types.ts';
import { diagnostic } from '../../base/diagnostics/diagnostic.ts';
import { hookRulesOf } from '../../hosts/hooks.ts';
import { hostsOfServer, labelOf } from '../../hosts/wire/index.ts';
import { optionKeysIn, optionValue, optionVariable } from '../layout/user-options.ts';

/** Why the server's first host would not start it: it names an option with no value and no default. */
export function serverRefusal(server: McpExecutable, env: NodeJS.ProcessEnv): Diagnostic | undefined {
  const { name, source, asWritten, launch, remote, optionDefaults } = server;
  const [host] = hostsOfServer(server);
  const prefix = asWritten && host && hookRulesOf(host).optionPrefix;
  if (!prefix) return undefined;
  const unset = optionKeysIn(JSON.stringify(launch ?? remote ?? {})).filter(
    (key) => optionValue(`user_config.${key}`, prefix, env, optionDefaults) === undefined,
  );
  if (unset.length === 0) return undefined;
  const variables = unset.map((key) => optionVariable(prefix, key)).join(' and ');
  const message = `${labelOf(host)} does not start the server "${name}" until the user has set its options. To try it, set ${variables} before you run agent-bundle.`;
  return diagnostic('AB5428', message, { sourcePath: source, hosts: [host] });
}
