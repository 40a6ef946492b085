export { withHooks } from '../events/shared.ts';
