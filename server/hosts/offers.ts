import type { Host, HostOffer, Target } from '../../generated/types.ts';
import { claudeOffers } from './claude/offers.ts';
import { codexOffers } from './codex/offers.ts';
import { cursorOffers } from './cursor/offers.ts';
import type { HostOffers, Offer } from './offer-types.ts';

const hostOffers: Readonly<Record<Host, HostOffers>> = {
  claude: claudeOffers,
  codex: codexOffers,
  cursor: cursorOffers,
};

/** Bytes, not characters: a script that takes more bytes also takes more tokens. */
const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 4);

/** The portable format is no host, so it offers nothing to a model. */
export function offersOf(targets: readonly Target[], offer: (host: HostOffers) => Offer): HostOffer[] {
  return targets.flatMap((host) => {
    if (host === 'portable') return [];
    const { listed, loaded, ...facts } = offer(hostOffers[host]);
    return { host, ...facts, listedTokens: estimateTokens(listed), loadedTokens: estimateTokens(loaded) };
  });
}
