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
