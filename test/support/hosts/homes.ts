import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { checkProject } from '../requirements.ts';
import { hostsBin, toolsFolder } from './copies.ts';

const dummyKey = 'dummy-key';

/**
 * A home for both hosts and a git project beside it, with first-run questions answered and the model at
 * `modelUrl`. It stands under .tools, because Codex refuses a home in the system's temporary folder.
 */
export function createHomes(modelUrl: string) {
  checkProject('a host');
  mkdirSync(join(toolsFolder, 'homes'), { recursive: true });
  const root = realpathSync(mkdtempSync(join(toolsFolder, 'homes/run-')));
  const folder = (path: string) => {
    mkdirSync(join(root, path), { recursive: true });
    return join(root, path);
  };
  const home = folder('home');
  const project = folder('project');
  const claudeHome = folder('home/.claude');
  const codexHome = folder('home/.codex');
  // Node's own folder stays off the PATH: globally installed hosts live there too.
  const bin = folder('bin');
  symlinkSync(process.execPath, join(bin, 'node'));

  /** The whole environment of a host. Nothing is inherited. */
  const env = {
    PATH: [hostsBin, bin, '/usr/bin', '/bin'].join(':'),
    HOME: home,
    TMPDIR: folder('tmp'),
    SHELL: '/bin/bash',
    LANG: 'C.UTF-8',
    // Codex fetches a plugin catalog as it starts. The model refuses to be a proxy, so that ends on loopback.
    HTTPS_PROXY: modelUrl,
    HTTP_PROXY: modelUrl,
    NO_PROXY: '127.0.0.1,localhost',
    CLAUDE_CONFIG_DIR: claudeHome,
    ANTHROPIC_BASE_URL: modelUrl,
    ANTHROPIC_API_KEY: dummyKey,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    CODEX_HOME: codexHome,
    MOCK_KEY: dummyKey,
  };

  execFileSync('git', ['init', '--quiet', '--initial-branch=main'], { cwd: project, env });
  writeFileSync(
    join(claudeHome, '.claude.json'),
    JSON.stringify({
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [dummyKey] },
    }),
  );
  writeFileSync(
    join(codexHome, 'config.toml'),
    `model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
# Otherwise a terminal opens with the offer of a newer model.
notice.model_migrations = { "gpt-5.5" = "gpt-6-sol" }
# By default a turn starts without the tools of a server that is slow to start.
mcp_optional_startup_grace_ms = 30000
features = { daemon_auto_start = false, remote_plugin = false, apps = false }
model_providers.mock = { name = "mock", base_url = "${modelUrl}/v1", env_key = "MOCK_KEY", wire_api = "responses" }
`,
  );

  function trustFolder(path: string) {
    const file = join(claudeHome, '.claude.json');
    const config = JSON.parse(readFileSync(file, 'utf8'));
    const projects = { ...config.projects, [path]: { hasTrustDialogAccepted: true } };
    writeFileSync(file, JSON.stringify({ ...config, projects }));
    appendFileSync(
      join(codexHome, 'config.toml'),
      `\n[projects.${JSON.stringify(path)}]\ntrust_level = "trusted"\n`,
    );
  }
  trustFolder(project);

  const remove = () => rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  return { root, home, project, claudeHome, codexHome, env, trustFolder, remove };
}

export type Homes = ReturnType<typeof createHomes>;
