export { runPlainScript, runRenderedScript } from '../commands/script.ts';
