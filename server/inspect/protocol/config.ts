import type { McpLaunchConfig } from '../../../generated/types.ts';
import { hideCredentials, privateKey } from '../../base/files/secrets.ts';
import { variablePattern } from '../../hosts/contract/variables.ts';
import type { Launch } from '../../invoke/mcp/connection.ts';
import { resolveStart } from '../../plugin/servers/start.ts';

const mask = 'REDACTED';
/** Wider than Trace's, because a variable such as `OPENAI_KEY` or `GH_PAT` has no other sign. */
const privateName = /(?:^|[_-])(?:key|pat|auth|pass|pwd|dsn|token|secret|password)s?(?:$|[_-])/i;

const isPrivate = (name: string): boolean => privateKey.test(name) || privateName.test(name);

/** Resolves the launch in an environment where each variable stands for itself, so that no value of one can show. */
export function launchConfig({ server, root, cwd, env }: Launch): McpLaunchConfig {
  const references = [...JSON.stringify(server).matchAll(variablePattern)];
  const unread = Object.fromEntries(
    references.flatMap(([written, name = '', fallback]) => (fallback === undefined ? [[name, written]] : [])),
  );
  const { AGENT_BUNDLE_STATE_ROOT } = env;
  const start = resolveStart(server, { root, cwd, env: { ...unread, AGENT_BUNDLE_STATE_ROOT } });
  const omitted: string[] = [];

  function shown(place: string, text: string): string {
    const hidden = hideCredentials(text, mask);
    if (hidden !== text) omitted.push(place);
    return hidden;
  }

  if (start.transport !== 'stdio') {
    const url = start.url.replace(/([?&])([^=&#]*)=[^&#]*/g, (pair, mark: string, name: string) =>
      isPrivate(name) ? `${mark}${name}=${mask}` : pair,
    );
    const safe = hideCredentials(url, mask);
    const headers = Object.keys(start.headers).map((name) => `headers.${name}`);
    return {
      transport: start.transport,
      url: safe,
      omitted: safe === start.url ? headers : ['url', ...headers],
    };
  }
  const args = start.args.map((arg, index) => {
    const flag = start.args[index - 1] ?? '';
    // `--token x` is one credential in two arguments.
    if (!/^--[\w-]+$/.test(flag) || !isPrivate(flag) || arg.startsWith('-'))
      return shown(`args.${index}`, arg);
    omitted.push(`args.${index}`);
    return mask;
  });
  const kept: Record<string, string> = {};
  for (const [name, value] of Object.entries(start.env)) {
    const isDeclared = Object.hasOwn(server.launch?.env ?? {}, name);
    if (value === undefined || (!isDeclared && value === unread[name])) continue;
    const isSecret = isPrivate(name) || value.includes('${') || hideCredentials(value, mask) !== value;
    if (isSecret) omitted.push(`env.${name}`);
    else kept[name] = value;
  }
  return { transport: 'stdio', command: start.command, args, cwd: start.cwd, env: kept, omitted };
}
