import { scratchFolder } from '../../support/project.ts';
import { installedPath } from '../../support/tools.ts';
import { benchEnv, timedScript } from '../measure.ts';

const program = installedPath('inspector', '@modelcontextprotocol/inspector/clients/launcher/build/index.js');

const env = {
  HOST: '127.0.0.1',
  CLIENT_PORT: '4200',
  MCP_AUTO_OPEN_ENABLED: 'false',
  // Otherwise it asks the system's keychain.
  MCP_INSPECTOR_SECRET_STORE: 'memory',
  DO_NOT_TRACK: '1',
};

/** MCP Inspector, set up for the stdio server at `entry`. */
export function inspectorFor(entry: string) {
  const folder = scratchFolder();
  folder.write({
    'mcp.json': JSON.stringify({ mcpServers: { notes: { command: process.execPath, args: [entry] } } }),
  });
  const config = ['--config', folder.path('mcp.json')];
  const call = ['--server', 'notes', '--method', 'tools/call', '--tool-name', 't0'];
  return {
    web: { args: [program, '--web', ...config], cwd: folder.root, env, page: 'http://127.0.0.1:4200/' },
    callFromShell: () =>
      timedScript([program, '--cli', ...config, ...call], /first/, {
        cwd: folder.root,
        env: { ...benchEnv, ...env },
      }),
    remove: folder.remove,
  };
}
