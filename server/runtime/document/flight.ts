import { createFromNodeStream } from 'react-server-dom-parcel/client.node';
import { renderToPipeableStream } from 'react-server-dom-parcel/server.node';
import { isObject } from '../../base/json.ts';
import { messageOf } from '../errors.ts';
import { hasMark } from './element.ts';
import { Pending, Rejected, type Unwrap } from './snapshot.ts';

const { PassThrough } = process.getBuiltinModule('node:stream');
const lazyMark = Symbol.for('react.lazy');

/** React's private shape, which is why its version is pinned. */
interface Lazy {
  readonly _payload: unknown;
  _init(payload: unknown): unknown;
}

function isLazy(node: unknown): node is Lazy {
  return hasMark(node, lazyMark);
}

function isThenable(node: unknown): node is PromiseLike<unknown> {
  return isObject(node) && typeof node.then === 'function';
}

export interface Flight {
  readonly tree: unknown;
  readonly unwrap: Unwrap;
  /** Stops the components that are still running. */
  stop(): void;
}

/** Runs JSX as React Server Components. `onArrival` is called when a part that `unwrap` found pending settles. */
export function startFlight(jsx: unknown, onArrival: () => void): Flight {
  // A production build sends only a digest of each error, so the errors wait here.
  const errors: unknown[] = [];
  const rendering = renderToPipeableStream(jsx, { onError: (error) => String(errors.push(error) - 1) });
  const stream = new PassThrough();
  const tree = createFromNodeStream(stream);
  rendering.pipe(stream);

  function rejected(reason: unknown): Rejected {
    const error =
      isObject(reason) && typeof reason.digest === 'string' ? errors[Number(reason.digest)] : reason;
    return new Rejected(error, messageOf(error));
  }

  const awaited = new WeakMap<object, unknown>();
  function peek(thenable: PromiseLike<unknown>): unknown {
    if (!awaited.has(thenable)) {
      const settle = (outcome: unknown): void => {
        awaited.set(thenable, outcome);
        onArrival();
      };
      awaited.set(thenable, new Pending());
      thenable.then(settle, (reason) => settle(rejected(reason)));
    }
    return awaited.get(thenable);
  }

  function unwrap(node: unknown): unknown {
    if (isThenable(node)) return unwrap(peek(node));
    if (!isLazy(node)) return node;
    try {
      return unwrap(node._init(node._payload));
    } catch (thrown) {
      return isThenable(thrown) ? unwrap(thrown) : rejected(thrown);
    }
  }

  return { tree, unwrap, stop: () => rendering.abort('The render has ended.') };
}
