export { runBin } from '../commands/bin.ts';
