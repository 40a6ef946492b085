import type {
  ContextGap,
  ContextItem,
  ContextLoss,
  ContextText,
  Host,
  HostContext,
} from '../../../../generated/types.ts';
import { DiagnosticError } from '../../../base/diagnostics/diagnostic.ts';
import { evidenceOf } from '../../../hosts/index.ts';
import { hostSource } from '../../../hosts/shared/offers.ts';
import { labelOf } from '../../../hosts/wire/index.ts';
import type { Artifact } from '../../../plugin/artifact/types.ts';
import { idPrefixOf } from '../../../plugin/leaves/listed-servers.ts';
import { hookSource } from '../../../plugin/offers.ts';
import { stagedOptions } from '../options.ts';
import { placePlugin } from '../place.ts';
import type { Played, Stage } from '../stage.ts';
import { failureSource } from './attribute.ts';
import { observeContext } from './observed.ts';
import type { Prediction } from './predicted.ts';

export interface Built {
  readonly artifact: Artifact;
  /** The folder that it was made from. */
  readonly root: string;
}

const sum = (items: readonly ContextItem[], key: 'tokens' | 'onUseTokens'): number =>
  items.reduce((total, item) => total + item[key], 0);

export function predictedCost(host: Host, { items, gaps }: Pick<Prediction, 'items' | 'gaps'>): HostContext {
  const totals = { tokens: sum(items, 'tokens'), onUseTokens: sum(items, 'onUseTokens') };
  return { host, method: 'predicted', ...evidenceOf(host), ...totals, items, displaced: [], uncounted: gaps };
}

/** The servers and hooks that failed in the host, or came too late for its first request. */
function failuresIn({ loaded, turns }: Played): string[] {
  const servers = (loaded[0]?.servers ?? []).filter(({ status }) => status === 'failed' || status === 'late');
  const hooks = (turns[0]?.events ?? []).flatMap((event) =>
    event.type === 'hook' && event.isError ? hookSource(event.event) : [],
  );
  return [...servers.map(({ name }) => `server:${name}`), ...hooks];
}

const isPartOf = (owner: string, source: string): boolean =>
  source === owner ||
  (owner.startsWith('server:') && source.startsWith(`tool:${idPrefixOf(owner.slice('server:'.length))}`));

/** The predicted losses, as far as the text that was sent bears them out. */
function lossesOf(predicted: ContextItem, sent: string): ContextLoss[] {
  if (sent.length > predicted.text.length) return predicted.losses.filter(({ kind }) => kind === 'cut');
  if (sent === predicted.text || !predicted.text.startsWith(sent)) return predicted.losses;
  return sent
    ? [{ kind: 'cut', reason: 'The host sent only its start.' }]
    : [{ kind: 'not-loaded', reason: 'The host did not send it.' }];
}

/** An item that failed only in the host, which has no network here, keeps its prediction. */
function mergeItems(
  expected: readonly ContextItem[],
  seen: readonly ContextText[],
  failed: readonly string[],
): ContextItem[] {
  // Each server that the host could not reach is either a gap or predicted, and its users will not see this notice.
  const sent = new Map(
    seen.filter(({ source }) => source !== failureSource).map((each) => [each.source, each]),
  );
  const items = expected.map((item): ContextItem => {
    const { source } = item;
    const { text = '', tokens = 0 } = sent.get(source) ?? {};
    sent.delete(source);
    // The host's own words depend on what failed too.
    const hasFailed = failed.some((owner) => source === hostSource || isPartOf(owner, source));
    if (hasFailed && tokens < item.tokens) return item;
    return { ...item, text, tokens, predictedTokens: item.tokens, losses: lossesOf(item, text) };
  });
  const unexpected = [...sent.values()].map((each) => ({
    ...each,
    onUseTokens: 0,
    predictedTokens: 0,
    losses: [],
  }));
  return [...items, ...unexpected];
}

/** The prediction's gaps, less what the host has shown. */
function gapsLeft(gaps: readonly ContextGap[], items: readonly ContextItem[], played: Played): ContextGap[] {
  const failed = failuresIn(played);
  return gaps.flatMap((gap) => {
    const { source, isAlwaysOn } = gap;
    if (!isAlwaysOn || failed.includes(source)) return gap;
    if (source.startsWith('server:')) {
      const server = played.loaded[0]?.servers.find(({ name }) => source === `server:${name}`);
      // A request does not show the definitions that wait behind a search.
      return { ...gap, isAlwaysOn: server?.status !== 'connected' };
    }
    const { tokens = 0, predictedTokens = tokens } = items.find((item) => item.source === source) ?? {};
    return source.startsWith(hookSource('')) && tokens <= predictedTokens ? gap : [];
  });
}

/** Reads the always-on cost from a real request. `without` is a play with no plugin. */
export async function observedCost(
  stage: Stage,
  { artifact, root }: Built,
  { offers, items: expected, gaps }: Prediction,
  without: Promise<Played>,
  folder: string,
): Promise<HostContext> {
  const { host } = stage;
  const staged = await placePlugin(artifact, root, host, folder, stagedOptions(artifact.manifest, stage.env));
  const withPlugin = await stage.play({ plugins: [staged] });
  const seen = observeContext({ host, artifact, staged, offers, withPlugin, without: await without });
  if (!seen)
    throw new DiagnosticError('AB9153', `A hook stopped the prompt, so ${labelOf(host)} sent no request.`);
  // A hook may go without what it could not fetch, and say nothing of that.
  const offline = withPlugin.unreached.length > 0 ? expected.map(({ source }) => source) : [];
  const failed = [
    ...failuresIn(withPlugin),
    ...offline.filter((source) => source.startsWith(hookSource(''))),
  ];
  const items = mergeItems(expected, seen.context, failed);
  const { isInstalled, refusals = [] } = withPlugin.loaded[0] ?? {};
  const reason = [`${labelOf(host)} did not install it.`, ...refusals].join(' ');
  const refused = isInstalled ? [] : [{ source: 'plugin', reason, isAlwaysOn: true }];
  return {
    ...predictedCost(host, { items, gaps: [...refused, ...gapsLeft(gaps, items, withPlugin)] }),
    method: 'observed',
    version: withPlugin.version,
    predictedTokens: sum(expected, 'tokens'),
    displaced: seen.displaced,
  };
}
