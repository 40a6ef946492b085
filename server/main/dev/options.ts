import type { Host, Target } from '../../../generated/types.ts';
import { DiagnosticError } from '../../base/diagnostics/diagnostic.ts';

// The public types stand apart from the server, whose declarations need packages that a user does not install.
export interface StartDevServerOptions {
  /** The folder of a project, a plain plugin or a marketplace. */
  root: string;
  /** Picks one of a marketplace's plugins. */
  plugin?: string;
  /** The default is the config's targets, or the hosts that a plain plugin is written for. */
  targets?: readonly Target[];
  /** The folder that routes run in, as a user's project. The default is the plugin's own. */
  workspace?: string;
  /** The default is 3100, or the next free port. 0 takes any free port. */
  port?: number;
  /** Whether to open the Workbench in a browser. The default is false. */
  open?: boolean;
  /** Whether to serve the Agent API, which needs AGENT_BUNDLE_AGENT_API_TOKEN. The default is the config's `dev.agentApi`. */
  agentApi?: boolean;
  /** The hosts that get a development install, which follows each build until the server stops. */
  installHosts?: readonly Host[];
  /** Other loopback origins that may use the API, such as a UI development server's. */
  workbenchDevOrigins?: readonly string[];
}

export interface Links {
  /** The server's origin, such as `http://127.0.0.1:3100`. */
  readonly url: string;
  /** The link that admits a browser to the Workbench while the server runs. Keep it private. */
  readonly openUrl: string;
  /** The same link for each of `workbenchDevOrigins`. */
  readonly devOpenUrls: readonly string[];
  /** Where the Agent API is served, if it is enabled. */
  readonly agentApiUrl?: string;
}

const bareLoopbackOrigin = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?\/?$/i;

export function checkPort(port: number | undefined): void {
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port <= 65_535)) {
    throw new DiagnosticError('AB8000', `The port must be a whole number from 0 to 65535, not ${port}.`);
  }
}

/** The origins as a browser spells them in `Origin`. */
export function parseDevOrigins(values: readonly string[]): string[] {
  const origins = values.map((value) => {
    if (bareLoopbackOrigin.test(value) && URL.canParse(value)) return new URL(value).origin;
    throw new DiagnosticError(
      'AB8000',
      `The dev origin ${JSON.stringify(value)} is not a bare loopback origin.`,
    );
  });
  return [...new Set(origins)];
}
