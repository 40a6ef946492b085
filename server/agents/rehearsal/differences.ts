import type { ContextText, Host, HostDifference, Loaded, Manifest } from '../../../generated/types.ts';
import { hooksOf } from '../../plugin/hooks/hooks.ts';
import { hostNameOf } from '../../plugin/leaves/host-name.ts';

const notLoaded = 'not loaded';

/** Whether the host lacks a part that we list. */
export const isMissing = ({ observed }: HostDifference): boolean => observed === notLoaded;

/** One of a plugin's parts. Two with the same `key` are the same part. */
interface Part {
  readonly key: string;
  readonly subject: string;
}

/** A host may take a command for a skill, and the user calls both alike. */
const documentPart = (kind: string, name: string): Part => ({
  key: `${kind === 'agent' ? kind : 'skill'} ${name}`,
  subject: `${kind} ${name}`,
});

/** By event and type alone, since a host leaves out the matcher of an event that has no use for one. */
const hookPart = (event: string, type: string, matcher?: string): Part => ({
  key: `hook ${event} ${type}`,
  subject: `hook ${event}${matcher ? ` (${matcher})` : ''}`,
});

const plainPart = (subject: string): Part => ({ key: subject, subject });

function predictedParts(manifest: Manifest, host: Host): Part[] {
  const isFor = ({ hosts }: { hosts: readonly string[] }): boolean => hosts.includes(host);
  return [
    ...manifest.documents
      .filter(isFor)
      .map((each) => documentPart(each.kind, hostNameOf(manifest, each, host))),
    ...hooksOf(manifest)
      .filter((hook) => hook.host === host)
      .map(({ nativeEvent, type, matcher, wrapper }) =>
        hookPart(nativeEvent, wrapper?.shared ? 'mcp_tool' : type, matcher),
      ),
    ...manifest.executables.mcpServers.filter(isFor).map(({ name }) => plainPart(`server ${name}`)),
  ];
}

function observedParts({ documents, hooks, servers }: Loaded, predicted: readonly Part[]): Part[] {
  // A host may list a server that it refuses to start, as one that has failed.
  const isLoaded = ({ name, status }: Loaded['servers'][number]): boolean =>
    status !== 'disabled' && (status !== 'failed' || predicted.some(({ key }) => key === `server ${name}`));
  return [
    ...documents.map(({ kind, name }) => documentPart(kind, name)),
    ...hooks.map(({ event, type, matcher }) => hookPart(event, type, matcher)),
    ...servers.filter(isLoaded).map(({ name }) => plainPart(`server ${name}`)),
  ];
}

/** Pairs off the parts that are alike, those of the same subject first, and gives the rest of each side. */
function unpaired(predicted: Part[], observed: Part[]): [Part[], Part[]] {
  let [ours, theirs] = [predicted, observed];
  for (const idOf of [({ key, subject }: Part) => `${key} ${subject}`, ({ key }: Part) => key]) {
    const without = (parts: Part[], others: Part[]): Part[] => {
      const counts = new Map<string, number>();
      for (const other of others) counts.set(idOf(other), (counts.get(idOf(other)) ?? 0) + 1);
      return parts.filter((part) => {
        const left = counts.get(idOf(part)) ?? 0;
        counts.set(idOf(part), left - 1);
        return left <= 0;
      });
    };
    [ours, theirs] = [without(ours, theirs), without(theirs, ours)];
  }
  return [ours, theirs];
}

/** The tools of a compiled server are known without starting it. */
function missingTools({ routes }: Manifest, { servers }: Loaded): Part[] {
  return routes.servers.flatMap(({ name, routes: own }) => {
    const server = servers.find((each) => each.name === name && each.status === 'connected');
    return own
      .filter((route) => server && route.kind === 'tool' && !server.tools.includes(route.name))
      .map((route) => plainPart(`tool ${name}/${route.name}`));
  });
}

/** Where the host's own lists differ from what `inspect` lists for it. Whether a server then starts is no part of that. */
export function differencesOf(manifest: Manifest, host: Host, loaded: Loaded): HostDifference[] {
  const predicted = predictedParts(manifest, host);
  const [missing, extra] = unpaired(predicted, observedParts(loaded, predicted));
  if (!loaded.isInstalled && missing.length > 0)
    return [{ subject: `plugin ${manifest.application.name}`, predicted: 'loaded', observed: 'refused' }];
  return [
    ...[...missing, ...missingTools(manifest, loaded)].map(({ subject }) => ({
      subject,
      predicted: 'loaded',
      observed: notLoaded,
    })),
    ...extra.map(({ subject }) => ({ subject, predicted: notLoaded, observed: 'loaded' })),
  ];
}

/** Where the host lists a document to the model in other words than `context` predicts. */
export function textDifferences(
  predicted: readonly ContextText[],
  observed: readonly ContextText[],
): HostDifference[] {
  const sent = new Map(observed.map(({ source, text }) => [source, text]));
  const inWords = (text = ''): string => (text ? `listed as ${JSON.stringify(text)}` : 'not listed');
  // The words of hooks and servers are known only by running them again.
  return predicted
    .filter(
      ({ source, text }) =>
        /^(skill|command|agent|workflow):/.test(source) && text !== (sent.get(source) ?? ''),
    )
    .map(({ source, text }) => ({
      subject: source,
      predicted: inWords(text),
      observed: inWords(sent.get(source)),
    }));
}
