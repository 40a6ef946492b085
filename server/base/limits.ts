export const limits = {
  maxDocumentBytes: 1024 * 1024,
  maxDepth: 64,
  maxNodes: 10_000,
  defaultElapsedMs: 60_000,
  maxElapsedMs: 24 * 60 * 60 * 1000,
  maxEvents: 10_000,
  maxEventsPerSecond: 1000,
  maxEventBytes: 1024 * 1024 + 1024,
} as const;

/** How long a route waits for an answer. On 2026-07-28 a client that drops a question says nothing. */
export const maxQuestionMinutes = 60;

/** The largest App that the Workbench shows. The compiler warns of it. */
export const maxAppHtmlBytes: number = 2 * 1024 * 1024;

/** A limit in bytes as a message states it: "16 KiB". */
export function sizeText(bytes: number): string {
  if (bytes % 2 ** 20 === 0) return `${bytes / 2 ** 20} MiB`;
  return bytes % 2 ** 10 === 0 ? `${bytes / 2 ** 10} KiB` : `${countText(bytes)} bytes`;
}

/** "20,000". It does not use Intl, whose data is slow to load. */
export function countText(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
