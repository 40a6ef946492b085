import { fields } from '../../base/json.ts';
import { countText } from '../../base/limits.ts';
import type { ItemOffer, Loss, OfferedHooks, OfferedTool } from '../contract/offers.ts';

/** Bytes, not characters: a script that takes more bytes also takes more tokens. */
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 4);

export const hostSource = 'host';

/** Words of the host's own that the plugin brings into every request. */
export const hostWords = (listed: string): ItemOffer => ({ source: hostSource, listed, loaded: '' });

/** `what` starts a sentence, and `size` and `limit` are in the same `unit`. */
export function cutLoss(what: string, size: number, limit: number, unit = 'characters'): Loss[] {
  const reason = `${what} ${countText(size)} ${unit}, and the host cuts at ${countText(limit)}.`;
  return size > limit ? [{ kind: 'cut', reason }] : [];
}

export function isForApps({ meta }: Pick<OfferedTool, 'meta'>): boolean {
  const { visibility } = fields(meta?.ui);
  return Array.isArray(visibility) && !visibility.includes('model');
}

/** The offer of a tool that is for Apps alone, if it is. */
export function hiddenTool({ source, meta }: OfferedTool, name?: string): ItemOffer | undefined {
  if (!isForApps({ meta })) return undefined;
  const reason = 'Its `_meta.ui.visibility` lacks "model", so only an App can call it.';
  return { source, name, listed: '', loaded: '', losses: [{ kind: 'hidden', reason }] };
}

export function hookOffer(source: string, isOpening: boolean, text: string): ItemOffer {
  return { source, listed: isOpening ? text : '', loaded: isOpening ? '' : text };
}

/** For a host that passes on what hooks gave without words of its own. */
export const unlabelledHooks = ({ source, isOpening, outputs }: OfferedHooks): ItemOffer =>
  hookOffer(source, isOpening, outputs.map(({ text }) => text.trim()).join('\n'));
