export { launchServer } from '../mcp/launcher.ts';
