const { createHash } = process.getBuiltinModule('node:crypto');
const { homedir } = process.getBuiltinModule('node:os');
const { join, resolve } = process.getBuiltinModule('node:path');

export function digest(text: string): string {
  // UTF-16 keeps apart the lone surrogates that UTF-8 would merge.
  return createHash('sha256').update(text, 'utf16le').digest('hex').slice(0, 32);
}

/** One path segment, whatever the name holds. The digest tells apart names that read alike. */
function folderName(name: string): string {
  return `${name.replace(/[^\w-]+/g, '-').slice(0, 64)}-${digest(name).slice(0, 16)}`;
}

/** Only the plugin's name counts, so every build, version and installed copy finds the same state. */
export function stateRoot(pluginName: string): string {
  const given = process.env.AGENT_BUNDLE_STATE_ROOT;
  return given ? resolve(given) : join(homedir(), '.agent-bundle', 'state', folderName(pluginName));
}

export function stateFolder(root: string, id: string): string {
  return join(root, folderName(id));
}
