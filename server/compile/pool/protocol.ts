import type { ChildRoot } from '../../base/processes/types.ts';

/** The pool and its children exchange lines of JSON on this descriptor, so stdout stays the plugin's. */
export const channelFd = 3;

export const maxMessageBytes: number = 32 * 1024 * 1024;

export type Order =
  | ({ readonly type: 'preload' } & ChildRoot)
  | { readonly type: 'reply'; readonly reply: unknown }
  | {
      readonly type: 'run';
      readonly root: string;
      readonly task: string;
      readonly input: unknown;
      readonly cwd: string;
      readonly env: Readonly<Record<string, string>>;
    };

export type Report<Message> =
  { readonly type: 'started' | 'finished' } | { readonly type: 'message'; readonly message: Message };
