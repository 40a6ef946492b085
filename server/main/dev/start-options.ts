import type { Host, Target } from '../../../generated/types.ts';

// Apart from the server, whose declarations need packages that a user does not install.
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
