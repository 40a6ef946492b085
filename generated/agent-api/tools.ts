// Generated from spec/ by `npm run generate`. Do not edit.
import type { Tool } from '@modelcontextprotocol/server';
import type { AgentTools } from '../types.ts';

export const toolList: (Tool & { name: keyof AgentTools })[] = [
  {
    "name": "project_status",
    "description": "Tells whether the plugin is building, how its last build ended, and which build (epoch) is active.",
    "inputSchema": {
      "description": "No arguments.",
      "type": "object",
      "additionalProperties": false,
      "properties": {}
    },
    "annotations": {
      "readOnlyHint": true
    }
  },
  {
    "name": "skills_list",
    "description": "Lists the skills that a target gets.",
    "inputSchema": {
      "description": "One target of one build.",
      "type": "object",
      "additionalProperties": false,
      "required": [
        "target"
      ],
      "properties": {
        "target": {
          "description": "What a build can be emitted for. `portable` is the host-neutral Agent Plugins format.",
          "type": "string",
          "enum": [
            "claude",
            "codex",
            "cursor",
            "portable"
          ]
        },
        "epoch": {
          "description": "A build from artifacts_list. The default is the active one.",
          "type": "string",
          "pattern": "^ep_[0-9a-z]{1,32}$",
          "examples": [
            "ep_mk3v9a1c4f2e"
          ]
        }
      }
    },
    "annotations": {
      "readOnlyHint": true
    }
  },
  {
    "name": "skill_inspect",
    "description": "Gives a skill as it was built, and how the target offers it to its model.",
    "inputSchema": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "target",
        "skill_id"
      ],
      "properties": {
        "target": {
          "description": "What a build can be emitted for. `portable` is the host-neutral Agent Plugins format.",
          "type": "string",
          "enum": [
            "claude",
            "codex",
            "cursor",
            "portable"
          ]
        },
        "skill_id": {
          "description": "A skill's `name` from skills_list.",
          "type": "string",
          "minLength": 1,
          "maxLength": 512
        },
        "epoch": {
          "description": "A build from artifacts_list. The default is the active one.",
          "type": "string",
          "pattern": "^ep_[0-9a-z]{1,32}$",
          "examples": [
            "ep_mk3v9a1c4f2e"
          ]
        }
      }
    },
    "annotations": {
      "readOnlyHint": true
    }
  },
  {
    "name": "artifacts_list",
    "description": "Lists the builds (epochs) that are kept, newest first.",
    "inputSchema": {
      "description": "No arguments.",
      "type": "object",
      "additionalProperties": false,
      "properties": {}
    },
    "annotations": {
      "readOnlyHint": true
    }
  },
  {
    "name": "artifact_inspect",
    "description": "Lists the files of a build, each with its size, digest and sources.",
    "inputSchema": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "epoch": {
          "description": "A build from artifacts_list. The default is the active one.",
          "type": "string",
          "pattern": "^ep_[0-9a-z]{1,32}$",
          "examples": [
            "ep_mk3v9a1c4f2e"
          ]
        }
      }
    },
    "annotations": {
      "readOnlyHint": true
    }
  },
  {
    "name": "mcp_servers_list",
    "description": "Lists the MCP servers that a target gets, with their tools, resources, prompts and input schemas.",
    "inputSchema": {
      "description": "One target of one build.",
      "type": "object",
      "additionalProperties": false,
      "required": [
        "target"
      ],
      "properties": {
        "target": {
          "description": "What a build can be emitted for. `portable` is the host-neutral Agent Plugins format.",
          "type": "string",
          "enum": [
            "claude",
            "codex",
            "cursor",
            "portable"
          ]
        },
        "epoch": {
          "description": "A build from artifacts_list. The default is the active one.",
          "type": "string",
          "pattern": "^ep_[0-9a-z]{1,32}$",
          "examples": [
            "ep_mk3v9a1c4f2e"
          ]
        }
      }
    },
    "annotations": {
      "readOnlyHint": true
    }
  },
  {
    "name": "mcp_invoke",
    "description": "Runs one of the plugin's MCP tools, with its real effects. Its answer is in `result.projection.mcp`.",
    "inputSchema": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "target",
        "server",
        "tool"
      ],
      "properties": {
        "target": {
          "description": "What a build can be emitted for. `portable` is the host-neutral Agent Plugins format.",
          "type": "string",
          "enum": [
            "claude",
            "codex",
            "cursor",
            "portable"
          ]
        },
        "server": {
          "description": "A server's `name` from mcp_servers_list.",
          "type": "string",
          "minLength": 1,
          "maxLength": 512
        },
        "tool": {
          "description": "The `name` of one of its tools.",
          "type": "string",
          "minLength": 1,
          "maxLength": 512
        },
        "arguments": {
          "description": "The tool's own input.",
          "type": "object",
          "additionalProperties": true
        },
        "answers": {
          "description": "The answers to a route's elicitation and sampling requests, in the order of asking.",
          "type": "array",
          "items": {
            "x-validator": true,
            "description": "The answer to one question. `accept`, `decline` and `cancel` are the user's, and `model` is the model's.",
            "oneOf": [
              {
                "type": "string",
                "enum": [
                  "decline",
                  "cancel"
                ]
              },
              {
                "type": "object",
                "additionalProperties": false,
                "required": [
                  "accept"
                ],
                "properties": {
                  "accept": {
                    "description": "The fields of the form.",
                    "type": "object",
                    "additionalProperties": true
                  }
                }
              },
              {
                "type": "object",
                "additionalProperties": false,
                "required": [
                  "model"
                ],
                "properties": {
                  "model": {
                    "type": "string"
                  }
                }
              }
            ]
          }
        },
        "epoch": {
          "description": "A build from artifacts_list. The default is the active one.",
          "type": "string",
          "pattern": "^ep_[0-9a-z]{1,32}$",
          "examples": [
            "ep_mk3v9a1c4f2e"
          ]
        }
      }
    },
    "annotations": {
      "readOnlyHint": false
    }
  },
  {
    "name": "hooks_list",
    "description": "Lists the plugin's hooks. With a target, lists that target's, each with an example input for hook_simulate.",
    "inputSchema": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "target": {
          "description": "What a build can be emitted for. `portable` is the host-neutral Agent Plugins format.",
          "type": "string",
          "enum": [
            "claude",
            "codex",
            "cursor",
            "portable"
          ]
        },
        "epoch": {
          "description": "A build from artifacts_list. The default is the active one.",
          "type": "string",
          "pattern": "^ep_[0-9a-z]{1,32}$",
          "examples": [
            "ep_mk3v9a1c4f2e"
          ]
        }
      }
    },
    "annotations": {
      "readOnlyHint": true
    }
  },
  {
    "name": "hook_simulate",
    "description": "Runs a hook as a host would, with its real effects. What the host would then do is in `simulation.projection.hosts`.",
    "inputSchema": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "target",
        "hook",
        "input"
      ],
      "properties": {
        "target": {
          "description": "A target that fires hooks.",
          "type": "string",
          "enum": [
            "claude",
            "codex",
            "cursor"
          ]
        },
        "hook": {
          "description": "A hook's `id` from hooks_list.",
          "type": "string",
          "minLength": 1,
          "maxLength": 512
        },
        "input": {
          "description": "The envelope that the host would write to the hook's stdin.",
          "type": "object",
          "additionalProperties": true
        },
        "epoch": {
          "description": "A build from artifacts_list. The default is the active one.",
          "type": "string",
          "pattern": "^ep_[0-9a-z]{1,32}$",
          "examples": [
            "ep_mk3v9a1c4f2e"
          ]
        }
      }
    },
    "annotations": {
      "readOnlyHint": false
    }
  },
  {
    "name": "evals_list",
    "description": "Lists the eval cases in .workbench/, the newest 20 runs, and what is wrong with either.",
    "inputSchema": {
      "description": "No arguments.",
      "type": "object",
      "additionalProperties": false,
      "properties": {}
    },
    "annotations": {
      "readOnlyHint": true
    }
  },
  {
    "name": "eval_run",
    "description": "Starts to run and grade eval cases on the present source, with the project's local or command agent. It never starts Claude Code or Codex. Ask eval_get for the result.",
    "inputSchema": {
      "type": "object",
      "additionalProperties": false,
      "properties": {
        "case_ids": {
          "description": "Each is a case's `id` from evals_list. The default is all.",
          "type": "array",
          "minItems": 1,
          "maxItems": 1000,
          "items": {
            "description": "The name of a case, an agent or a version.",
            "type": "string",
            "pattern": "^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$",
            "x-must-be": "letters, digits, dots, hyphens and underscores, such as \"case-001\""
          }
        },
        "samples": {
          "type": "integer",
          "minimum": 1,
          "maximum": 100,
          "description": "For each case. The default is 1."
        },
        "epoch": {
          "description": "Refuses the run unless the source is still that of this build.",
          "type": "string",
          "pattern": "^ep_[0-9a-z]{1,32}$",
          "examples": [
            "ep_mk3v9a1c4f2e"
          ]
        }
      }
    },
    "annotations": {
      "readOnlyHint": false
    }
  },
  {
    "name": "eval_get",
    "description": "Gives an eval run's status and scorecard, and the first 50 samples that did not pass, each with its reason.",
    "inputSchema": {
      "type": "object",
      "additionalProperties": false,
      "required": [
        "run_id"
      ],
      "properties": {
        "run_id": {
          "description": "The name of a run. Later runs sort after earlier ones.",
          "type": "string",
          "pattern": "^run_[0-9a-z]{1,32}$",
          "examples": [
            "run_mk3v9a1c4f2e"
          ]
        }
      }
    },
    "annotations": {
      "readOnlyHint": true
    }
  },
  {
    "name": "diagnostics_list",
    "description": "Waits for a build that is running, then lists the plugin's errors and warnings, each with its place and its fix.",
    "inputSchema": {
      "description": "No arguments.",
      "type": "object",
      "additionalProperties": false,
      "properties": {}
    },
    "annotations": {
      "readOnlyHint": true
    }
  }
];
