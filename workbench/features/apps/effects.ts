import type { AppEffect } from '../../../client/browser.ts';

type Download = Extract<AppEffect, { kind: 'download' }>['files'][number];

export function openLink(url: string): void {
  window.open(url, '_blank', 'noopener,noreferrer');
}

export function download({ name, base64 }: Download): void {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  // Never the App's own type: a blob has this page's origin, where its HTML must not be shown.
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
