export type { paths } from '../generated/paths.ts';
export type * from '../generated/types.ts';
export type { Client } from './client.ts';
export type { StreamConnection, StreamItem, StreamMessage, StreamPath } from './stream-types.ts';
