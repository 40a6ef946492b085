export { runEvent } from '../events/run-event.ts';
export { serveHook } from '../events/wrapper.ts';
