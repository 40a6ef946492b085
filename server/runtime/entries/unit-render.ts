export { createUnitWorker } from '../unit-worker.ts';
