export { serveHook } from '../events/wrapper.ts';
