import { chmodSync, existsSync } from 'node:fs';
import { peerPackages } from '../bench/peers/versions.ts';
import { installSuite } from '../conformance/install.ts';
import type { Scratch } from './project.ts';
import { requires } from './requirements.ts';
import { installedPath, installPackages } from './tools.ts';

// It needs a newer Node than we do, as the conformance suite does.
const node = installedPath('conformance', 'node/bin/node');
const program = installedPath('inspector', '@modelcontextprotocol/inspector/clients/launcher/build/index.js');

export function installInspector() {
  installSuite();
  installPackages('inspector', peerPackages.inspector);
}

export const hasInspector = () =>
  requires('MCP Inspector', [node, program].every(existsSync), 'Run `npm run hosts:install` to get it.');

/** Gives a project the real Inspector, which is kept away from the system's keychain. */
export function addInspector(project: Scratch, ...words: string[]) {
  const bin = 'node_modules/.bin/mcp-inspector';
  const command = `exec '${node}' '${program}' ${words.join(' ')} "$@"`;
  project.write({ [bin]: `#!/bin/sh\nDO_NOT_TRACK=1 MCP_INSPECTOR_SECRET_STORE=memory ${command}\n` });
  chmodSync(project.path(bin), 0o755);
}
