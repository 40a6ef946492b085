// Generated from spec/ by `npm run generate`. Do not edit.

export interface CodeRow {
  /** The HTTP statuses that refuse with this code. The first is the usual one. */
  readonly status: readonly number[];
  readonly severity: 'error' | 'warning' | 'info';
  readonly meaning: string;
  readonly recovery: string;
}

export type DiagnosticCode =
  | 'AB5500'
  | 'AB5501'
  | 'AB5502'
  | 'AB7211'
  | 'AB8130'
  | 'AB8131'
  | 'AB8132'
  | 'AB8133'
  | 'AB8290'
  | 'AB8291'
  | 'AB8292'
  | 'AB8293'
  | 'AB8294'
  | 'AGENT_API_OPERATION_FAILED'
  | 'AB4770'
  | 'AB4771'
  | 'AB4772'
  | 'AB4773'
  | 'AB4774'
  | 'AB4775'
  | 'AB5340'
  | 'AB5341'
  | 'AB5342'
  | 'AB8020'
  | 'AB8021'
  | 'AB8022'
  | 'AB8023'
  | 'AB8280'
  | 'AB8281'
  | 'AB8282'
  | 'AB8283'
  | 'AB8284'
  | 'AB8285'
  | 'AB8286'
  | 'AB8060'
  | 'AB8062'
  | 'AB8063'
  | 'AB8064'
  | 'AB8067'
  | 'AB8068'
  | 'AB8270'
  | 'AB8271'
  | 'AB8272'
  | 'AB8273'
  | 'AB1000'
  | 'AB1001'
  | 'AB1002'
  | 'DEV_SERVER_NOT_RUNNING'
  | 'DEV_SERVER_UNREACHABLE'
  | 'AB4400'
  | 'AB4401'
  | 'AB4402'
  | 'AB4403'
  | 'AB4404'
  | 'AB4405'
  | 'AB4406'
  | 'AB8253'
  | 'AB8254'
  | 'AB4000'
  | 'AB4001'
  | 'AB4002'
  | 'AB4003'
  | 'AB4010'
  | 'AB4011'
  | 'AB4012'
  | 'AB4013'
  | 'AB4014'
  | 'AB4015'
  | 'AB4100'
  | 'AB4101'
  | 'AB4102'
  | 'AB4103'
  | 'AB4104'
  | 'AB4105'
  | 'AB4200'
  | 'AB4201'
  | 'AB4700'
  | 'AB4701'
  | 'AB4702'
  | 'AB4703'
  | 'AB4704'
  | 'AB4900'
  | 'AB4901'
  | 'AB4902'
  | 'AB4903'
  | 'AB4904'
  | 'AB4210'
  | 'AB4211'
  | 'AB4212'
  | 'AB4213'
  | 'AB4214'
  | 'AB4600'
  | 'AB4601'
  | 'AB4602'
  | 'AB4603'
  | 'AB4604'
  | 'AB6025'
  | 'AB9150'
  | 'AB9151'
  | 'AB9152'
  | 'AB9153'
  | 'AB9160'
  | 'AB9161'
  | 'AB7200'
  | 'AB7201'
  | 'AB7202'
  | 'AB7203'
  | 'AB7204'
  | 'AB8011'
  | 'AB8012'
  | 'AB9060'
  | 'AB9061'
  | 'AB9062'
  | 'AB9063'
  | 'AB9064'
  | 'AB9040'
  | 'AB9041'
  | 'AB9042'
  | 'AB9043'
  | 'AB9044'
  | 'AB9045'
  | 'AB8070'
  | 'AB8072'
  | 'AB8074'
  | 'AB8075'
  | 'AB8076'
  | 'AB8077'
  | 'AB8078'
  | 'AB8079'
  | 'AB8080'
  | 'AB8081'
  | 'AB8082'
  | 'AB8083'
  | 'AB8085'
  | 'AB8086'
  | 'AB8087'
  | 'AB9000'
  | 'AB9001'
  | 'AB9002'
  | 'AB9003'
  | 'AB9004'
  | 'AB9005'
  | 'AB9006'
  | 'AB9007'
  | 'AB9008'
  | 'AB9009'
  | 'AB9010'
  | 'AB9011'
  | 'AB4300'
  | 'AB4301'
  | 'AB4302'
  | 'AB4303'
  | 'AB4304'
  | 'AB4305'
  | 'AB4306'
  | 'AB4310'
  | 'AB4311'
  | 'AB4312'
  | 'AB4313'
  | 'AB4314'
  | 'AB4315'
  | 'AB8255'
  | 'AB4800'
  | 'AB4801'
  | 'AB4803'
  | 'AB4804'
  | 'AB4810'
  | 'AB4811'
  | 'AB4812'
  | 'AB4813'
  | 'AB4814'
  | 'AB4815'
  | 'AB4820'
  | 'AB4821'
  | 'AB4822'
  | 'AB4823'
  | 'AB4824'
  | 'AB4825'
  | 'AB8238'
  | 'AB5100'
  | 'AB5101'
  | 'AB5102'
  | 'AB5103'
  | 'AB5104'
  | 'AB5110'
  | 'AB5111'
  | 'AB5112'
  | 'AB5113'
  | 'AB5114'
  | 'AB5115'
  | 'AB5116'
  | 'AB5117'
  | 'AB5118'
  | 'AB5120'
  | 'AB5121'
  | 'AB5122'
  | 'AB5123'
  | 'AB5130'
  | 'AB5131'
  | 'AB5132'
  | 'AB5133'
  | 'AB5134'
  | 'AB5135'
  | 'AB5136'
  | 'AB5137'
  | 'AB5141'
  | 'AB5142'
  | 'AB5143'
  | 'AB5144'
  | 'AB5145'
  | 'AB5146'
  | 'AB5147'
  | 'AB5148'
  | 'AB5149'
  | 'AB5150'
  | 'AB6000'
  | 'AB6001'
  | 'AB6002'
  | 'AB6003'
  | 'AB6004'
  | 'AB6005'
  | 'AB6006'
  | 'AB6028'
  | 'AB7000'
  | 'AB7001'
  | 'AB7002'
  | 'AB7003'
  | 'AB7004'
  | 'AB7005'
  | 'AB7006'
  | 'AB7007'
  | 'AB7008'
  | 'AB7009'
  | 'AB7300'
  | 'AB7301'
  | 'AB7302'
  | 'AB7303'
  | 'AB7304'
  | 'AB7305'
  | 'AB7306'
  | 'AB7307'
  | 'AB7320'
  | 'AB7333'
  | 'AB8230'
  | 'AB8231'
  | 'AB8232'
  | 'AB8233'
  | 'AB8234'
  | 'AB8235'
  | 'AB8236'
  | 'AB8237'
  | 'AB8239'
  | 'AB8250'
  | 'AB8251'
  | 'AB8252'
  | 'AB8256'
  | 'AB8257'
  | 'AB8258'
  | 'AB5510'
  | 'AB5511'
  | 'AB5512'
  | 'AB5513'
  | 'AB5514'
  | 'AB5515'
  | 'AB5516'
  | 'AB5517'
  | 'AB5518'
  | 'AB5520'
  | 'AB5521'
  | 'AB5522'
  | 'AB5523'
  | 'AB5524'
  | 'AB5525'
  | 'AB5526'
  | 'AB5527'
  | 'AB5050'
  | 'AB5051'
  | 'AB5052'
  | 'AB5053'
  | 'AB5054'
  | 'AB5055'
  | 'AB5056'
  | 'AB5057'
  | 'AB5058'
  | 'AB5140'
  | 'AB4705'
  | 'AB4706'
  | 'AB4707'
  | 'AB4708'
  | 'AB4709'
  | 'AB7010'
  | 'AB5400'
  | 'AB5420'
  | 'AB5421'
  | 'AB5422'
  | 'AB5423'
  | 'AB5424'
  | 'AB5425'
  | 'AB5426'
  | 'AB5427'
  | 'AB5428'
  | 'AB5000'
  | 'AB5001'
  | 'AB5002'
  | 'AB5003'
  | 'AB5004'
  | 'AB5005'
  | 'AB5006'
  | 'AB5007'
  | 'AB5008'
  | 'AB5009'
  | 'AB5010'
  | 'AB5011'
  | 'AB5012'
  | 'AB5013'
  | 'AB5014'
  | 'AB5015'
  | 'AB5016'
  | 'AB5017'
  | 'AB5018'
  | 'AB5019'
  | 'AB5020'
  | 'AB5021'
  | 'AB5022'
  | 'AB5023'
  | 'AB5024'
  | 'AB5600'
  | 'AB5601'
  | 'AB5602'
  | 'AB5603'
  | 'AB5604'
  | 'AB5605'
  | 'AB5606'
  | 'AB5607'
  | 'AB5608'
  | 'AB5609'
  | 'AB5610'
  | 'AB5540'
  | 'AB5541'
  | 'AB5542'
  | 'AB5543'
  | 'AB5544'
  | 'AB5545'
  | 'AB5546'
  | 'AB8013'
  | 'AB8014'
  | 'AB8015'
  | 'AB8016'
  | 'AB8017'
  | 'AB8018'
  | 'AB8019'
  | 'AB8114'
  | 'AB8112'
  | 'AB8113'
  | 'AB8024'
  | 'AB8025'
  | 'AB8028'
  | 'AB8029'
  | 'AB8030'
  | 'AB8031'
  | 'AB8032'
  | 'AB4540'
  | 'AB4541'
  | 'AB4542'
  | 'AB4543'
  | 'AB4544'
  | 'AB4545'
  | 'AB8247'
  | 'AB8248'
  | 'AB8249'
  | 'AB9100'
  | 'AB9101'
  | 'AB9102'
  | 'AB9103'
  | 'AB9104'
  | 'AB9105'
  | 'AB9106'
  | 'AB9107'
  | 'AB9108'
  | 'AB9109'
  | 'AB9110'
  | 'AB9111'
  | 'AB4530'
  | 'AB4531'
  | 'AB9120'
  | 'AB9121'
  | 'AB9122'
  | 'AB9123'
  | 'AB9124'
  | 'AB9125'
  | 'AB9126'
  | 'AB9127'
  | 'AB9128'
  | 'AB9129'
  | 'AB9130'
  | 'AB9131'
  | 'AB9132'
  | 'DEV_LOCK_HELD'
  | 'AB8000'
  | 'AB8001'
  | 'AB8002'
  | 'AB8003'
  | 'AB8004'
  | 'AB8005'
  | 'AB8006'
  | 'AB8007'
  | 'AB8008'
  | 'AB8009'
  | 'AB8010'
  | 'AB8026'
  | 'AB8027'
  | 'AB8033'
  | 'AB8091'
  | 'AB8092'
  | 'AB8121'
  | 'AB8240'
  | 'AB8241'
  | 'AB5200'
  | 'AB5201'
  | 'AB5202'
  | 'AB5203'
  | 'AB5204'
  | 'AB5210'
  | 'AB5211'
  | 'AB5212'
  | 'AB5213'
  | 'AB5214'
  | 'AB5215'
  | 'AB5216'
  | 'AB5217'
  | 'AB5220'
  | 'AB5221'
  | 'AB5222'
  | 'AB5223'
  | 'AB5224'
  | 'AB5230'
  | 'AB5231'
  | 'AB5232'
  | 'AB5233'
  | 'AB5234'
  | 'AB5235'
  | 'AB5236'
  | 'AB5237'
  | 'AB5238'
  | 'AB5239'
  | 'AB5240'
  | 'AB5241'
  | 'AB5242'
  | 'AB8260'
  | 'AB8261'
  | 'AB8262'
  | 'AB8263'
  | 'AB8264'
  | 'AB8265'
  | 'AB4500'
  | 'AB4501'
  | 'AB4502'
  | 'AB4510'
  | 'AB4511'
  | 'AB4520'
  | 'AB4521'
  | 'AB4522'
  | 'AB4523'
  | 'AB4524'
  | 'AB4525'
  | 'AB4526'
  | 'AB4527'
  | 'AB4528'
  | 'AB4529'
  | 'AB4050'
  | 'AB4051'
  | 'AB4052'
  | 'AB4053'
  | 'AB5300'
  | 'AB5301'
  | 'AB5302'
  | 'AB5303'
  | 'AB5304'
  | 'AB5310'
  | 'AB5311'
  | 'AB5312'
  | 'AB5313'
  | 'AB5314'
  | 'AB5315'
  | 'AB5316'
  | 'AB5317'
  | 'AB5320'
  | 'AB5321'
  | 'AB5322'
  | 'AB5323'
  | 'AB5324'
  | 'AB8300'
  | 'AB8301';

export const codes: Readonly<Record<DiagnosticCode, CodeRow>> = {
  AB5500: {"status":[],"severity":"error","meaning":"agent-bundle.accepted.yaml cannot be read, so nothing is accepted.","recovery":"Correct the file. Each entry needs a `code`, a `message` and a `reason`."},
  AB5501: {"status":[],"severity":"warning","meaning":"An entry of agent-bundle.accepted.yaml matches no finding.","recovery":"Remove the entry. If the finding has only changed, accept it again."},
  AB5502: {"status":[],"severity":"error","meaning":"`--accept` does not name one finding that can be accepted.","recovery":"Give the finding's code, or its id from `--json`. Add the `--run` and `--target` that show it."},
  AB7211: {"status":[],"severity":"error","meaning":"An epoch failed the contract gate, so hosts keep the last one that passed.","recovery":"Fix the route or its fixture. `agent-bundle check` runs the same checks."},
  AB8130: {"status":[],"severity":"error","meaning":"An MCP server did not complete the handshake.","recovery":"Open the server in Application and run it, to see why it does not start."},
  AB8131: {"status":[],"severity":"warning","meaning":"The host has not trusted the plugin's hooks as they are now, and skips them without a word.","recovery":"Start the host, and trust them on its \"Hooks need review\" screen."},
  AB8132: {"status":[],"severity":"warning","meaning":"The host did not say whether it trusts the plugin's hooks.","recovery":"Start the host in the project's folder, and see whether it asks for a review of hooks."},
  AB8133: {"status":[400],"severity":"error","meaning":"The request names no host.","recovery":"Use `claude`, `codex` or `cursor`."},
  AB8290: {"status":[],"severity":"error","meaning":"The Agent API is enabled, and it has no usable token.","recovery":"Set `AGENT_BUNDLE_AGENT_API_TOKEN` to a secret, such as the output of `openssl rand -hex 24`, or pass `--no-agent-api`."},
  AB8291: {"status":[401],"severity":"error","meaning":"A request to the Agent API does not carry its token.","recovery":"Send the value that `AGENT_BUNDLE_AGENT_API_TOKEN` had when the server started, as `Authorization: Bearer`."},
  AB8292: {"status":[],"severity":"error","meaning":"The arguments of an Agent API tool break its schema.","recovery":"Correct the field that the message names. A tool takes no field that it does not declare."},
  AB8293: {"status":[],"severity":"error","meaning":"The epoch has no such target, skill, server, tool or hook.","recovery":"Choose one that the message names."},
  AB8294: {"status":[],"severity":"warning","meaning":"The config could not be read when the server started, so the Agent API is off.","recovery":"Fix the config and start again, or pass `--agent-api`."},
  AGENT_API_OPERATION_FAILED: {"status":[],"severity":"error","meaning":"An Agent API tool failed for a reason that has no code of its own.","recovery":"Call it again. The raw logs have the detail."},
  AB4770: {"status":[],"severity":"error","meaning":"An App does not compile.","recovery":"Correct the code at the place shown. An App runs in a browser, and brings its own packages."},
  AB4771: {"status":[],"severity":"warning","meaning":"An App compiles, but may not work as it is written.","recovery":"Look at the place shown."},
  AB4772: {"status":[],"severity":"warning","meaning":"An App's HTML is over 1 MiB. Over 2 MiB, the Workbench does not show it.","recovery":"Use smaller packages, or load large images and fonts from an origin in `csp.resourceDomains`."},
  AB4773: {"status":[],"severity":"error","meaning":"An entry of a server's `apps` cannot be used.","recovery":"Give it an `entry` in the project, add src/mcp/<server>/apps/<name>.ts, or remove it from `apps`."},
  AB4774: {"status":[],"severity":"error","meaning":"A tool names an App that its server does not have.","recovery":"Correct `app`, or add src/mcp/<server>/apps/<name>.ts."},
  AB4775: {"status":[],"severity":"error","meaning":"An entry of `web.apps` does not name one App and the tool that opens it.","recovery":"Write `<server>/<app>` once for each App, with a `tool` where several name it."},
  AB5340: {"status":[],"severity":"warning","meaning":"An App uses an origin that its CSP leaves out, so hosts block it. A blocked script is an error.","recovery":"Add the origin to the `csp` of the App's resource, or put the file inside the HTML."},
  AB5341: {"status":[],"severity":"error","meaning":"A server does not give an App's HTML, so the frame stays empty.","recovery":"Answer `resources/read` for the URI with the type `text/html;profile=mcp-app`."},
  AB5342: {"status":[],"severity":"warning","meaning":"An App's HTML loads a file by a relative URL. Hosts get the HTML alone.","recovery":"Put the file inside the HTML. In a compiled App, import it from the script."},
  AB8020: {"status":[400],"severity":"error","meaning":"The path or query of an App request is malformed.","recovery":"Correct the part that the message names."},
  AB8021: {"status":[400,413],"severity":"error","meaning":"The body of an App request is malformed, or its input is too large for an App.","recovery":"Correct the part that the message names."},
  AB8022: {"status":[404,503],"severity":"error","meaning":"The App binding has ended, or too many are open.","recovery":"Open the App again. Close other previews if there are too many."},
  AB8023: {"status":[404,409,502],"severity":"error","meaning":"An App cannot be opened in the browser. It is not exposed, its launch or its tool is unclear, or its server failed.","recovery":"List the App in `web.apps`, and choose a launch with `?target=`."},
  AB8280: {"status":[502],"severity":"error","meaning":"The server gave no usable App for a `ui://` resource.","recovery":"Serve one HTML document of at most 2 MiB, with the type `text/html;profile=mcp-app`."},
  AB8281: {"status":[404],"severity":"error","meaning":"The published build has no MCP server of that name.","recovery":"Name a server that `agent-bundle inspect` lists."},
  AB8282: {"status":[404],"severity":"error","meaning":"A request to open an App names no tool of the server, or one that has no App.","recovery":"Name a tool with `_meta.ui.resourceUri`, or give the App's `resourceUri`."},
  AB8283: {"status":[409],"severity":"error","meaning":"An App was to open only if that changes nothing, and its tool is not read-only.","recovery":"Press Call to run it. From a program, ask the user, and open it without `onlyIfReadOnly`."},
  AB8284: {"status":[],"severity":"error","meaning":"An App threw, left a rejected promise unhandled, or could not load a script.","recovery":"Fix the App's code. In a host it would fail with no message."},
  AB8285: {"status":[],"severity":"error","meaning":"An App has not finished `ui/initialize`.","recovery":"Call `connect()` on the App's client as the script starts, before anything that waits."},
  AB8286: {"status":[],"severity":"warning","meaning":"A server asked the user a question on a page that cannot show one, and was told that the user declined.","recovery":"Answer it in the App's leaf of the Workbench, or in a Protocol session."},
  AB8060: {"status":[400],"severity":"error","meaning":"The request for a file of an epoch is malformed.","recovery":"Name an epoch by its id, and send `path` as the epoch's file list spells it."},
  AB8062: {"status":[400],"severity":"error","meaning":"The request to compare two epochs is malformed.","recovery":"Send an epoch id as `base` and another as `candidate`."},
  AB8063: {"status":[502],"severity":"error","meaning":"The files of an epoch could not be read.","recovery":"Check that you may read `.agent-bundle/epochs`, and try again."},
  AB8064: {"status":[422],"severity":"error","meaning":"A file of an epoch was changed or removed after the build.","recovery":"Save a change to the source to get a new epoch. A plugin should write to its state folder, never inside its own root."},
  AB8067: {"status":[404],"severity":"error","meaning":"There is no such epoch, or no such file in it.","recovery":"Choose a retained epoch. The server keeps the newest five of this run, and any that is in use."},
  AB8068: {"status":[400],"severity":"error","meaning":"The epoch id is malformed.","recovery":"Use an id from `GET /api/artifacts/epochs`."},
  AB8270: {"status":[404],"severity":"error","meaning":"No event of that execution id is kept.","recovery":"Fire the event again. The server keeps the last 200 until it stops, unless `dev.captureEvents` is false."},
  AB8271: {"status":[409],"severity":"error","meaning":"The build that a captured event ran on is gone.","recovery":"Replay it on the newest build."},
  AB8272: {"status":[409],"severity":"error","meaning":"A captured event has no envelope, because that was over 1 MiB or was not JSON.","recovery":"Run the route with an input of your own, or fire a smaller event."},
  AB8273: {"status":[400],"severity":"error","meaning":"A request about captured events is malformed.","recovery":"Correct the part that the message names."},
  AB1000: {"status":[],"severity":"error","meaning":"The command line is wrong.","recovery":"Run the command with `--help`."},
  AB1001: {"status":[],"severity":"error","meaning":"The folder for a new project is not empty.","recovery":"Name a new or empty folder."},
  AB1002: {"status":[],"severity":"error","meaning":"This copy of agent-bundle is only partly built, so a new project cannot be given it.","recovery":"Run `npm run build` in agent-bundle's folder."},
  DEV_SERVER_NOT_RUNNING: {"status":[],"severity":"error","meaning":"No development server is running for this project.","recovery":"Run `agent-bundle dev` in the project, then try again."},
  DEV_SERVER_UNREACHABLE: {"status":[],"severity":"error","meaning":"The development server did not answer, or something else answered in its place.","recovery":"Check that `agent-bundle dev` is still running at this address."},
  AB4400: {"status":[],"severity":"error","meaning":"Two commands have the same name or alias, or one is also a group of commands.","recovery":"Rename one of them, or change its `command` or `aliases`."},
  AB4401: {"status":[],"severity":"error","meaning":"A flag has a name that is reserved, taken or unusable.","recovery":"Rename the key, make it a positional, or, in a projection, set `flags.<key>.name`."},
  AB4402: {"status":[],"severity":"error","meaning":"A positional or a flag setting does not fit the input schema.","recovery":"Name keys of `inputSchema` that hold a scalar or an array of scalars. Required positionals come first, and an array last."},
  AB4403: {"status":[],"severity":"error","meaning":"A projection makes a required key optional, and nothing fills it in.","recovery":"Add a `mapInput` that supplies the key, or give the flag a `default`."},
  AB4404: {"status":[],"severity":"error","meaning":"A CLI projection has no tool beside it.","recovery":"Name it `<tool>.cli.ts` after a tool in the same folder, or write a command of its own in src/cli."},
  AB4405: {"status":[],"severity":"error","meaning":"A script is missing, or is of a kind that cannot be run.","recovery":"Give the path, from the project's root, of a TypeScript, JavaScript, .sh, .bash or .py file."},
  AB4406: {"status":[],"severity":"error","meaning":"A command's `--input` is too large.","recovery":"Have the command take a file's path, and read the data from there."},
  AB8253: {"status":[400],"severity":"error","meaning":"The command is not this route's.","recovery":"Use the `command` that the route's leaf lists under `surfaces`."},
  AB8254: {"status":[400],"severity":"error","meaning":"A `cli:` id names a command that is a tool's projection.","recovery":"Use the tool's route id, with the `cli` surface."},
  AB4000: {"status":[],"severity":"error","meaning":"The folder is neither an agent-bundle project nor a plugin.","recovery":"Pass `--root` with the plugin's folder, or start a project with `agent-bundle init`."},
  AB4001: {"status":[],"severity":"error","meaning":"The config could not be evaluated.","recovery":"Fix the error, and default-export `defineConfig({...})`."},
  AB4002: {"status":[],"severity":"error","meaning":"The config has an unknown key or a wrong value.","recovery":"Correct the key that the message names."},
  AB4003: {"status":[],"severity":"error","meaning":"package.json is missing or gives no version.","recovery":"Make it valid JSON with a version such as \"0.1.0\"."},
  AB4010: {"status":[],"severity":"error","meaning":"A path cannot be part of a plugin.","recovery":"Keep the file inside the project, with no backslash in its name and no broken or looping link on the way."},
  AB4011: {"status":[],"severity":"error","meaning":"The project is over a size limit.","recovery":"Move large or generated files out of the plugin's source."},
  AB4012: {"status":[],"severity":"error","meaning":"A text file is saved in an encoding other than UTF-8.","recovery":"Save it again as UTF-8. Older editors on Windows call its present encoding ANSI or Windows-1252."},
  AB4013: {"status":[],"severity":"info","meaning":"A file is left out because git ignores it, it holds keys, or it is an owner-only file of a linked package.","recovery":"Nothing, if it is private. To ship it, list it under `allow.ignoredFiles` in the config."},
  AB4014: {"status":[],"severity":"error","meaning":"The plugin imports a file that git ignores or that holds keys.","recovery":"Read a secret from the environment when the plugin runs. If the file is not private, as with generated code, list it or its folder under `allow.ignoredFiles` in the config."},
  AB4015: {"status":[],"severity":"error","meaning":"The built plugin would hold a credential.","recovery":"Have each user supply it: write `'${NAME}'` in a server's `env` or `headers`, or read `process.env` inside a handler. If it is public or made up, list its file, or the variable that the message names, under `allow.credentials` in the config."},
  AB4100: {"status":[],"severity":"error","meaning":"A server or route has a name that hosts refuse.","recovery":"Rename it with letters, digits, `_` and `-`, 64 at most."},
  AB4101: {"status":[],"severity":"error","meaning":"Two files claim the same name.","recovery":"Rename or remove one of them."},
  AB4102: {"status":[],"severity":"warning","meaning":"A source file is in a place where it is not a route.","recovery":"Move it, or start its name with `_` if it is a helper."},
  AB4103: {"status":[],"severity":"error","meaning":"A route does not export what its folder calls for.","recovery":"Default-export the `define*` call that the message names."},
  AB4104: {"status":[],"severity":"error","meaning":"A route failed while it was being loaded.","recovery":"Fix the error. Keep slow work and side effects inside the handler, because the compiler loads the module to read its schema."},
  AB4105: {"status":[],"severity":"error","meaning":"A route's config or schema is not usable.","recovery":"Correct the key that the message names."},
  AB4200: {"status":[],"severity":"error","meaning":"A Markdown file's frontmatter is missing or wrong.","recovery":"Start the file with a `---` block of YAML that gives `name` and `description`."},
  AB4201: {"status":[],"severity":"warning","meaning":"Some hosts may skip or misread a Markdown file.","recovery":"Make the change that the message names."},
  AB4700: {"status":[],"severity":"error","meaning":"A source file has a syntax error or nests too deep.","recovery":"Fix the syntax at the marked place."},
  AB4701: {"status":[],"severity":"error","meaning":"An import cannot be resolved.","recovery":"Correct the path, or install the package."},
  AB4702: {"status":[],"severity":"error","meaning":"An imported package cannot be bundled.","recovery":"Use a package that is plain JavaScript, and import only names that it exports."},
  AB4703: {"status":[],"severity":"warning","meaning":"An import cannot be followed at build time.","recovery":"Import a literal path, so that the module ships with the plugin."},
  AB4704: {"status":[],"severity":"error","meaning":"Code needs a native addon or a file beside it that the built plugin does not have.","recovery":"List the package under `packages` in the config, to ship it whole. If the plugin never reaches the code that needs the file, list it under `allow.packages` instead."},
  AB4900: {"status":[],"severity":"error","meaning":"The build could not read or write a file.","recovery":"Check the free space and the permissions of the path in the message, then rebuild."},
  AB4901: {"status":[],"severity":"error","meaning":"The output folder holds files that no build made.","recovery":"Choose an empty or new folder with `--output` or `output.distPath`, or move those files."},
  AB4902: {"status":[],"severity":"warning","meaning":"A source folder cannot be watched.","recovery":"Raise the system's limit on file watchers (on Linux, `fs.inotify.max_user_watches`) and restart, or rebuild by hand."},
  AB4903: {"status":[],"severity":"error","meaning":"A file of the last build was edited.","recovery":"Make the edit in the source, or copy the file elsewhere. Then delete it from the output folder, and build again."},
  AB4904: {"status":[],"severity":"error","meaning":"Another command is changing the same files.","recovery":"Wait for it to end. If none is running, delete the folder that the message names."},
  AB4210: {"status":[],"severity":"error","meaning":"A command, agent or rule is empty.","recovery":"Write its instructions, or start its name with `_` while it is a draft."},
  AB4211: {"status":[],"severity":"error","meaning":"A command or an agent would become a skill with the name of another skill.","recovery":"Rename one of the two."},
  AB4212: {"status":[],"severity":"info","meaning":"A command or an agent loses something as a skill. It is a warning when its hooks or a list of its tools are among that.","recovery":"Check that its instructions are still right without that, or write a skill that suits every host."},
  AB4213: {"status":[],"severity":"warning","meaning":"A command or an agent cannot become a skill, since other hosts would then get it twice.","recovery":"Build the portable target apart, with `--target` and `--output`."},
  AB4214: {"status":[],"severity":"error","meaning":"A command or an agent has a name of which no skill's name can be made.","recovery":"Put an ASCII letter or a digit in the command's file name, or in the agent's `name`."},
  AB4600: {"status":[],"severity":"error","meaning":"A configured MCP server does not say one way to start it.","recovery":"Give it one of `entry`, `command` and `url`, or routes in `src/mcp/<server>/`, or a factory in `src/mcp/<server>.ts`."},
  AB4601: {"status":[],"severity":"error","meaning":"A setting of an MCP server cannot be used.","recovery":"Correct the key that the message names."},
  AB4602: {"status":[],"severity":"warning","meaning":"A target cannot reach an MCP server, and does not get it.","recovery":"Make the change that the message names, or leave that host out of the server's `targets`."},
  AB4603: {"status":[],"severity":"error","meaning":"An MCP server names a path that the built plugin lacks.","recovery":"Ship the file under `assets/`, and give its path in the built plugin."},
  AB4604: {"status":[],"severity":"info","meaning":"A host reads another target's documents in place of its own. It is a warning when that changes which servers it gets.","recovery":"To give each its own, build the two apart with `--target` and `--output`."},
  AB6025: {"status":[],"severity":"error","meaning":"The logo is missing or outside the plugin.","recovery":"Set `plugin.logo` to the path of an image inside the project."},
  AB9150: {"status":[],"severity":"error","meaning":"The plugin's always-on cost in a host is over the budget.","recovery":"Shorten or hide the largest items, or raise `--budget`."},
  AB9151: {"status":[],"severity":"error","meaning":"A total lacks something, so it cannot be held against the budget.","recovery":"Mend what could not be counted, or add `--allow-partial` to hold the rest against the budget."},
  AB9152: {"status":[],"severity":"error","meaning":"The plugin could not be read at the git ref.","recovery":"Name a branch, tag or commit that this clone has. In CI, fetch it first."},
  AB9153: {"status":[],"severity":"warning","meaning":"The host could not show its request, so the cost is predicted.","recovery":"Run `agent-bundle rehearse` to see why, or add `--predict`."},
  AB9160: {"status":[],"severity":"warning","meaning":"The plugin's skills do not fit in the host's list, so some lose their description or are left out.","recovery":"Shorten the descriptions or names, hide the skills that only users run, or split the plugin. Users' other skills share the same room."},
  AB9161: {"status":[],"severity":"warning","meaning":"A description, a skill or a server's instructions are longer than the host passes on.","recovery":"Shorten the text, and put what matters most first."},
  AB7200: {"status":[],"severity":"error","meaning":"Another development server has this plugin installed in the host.","recovery":"Stop that server, then restart this one."},
  AB7201: {"status":[],"severity":"warning","meaning":"The host also has an ordinary install of the plugin, which may run beside the development install or in its place.","recovery":"Turn the ordinary install off in the host while you develop."},
  AB7202: {"status":[],"severity":"error","meaning":"A build could not be put into a host's development install.","recovery":"Remove the cause. The next build tries again, and so does a restart of the server."},
  AB7203: {"status":[],"severity":"warning","meaning":"Files were edited in a development install, which each sync writes anew. They have been saved.","recovery":"Make the edits that you want in the project's source, and delete the saved folder."},
  AB7204: {"status":[],"severity":"warning","meaning":"A host would load something that is private, so the development install lacks it.","recovery":"If it is part of the plugin, take it out of .gitignore and let others read it (`chmod go+r`)."},
  AB8011: {"status":[404],"severity":"error","meaning":"The skill, document or source is not available.","recovery":"Use a leaf and an epoch that `/api/application` lists now."},
  AB8012: {"status":[400],"severity":"error","meaning":"The name of a skill, leaf, target or epoch is malformed.","recovery":"Name a skill as `review` and a leaf as `skill:review`. A file's path is never accepted."},
  AB9060: {"status":[],"severity":"error","meaning":"A command cannot make that change to `.workbench/`.","recovery":"Nothing was written. Correct what the message names, or edit the file by hand."},
  AB9061: {"status":[],"severity":"error","meaning":"No failing sample shows what to improve.","recovery":"Add harder cases or stricter criteria, or take more samples with `-n`."},
  AB9062: {"status":[],"severity":"error","meaning":"No candidate beat the current version, so the source is unchanged.","recovery":"Read why each attempt was not taken. Try a higher `--budget` or `-n`, or another `--editor`."},
  AB9063: {"status":[],"severity":"error","meaning":"An improvement stopped before it could switch the source.","recovery":"Its candidates and samples are kept. Run `agent-bundle skill improve` again."},
  AB9064: {"status":[],"severity":"error","meaning":"A path matches more than one stored file.","recovery":"Run one of the commands that the message lists."},
  AB9040: {"status":[422],"severity":"error","meaning":"An agent's host is not installed, or is not signed in.","recovery":"Install its command line, and sign in with it. An API key cannot stand in."},
  AB9041: {"status":[422],"severity":"error","meaning":"An agent's `allowTools` has an entry that its host cannot be given.","recovery":"Name each tool as the message says."},
  AB9042: {"status":[],"severity":"error","meaning":"The host could not attach the plugin, or could not finish its turn.","recovery":"Read the sample's transcript. Check that the host works in a terminal without an API key, and run again."},
  AB9043: {"status":[],"severity":"error","meaning":"A sample's starting files would give the host a provider's key.","recovery":"Remove that setting. An eval uses the host's own sign-in alone."},
  AB9044: {"status":[],"severity":"error","meaning":"`eval_run` names an epoch that is not the build of the present source.","recovery":"Leave `epoch` out to measure the present source. The CLI runs earlier versions."},
  AB9045: {"status":[],"severity":"error","meaning":"A sample has not ended, so only its transcript so far can be shown.","recovery":"Wait for its run, or go on with `agent-bundle retry <run>`."},
  AB8070: {"status":[400],"severity":"error","meaning":"The path or query of a request about evals is malformed.","recovery":"Correct the part that the message names."},
  AB8072: {"status":[400],"severity":"error","meaning":"A request to run or grade is malformed.","recovery":"Correct the part that the message names. A request can name configured agents only."},
  AB8074: {"status":[404],"severity":"error","meaning":"No eval run has that id.","recovery":"Take an id from the list of runs."},
  AB8075: {"status":[422],"severity":"error","meaning":"The agent is not configured, or may not be used here.","recovery":"Choose an agent from `.workbench/agents.yaml`, or add it with `agent-bundle eval agent add`."},
  AB8076: {"status":[422],"severity":"error","meaning":"The selection holds nothing to run, grade or compare.","recovery":"Select cases that exist. Add one with `agent-bundle eval case draft <id>`."},
  AB8077: {"status":[422],"severity":"error","meaning":"No version has that name.","recovery":"Use `current`, `none`, or an id from `agent-bundle skill versions` or `agent-bundle eval list`."},
  AB8078: {"status":[422],"severity":"error","meaning":"A stored run or version is damaged, or is of a newer format.","recovery":"Upgrade agent-bundle, or restore or delete the file that the message names."},
  AB8079: {"status":[422],"severity":"error","meaning":"`eval.yaml`, `agents.yaml`, `versions.yaml` or the `evals` config has a mistake.","recovery":"Correct the field at the marked place."},
  AB8080: {"status":[422],"severity":"error","meaning":"A case has a mistake.","recovery":"Correct the field at the marked place."},
  AB8081: {"status":[422],"severity":"error","meaning":"A case's starting files or its `setup` command cannot be used.","recovery":"Correct what the message names."},
  AB8082: {"status":[422],"severity":"error","meaning":"The version under test does not build.","recovery":"Run `agent-bundle validate` on that version, and fix what it reports."},
  AB8083: {"status":[422],"severity":"error","meaning":"A rubric's judge is not available.","recovery":"Add one with `agent-bundle eval agent add judge --adapter claude`, or name one in `grade.with.judge`."},
  AB8085: {"status":[404],"severity":"error","meaning":"No evidence has that reference.","recovery":"Take the reference from the run's samples."},
  AB8086: {"status":[422],"severity":"error","meaning":"Stored evidence cannot be read.","recovery":"Make it again with `--rerun`."},
  AB8087: {"status":[400,409],"severity":"error","meaning":"A cursor into a run's events is malformed, or ahead of the last one.","recovery":"Start again from 0."},
  AB9000: {"status":[422],"severity":"error","meaning":"A case is still a draft.","recovery":"Replace the placeholder, or add what the message names."},
  AB9001: {"status":[422],"severity":"error","meaning":"Eval settings hold something shaped like a credential.","recovery":"Remove it. Agents use the host CLI's own sign-in, and no key is ever read from a file."},
  AB9002: {"status":[422],"severity":"error","meaning":"A run is past a limit: 10,000 samples in all, or 100 for each case.","recovery":"Select fewer versions, agents, cases or samples."},
  AB9003: {"status":[429],"severity":"error","meaning":"Too many eval runs are under way in this process.","recovery":"Wait for one to end, or cancel one."},
  AB9004: {"status":[409],"severity":"error","meaning":"The run has not ended.","recovery":"Wait for it with `agent-bundle watch`, or cancel it."},
  AB9005: {"status":[],"severity":"error","meaning":"The process of a run ended before the run did.","recovery":"Its finished samples are kept. Go on with `agent-bundle retry <run>`."},
  AB9006: {"status":[],"severity":"error","meaning":"A run reached its cost cap.","recovery":"Its finished samples are kept. Run it again with a higher cap to do the rest."},
  AB9007: {"status":[],"severity":"error","meaning":"An agent could not do its work.","recovery":"Read the sample's transcript, correct the agent, and run again."},
  AB9008: {"status":[422],"severity":"error","meaning":"There is no output to grade.","recovery":"Make it with `agent-bundle eval run`. A changed plugin, agent, prompt or starting file needs a new run."},
  AB9009: {"status":[409],"severity":"error","meaning":"Switching versions would overwrite source that no version holds.","recovery":"Review the changes with `--dry-run`, then pass `--yes`."},
  AB9010: {"status":[422],"severity":"error","meaning":"Shards cannot be merged, or some are missing.","recovery":"Give the runs folder of every shard. All must come from the same source and options."},
  AB9011: {"status":[409],"severity":"error","meaning":"Two runs were not judged by the same Eval, so their scores mean different things.","recovery":"Run and grade both versions under the present Eval. Unchanged output is reused."},
  AB4300: {"status":[],"severity":"error","meaning":"A file under src/events is not an event's handler or view.","recovery":"Name it after an event, such as src/events/tool/before.ts, or start its name with `_`."},
  AB4301: {"status":[],"severity":"error","meaning":"A tool selector cannot be put in a host's words.","recovery":"Use `shell`, `file.read`, `file.write`, `mcp`, `agent` or `<host>:<Name>`, or leave that host out with `targets`."},
  AB4302: {"status":[],"severity":"error","meaning":"A plugin with hooks is built for two targets that cannot share a folder.","recovery":"Build them apart, each with its own `--target` and `--output`."},
  AB4303: {"status":[],"severity":"error","meaning":"A configured hook's handler, or a gate's view, is missing or is not a function.","recovery":"Name a TypeScript or JavaScript file in the project, and default-export a function from it."},
  AB4304: {"status":[],"severity":"warning","meaning":"No selected target runs this handler.","recovery":"Select a target that has the event, or remove the handler."},
  AB4305: {"status":[],"severity":"error","meaning":"A hook asks to deny when it fails, and its event is not one that a hook can guard.","recovery":"Remove `onError`. Only `tool/before`, `permission/request` and `prompt/submit` take `deny`."},
  AB4306: {"status":[],"severity":"warning","meaning":"The bundler failed to join a handler into one file. The hook works, and starts more slowly.","recovery":"Report this as a bug in agent-bundle, with the message."},
  AB4310: {"status":[],"severity":"warning","meaning":"A host cannot express part of a handler's answer, so the wrapper left it out.","recovery":"Answer differently for that host, or leave the host out with `targets`."},
  AB4311: {"status":[],"severity":"info","meaning":"A host cannot ask the user, so the wrapper denied instead.","recovery":"Write a reason that also reads well as a refusal."},
  AB4312: {"status":[],"severity":"warning","meaning":"The host would not start the hook for this tool, so it was not run.","recovery":"Choose an input for a tool that `tools` selects, or add the tool there. A fixture of a miss expects `result: { fires: false }`."},
  AB4313: {"status":[],"severity":"error","meaning":"The input is not an envelope of this event.","recovery":"Start from one of the event's fixtures."},
  AB4314: {"status":[],"severity":"warning","meaning":"A host's envelope was written with canonical field names, which its wrapper does not read.","recovery":"Use the host's own keys, such as `tool_name`. The event's built-in fixtures show them."},
  AB4315: {"status":[],"severity":"error","meaning":"A host's envelope is larger than a hook reads, so the handler did not run.","recovery":"Have the agent work in smaller pieces."},
  AB8255: {"status":[400],"severity":"error","meaning":"The handler runs only on a host's envelope, and no host was named.","recovery":"Set `surface.host`, or pass `--host`."},
  AB4800: {"status":[],"severity":"error","meaning":"A fixture's file is not valid JSON, or not a fixture.","recovery":"Write `{input, surface?, files?, state?, answers?, expect?}` as JSON in UTF-8."},
  AB4801: {"status":[],"severity":"error","meaning":"A fixture's folder names no route.","recovery":"Move it to `fixtures/<kind>/<route path>/`, such as `fixtures/tool/notes/add/` for `tool:notes/add`."},
  AB4803: {"status":[409],"severity":"error","meaning":"The route already has a fixture of that name.","recovery":"Choose another name, or ask to overwrite it."},
  AB4804: {"status":[409],"severity":"error","meaning":"The fixture cannot be saved.","recovery":"Make `fixtures/` a writable folder inside the project."},
  AB4810: {"status":[],"severity":"error","meaning":"A run does not give what its fixture expects.","recovery":"Fix the route, or change the fixture's `expect`."},
  AB4811: {"status":[],"severity":"error","meaning":"An MCP server did not start, or did not list all that it has.","recovery":"Start the server by hand and read what it prints. Only protocol messages may go to stdout."},
  AB4812: {"status":[],"severity":"error","meaning":"A tool does not reject input that breaks the schema that it lists.","recovery":"Check the arguments against the listed schema, or list the schema that the tool really takes."},
  AB4813: {"status":[],"severity":"error","meaning":"There was nothing to run, so nothing was checked.","recovery":"Save a fixture for a route."},
  AB4814: {"status":[],"severity":"error","meaning":"One of the checks of `agent-bundle check` fails on this build.","recovery":"Fix the route or its fixture, and run the checks again."},
  AB4815: {"status":[],"severity":"info","meaning":"The fixtures have not run since the build or one of them changed.","recovery":"Press Run checks in Problems, or run `agent-bundle check`."},
  AB4820: {"status":[],"severity":"error","meaning":"A route asked a question that the run has no answer for, and was stopped there.","recovery":"Add the answer to `answers`. To run as a client that cannot be asked, set `can.ask` or `can.sample` to false."},
  AB4821: {"status":[],"severity":"error","meaning":"A run was given an answer that its route never asked for.","recovery":"Remove the answer, or give the input that makes the route ask."},
  AB4822: {"status":[400],"severity":"error","meaning":"An answer is of the wrong kind for its question, or breaks the question's form. The route does not get it.","recovery":"Correct the answer. Answers are given in the order of asking."},
  AB4823: {"status":[],"severity":"error","meaning":"A run seeds or expects a state that its route cannot use, or seeds one that breaks the schema.","recovery":"Leave `state` and `expect.state` out, or run a compiled route of a plugin that has src/state.ts."},
  AB4824: {"status":[404],"severity":"error","meaning":"No stored state has that id.","recovery":"List the stored states again."},
  AB4825: {"status":[409],"severity":"error","meaning":"A stored state cannot be reset.","recovery":"Make `.agent-bundle/state` writable."},
  AB8238: {"status":[400],"severity":"error","meaning":"The route has no such fixture.","recovery":"Choose one of the fixtures that the route's leaf lists."},
  AB5100: {"status":[],"severity":"error","meaning":"A hooks file lacks the `hooks` wrapper.","recovery":"Put the events inside a `hooks` object."},
  AB5101: {"status":[],"severity":"error","meaning":"No host has an event of this name. It is a warning when no known name is near.","recovery":"Check the name against the host's list of events."},
  AB5102: {"status":[],"severity":"error","meaning":"A hooks file is written in another host's format.","recovery":"Give each host a file with its own event names."},
  AB5103: {"status":[],"severity":"error","meaning":"An entry of a hooks file has the wrong shape, or no command.","recovery":"Write it in the shape that the host reads."},
  AB5104: {"status":[],"severity":"error","meaning":"A hooks file starts with a byte order mark.","recovery":"Save it as UTF-8 without a byte order mark."},
  AB5110: {"status":[],"severity":"warning","meaning":"A hook's command has the root variable outside quotes.","recovery":"Put the path in double quotes."},
  AB5111: {"status":[],"severity":"error","meaning":"A hook's command uses another host's root variable.","recovery":"Use the variable that this host sets."},
  AB5112: {"status":[],"severity":"error","meaning":"A hook runs a script that is not in the plugin.","recovery":"Add the file, or correct the path."},
  AB5113: {"status":[],"severity":"error","meaning":"A script that a hook starts directly is not executable.","recovery":"Run `chmod +x` on it, and commit the mode."},
  AB5114: {"status":[],"severity":"error","meaning":"A hook's script has CRLF line ends or a byte order mark where they break it.","recovery":"Save it with LF line ends and no byte order mark. `* text=auto eol=lf` in .gitattributes keeps it so."},
  AB5115: {"status":[],"severity":"warning","meaning":"A hook names a file of the plugin by a relative path.","recovery":"Start the path with the host's root variable."},
  AB5116: {"status":[],"severity":"warning","meaning":"A hook reads the tool call from an environment variable.","recovery":"Read the JSON on stdin, for example with `jq -r .tool_input`."},
  AB5117: {"status":[],"severity":"warning","meaning":"A hook runs a script that is outside the plugin's folder, which is all that a host installs.","recovery":"Put the script in the plugin, and correct the path."},
  AB5118: {"status":[],"severity":"warning","meaning":"A PowerShell hook starts with a path in quotes, which PowerShell takes for text.","recovery":"Put `&` before the path."},
  AB5120: {"status":[],"severity":"error","meaning":"A matcher is not a valid regular expression.","recovery":"Write names joined by `|`, or a regular expression. Any text is `.*`."},
  AB5121: {"status":[],"severity":"warning","meaning":"A matcher misspells a name.","recovery":"Write the name as the host does. Case matters."},
  AB5122: {"status":[],"severity":"warning","meaning":"A matcher names a tool of the plugin's own server without the host's prefix.","recovery":"Write the tool's full name."},
  AB5123: {"status":[],"severity":"warning","meaning":"A matcher names an MCP server and no tool.","recovery":"End it with `__.*`."},
  AB5130: {"status":[],"severity":"error","meaning":"A script or a hook's command has a syntax error.","recovery":"Fix the syntax at the marked place."},
  AB5131: {"status":[],"severity":"warning","meaning":"A hook exited with 1, which blocks nothing.","recovery":"To block, exit with 2 and give the reason on stderr. If it crashed, fix the cause."},
  AB5132: {"status":[],"severity":"error","meaning":"The host rejects a hook's output. It is a warning when only a field is ignored.","recovery":"Print only what the host reads for this event. Run the hook in the Workbench to see its verdict."},
  AB5133: {"status":[],"severity":"warning","meaning":"A stop hook blocks again after it has already kept the turn going.","recovery":"Exit with 0 and print nothing when `stop_hook_active` is true, or in Cursor when `loop_count` is above 0."},
  AB5134: {"status":[],"severity":"warning","meaning":"A hook left a child that holds its output open.","recovery":"Redirect the child's output: `command >/dev/null 2>&1 &`."},
  AB5135: {"status":[],"severity":"warning","meaning":"A hook failed or did not end when it was run on a fixture.","recovery":"Run it in the Workbench to see all its output."},
  AB5136: {"status":[],"severity":"warning","meaning":"A script's syntax was not checked, because its interpreter is not on PATH.","recovery":"Install the interpreter. The plugin's users need it too."},
  AB5137: {"status":[],"severity":"info","meaning":"A hook or a server was not run, so nothing is known of how it runs.","recovery":"Save a fixture that the hook fires for, or try it in the Workbench or a host."},
  AB5141: {"status":[],"severity":"warning","meaning":"A host passes over a hook that is well formed. It is a note when the host only lacks the event.","recovery":"If the hook matters in this host, write it as a command on an event that the host has."},
  AB5142: {"status":[],"severity":"info","meaning":"A key or a matcher of a hooks file was not checked. It is a warning when the key is near a known one.","recovery":"Correct or remove it, or see what the host does with `agent-bundle rehearse`."},
  AB5143: {"status":[],"severity":"warning","meaning":"A hook's text is so long that the host gives the model only part of it.","recovery":"Say less, and name a file or a skill that holds the rest."},
  AB5144: {"status":[],"severity":"warning","meaning":"A hook's output has a field whose effect in this host is not known.","recovery":"Correct or remove it, or see what the host does with `agent-bundle rehearse`."},
  AB5145: {"status":[],"severity":"error","meaning":"A hooks file has one key twice in an object. It is a warning when the host takes the last.","recovery":"Join the two into one."},
  AB5146: {"status":[],"severity":"warning","meaning":"A hook's timeout seems to be written in milliseconds.","recovery":"Write it in seconds."},
  AB5147: {"status":[],"severity":"warning","meaning":"The host does not give a hook the timeout that it asks for.","recovery":"Ask for what the host allows, and leave longer work to a detached process."},
  AB5148: {"status":[],"severity":"warning","meaning":"A handler's `if` cannot select the calls that it was written for.","recovery":"Write one permission rule, such as `Bash(git push *)`, on an event that has a tool call."},
  AB5149: {"status":[],"severity":"warning","meaning":"Hooks of one event give answers that conflict, and the order in which they finish decides.","recovery":"Let one hook make this decision, or narrow the matchers so that only one fires."},
  AB5150: {"status":[],"severity":"warning","meaning":"A hook ends the turn before a call, and the host still makes that call.","recovery":"To stop the call too, also answer `\"permissionDecision\": \"deny\"`."},
  AB6000: {"status":[],"severity":"error","meaning":"The folder is not an artifact.","recovery":"Run `agent-bundle build`, and name the folder that it writes."},
  AB6001: {"status":[],"severity":"error","meaning":"The artifact's manifest is damaged or of an unknown version.","recovery":"Build the artifact again, or get a fresh copy of it."},
  AB6002: {"status":[],"severity":"error","meaning":"A file of the artifact differs from the one that was built.","recovery":"Make the change in the source and build again, or get a fresh copy."},
  AB6003: {"status":[],"severity":"error","meaning":"A file of the artifact is missing.","recovery":"Build again, or copy the whole folder, with its hidden files."},
  AB6004: {"status":[],"severity":"error","meaning":"The artifact holds a file that its manifest does not list.","recovery":"Move the file out. To ship it, put it in the project's `assets/` and build again."},
  AB6005: {"status":[],"severity":"error","meaning":"A file of the artifact has gained or lost its executable bit.","recovery":"Restore the mode with `chmod`, or copy the artifact with a tool that keeps modes."},
  AB6006: {"status":[],"severity":"error","meaning":"The manifest and the artifact's files contradict each other.","recovery":"Build the artifact again, or get a fresh copy of it."},
  AB6028: {"status":[],"severity":"error","meaning":"A link in the artifact is broken, loops, or leads out of it.","recovery":"Remove the link and build again. A build emits real files only."},
  AB7000: {"status":[],"severity":"error","meaning":"The host's command is not on PATH.","recovery":"Install the host, or add its folder to PATH."},
  AB7001: {"status":[],"severity":"error","meaning":"The artifact was not built for this host.","recovery":"Add the host to `targets` in the config, or with another `--target` if you pass any, and build again."},
  AB7002: {"status":[],"severity":"error","meaning":"A file or registration that agent-bundle did not make is in the way.","recovery":"Remove or rename it yourself, or give the plugin another name."},
  AB7003: {"status":[],"severity":"error","meaning":"Another version of the plugin is installed.","recovery":"Pass `--replace` to install this one in its place."},
  AB7004: {"status":[],"severity":"error","meaning":"This version is installed with other content, or from another folder.","recovery":"Pass `--replace` to install this one in its place."},
  AB7005: {"status":[],"severity":"error","meaning":"The host's own command failed.","recovery":"Mend what the host reports, and run the command again."},
  AB7006: {"status":[],"severity":"error","meaning":"The host has no such scope.","recovery":"Leave out `--scope`."},
  AB7007: {"status":[],"severity":"error","meaning":"An install receipt is damaged, or a later agent-bundle wrote it.","recovery":"Update agent-bundle. Failing that, delete the install receipt and remove the plugin in the host."},
  AB7008: {"status":[],"severity":"error","meaning":"Files of an install have been edited or added, and replacing or removing it would lose them.","recovery":"Save what you need, then pass `--force`."},
  AB7009: {"status":[],"severity":"error","meaning":"The host's record of its plugins cannot be read.","recovery":"Repair the file that the message names."},
  AB7300: {"status":[],"severity":"warning","meaning":"A host that was asked about is missing, or does not tell its version.","recovery":"Install the host, or add its folder to PATH."},
  AB7301: {"status":[],"severity":"warning","meaning":"A plugin has an install receipt, but the host no longer has it.","recovery":"Run `install` to bring it back, or `uninstall` to forget it."},
  AB7302: {"status":[],"severity":"error","meaning":"The versions of the source, the artifact and an install disagree.","recovery":"Run `agent-bundle build`, then `install <host> --replace`."},
  AB7303: {"status":[],"severity":"warning","meaning":"An install has the artifact's version but other content.","recovery":"Run `agent-bundle install <host> --replace`."},
  AB7304: {"status":[],"severity":"error","meaning":"A plugin's files have changed since it was installed.","recovery":"Run `agent-bundle install <host> --replace`."},
  AB7305: {"status":[],"severity":"warning","meaning":"The host has the plugin, or one of its servers, turned off.","recovery":"Turn it on in the host."},
  AB7306: {"status":[],"severity":"warning","meaning":"The host has the plugin's hooks turned off.","recovery":"Turn them on in the host."},
  AB7307: {"status":[],"severity":"warning","meaning":"A host's cache holds the copy of a development install that is gone. It may hold private files.","recovery":"Delete that folder. The next `install`, `uninstall` or `dev --install-host` for the host does so too."},
  AB7320: {"status":[],"severity":"error","meaning":"A link in Cursor's local plugins is broken or leads out of that folder.","recovery":"Remove the link, and install a copy with `agent-bundle install cursor`."},
  AB7333: {"status":[],"severity":"error","meaning":"A host still has a marketplace whose folder is gone, or whose development server has ended.","recovery":"Run `agent-bundle uninstall <host> --from <folder> --force`."},
  AB8230: {"status":[],"severity":"warning","meaning":"An error reached no handler while an MCP route ran. The server logs it and carries on.","recovery":"Await every promise, and catch errors in timers and callbacks."},
  AB8231: {"status":[404],"severity":"error","meaning":"No route or invocation has that id.","recovery":"`agent-bundle inspect` lists the routes. The server keeps the last 200 invocations."},
  AB8232: {"status":[409],"severity":"error","meaning":"No build has been published.","recovery":"Fix what Problems or `agent-bundle validate` lists."},
  AB8233: {"status":[],"severity":"error","meaning":"The input does not match the route's schema.","recovery":"Correct the field that the message names."},
  AB8234: {"status":[429],"severity":"error","meaning":"The invocation queue is full.","recovery":"Wait for earlier invocations to end, or cancel some."},
  AB8235: {"status":[],"severity":"warning","meaning":"The route's process sent reports that are malformed or past a limit. They were left out.","recovery":"Do not write to file descriptor 3, and keep rendered values under 512 levels deep."},
  AB8236: {"status":[],"severity":"error","meaning":"The route's process crashed, exited or ran out of time.","recovery":"Return or throw instead of ending the process. For long work, raise `render.maxElapsedMs`."},
  AB8237: {"status":[400],"severity":"error","meaning":"The invocation request is malformed.","recovery":"Correct the field that the message names."},
  AB8239: {"status":[409],"severity":"error","meaning":"A new build was published while the invocation was queued or after the one that its `epochId` names.","recovery":"Run it again, on the new build."},
  AB8250: {"status":[],"severity":"error","meaning":"The published artifact cannot be read.","recovery":"Rebuild."},
  AB8251: {"status":[],"severity":"error","meaning":"The route has no executable for this surface or host.","recovery":"Choose one of the surfaces that the route's leaf lists."},
  AB8252: {"status":[],"severity":"error","meaning":"The route's module or handler failed.","recovery":"Fix the error, or return `<Agent.Error>` for a failure that the model should see."},
  AB8256: {"status":[409],"severity":"error","meaning":"The invocation has already ended.","recovery":"Read it instead of cancelling it."},
  AB8257: {"status":[409],"severity":"error","meaning":"The source does not build, and the last good build would answer with old code.","recovery":"Fix the build's errors. To run the last good build anyway, send `lastGood` or name its epoch."},
  AB8258: {"status":[409],"severity":"error","meaning":"The folder to run in is not there, or the server does not know its id.","recovery":"Name a folder that exists, or run in the dev server's workspace."},
  AB5510: {"status":[],"severity":"warning","meaning":"A frontmatter key is misspelt, or belongs to another kind of document, so the host ignores it.","recovery":"Write the key as the host spells it."},
  AB5511: {"status":[],"severity":"warning","meaning":"YAML takes the end of a value, from a ` #`, for a comment.","recovery":"Put the value in quotes."},
  AB5512: {"status":[],"severity":"warning","meaning":"A list of tools names one that the host does not have. It is an error when an agent is left with none.","recovery":"Write the tool's name as the host spells it."},
  AB5513: {"status":[],"severity":"warning","meaning":"A list of tools names one of the plugin's MCP servers without the host's prefix.","recovery":"Write the name as the host gives it to the model."},
  AB5514: {"status":[],"severity":"warning","meaning":"Frontmatter names a skill or an agent that the plugin does not have.","recovery":"Correct the name. Write another plugin's as `plugin:name`."},
  AB5515: {"status":[],"severity":"warning","meaning":"`model` is no model of the host's.","recovery":"Write one of the host's short names, or a model's full id."},
  AB5516: {"status":[],"severity":"info","meaning":"Frontmatter has hooks, or keys or tools that agent-bundle does not know. They were not checked.","recovery":"Nothing, if another program or a newer host reads them."},
  AB5517: {"status":[],"severity":"warning","meaning":"Frontmatter has a key that the host ignores in a plugin, such as an agent's `permissionMode`.","recovery":"Remove it. Limit an agent with `tools`, and give hooks and servers to the plugin itself."},
  AB5518: {"status":[],"severity":"warning","meaning":"A list of tools is blank, or holds something other than text. It is an error when that leaves an agent with no tool.","recovery":"Write the names with commas between them, as in `Read, Grep`. For an agent with every tool, remove `tools`."},
  AB5520: {"status":[],"severity":"warning","meaning":"A document runs a script that is not in the plugin. It is an error where an inline command runs or reads the file.","recovery":"Add the file, or correct the path."},
  AB5521: {"status":[],"severity":"warning","meaning":"A document runs a script that is not executable. It is an error where the host runs it inline.","recovery":"Make it executable and commit the mode, or name its interpreter before it."},
  AB5522: {"status":[],"severity":"warning","meaning":"A document names one of the plugin's files by a path that does not lead there in this host.","recovery":"In a skill, give the path from the skill's folder."},
  AB5523: {"status":[],"severity":"warning","meaning":"A literal `$1` in a body is replaced by a word of the arguments.","recovery":"Escape it as `\\$1`, or move the code to a script."},
  AB5524: {"status":[],"severity":"warning","meaning":"A command that the host runs inline needs an approval that the document does not give.","recovery":"Add the command to `allowed-tools`."},
  AB5525: {"status":[],"severity":"warning","meaning":"An example of an inline command is run, as any other is.","recovery":"Put a backslash before its `!`, or move the example to a file that the document links to."},
  AB5526: {"status":[],"severity":"warning","meaning":"A skill has an inline command, and this host does not run it.","recovery":"Tell the model to run the command."},
  AB5527: {"status":[],"severity":"warning","meaning":"A document runs a script whose CRLF line ends or byte order mark break it. It is an error where an inline command then fails.","recovery":"Save it with LF line ends, and add `*.sh text eol=lf` to .gitattributes."},
  AB5050: {"status":[],"severity":"warning","meaning":"The host would not start the hook for this envelope, so it was not run.","recovery":"Choose another fixture, or correct the hook's event, matcher or `if`. A fixture of a miss expects `result: { fires: false }`."},
  AB5051: {"status":[],"severity":"error","meaning":"The hook's command names a script or a program that is not there.","recovery":"Correct the path in the command, or add the file."},
  AB5052: {"status":[],"severity":"error","meaning":"The hook was still running when its timeout ended.","recovery":"Look for a loop or a prompt that waits for ever, or raise the handler's `timeout`, which is in seconds."},
  AB5053: {"status":[],"severity":"error","meaning":"The hook printed more than 1 MiB on one stream, and was stopped.","recovery":"Print only the answer, and send the rest to a file."},
  AB5054: {"status":[],"severity":"warning","meaning":"The hook exited, and a process that it started kept its output open.","recovery":"Redirect that process, as in `task >/dev/null 2>&1 &`."},
  AB5055: {"status":[],"severity":"warning","meaning":"The hook ended without reading an envelope that is too large to wait in the pipe.","recovery":"Read stdin to its end, if only with `cat >/dev/null`."},
  AB5056: {"status":[],"severity":"error","meaning":"The host takes the hook as failed, for its exit code or its output.","recovery":"Exit with 0 and print what the event accepts. To block, exit with 2 and give the reason on stderr."},
  AB5057: {"status":[],"severity":"info","meaning":"A setting of the handler had no effect on this run, or kept its answer from having one.","recovery":"Nothing, unless the hook relies on it in this host."},
  AB5058: {"status":[],"severity":"error","meaning":"The handler is not a command, and only its host can run it.","recovery":"Try it in a session of the host."},
  AB5140: {"status":[],"severity":"error","meaning":"The host does not load this hook, so it cannot be run for that host.","recovery":"`agent-bundle validate` shows the place and the fix."},
  AB4705: {"status":[],"severity":"error","meaning":"A name under `packages` is not that of an installed package.","recovery":"Install the package, or correct the name."},
  AB4706: {"status":[],"severity":"error","meaning":"A whole package lacks a dependency, or its dependencies cannot be laid out.","recovery":"Install the project's packages again, as with `npm install`."},
  AB4707: {"status":[],"severity":"error","meaning":"There is no system on which all the whole packages run.","recovery":"Install the project's packages again with their optional dependencies, and each native one for the same systems."},
  AB4708: {"status":[],"severity":"warning","meaning":"A skill has Node run a TypeScript file, which Node 20 cannot.","recovery":"Write `.mjs` in place of the extension, and the build compiles the script."},
  AB4709: {"status":[],"severity":"error","meaning":"A skill's script uses `require`, `__dirname`, `__filename` or `module.exports`, which an ES module lacks.","recovery":"Use `import`, `import.meta.dirname` and `import.meta.filename`. The script needs no test of `require.main`."},
  AB7010: {"status":[],"severity":"error","meaning":"The plugin's native packages were not shipped for this machine.","recovery":"Build the plugin on this machine, or have its author install its native packages for this system too."},
  AB5400: {"status":[],"severity":"error","meaning":"The plugin's name or version cannot be that of a folder in the host's home.","recovery":"Write the name in lower-case letters, digits and hyphens, and the version like `1.2.3`."},
  AB5420: {"status":[],"severity":"error","meaning":"The host refuses to start a hook that names `${user_config.*}`: it is a shell command, or the option is not set.","recovery":"Read the option from `CLAUDE_PLUGIN_OPTION_<KEY>`."},
  AB5421: {"status":[],"severity":"error","meaning":"A hook or server names an option that the manifest does not declare, so the host does not start it.","recovery":"Declare the option under `userConfig`, in the manifest or a project's config, or correct its name."},
  AB5422: {"status":[],"severity":"warning","meaning":"A hook or server names `${user_config.*}` for a host that has no such options.","recovery":"Give this host a config of its own, in which the value comes from an environment variable."},
  AB5423: {"status":[],"severity":"warning","meaning":"A hook opens `/dev/stdin`, `/dev/stdout` or `/dev/stderr`, which fails on Linux where the host gives it sockets.","recovery":"Use the open stream: `$(cat)`, `>&2`, `readFileSync(0)` or `sys.stdin`."},
  AB5424: {"status":[],"severity":"error","meaning":"A field of a manifest, hook or server is absent or has a value that the host refuses.","recovery":"Give the field a value of the kind that the message names."},
  AB5425: {"status":[],"severity":"error","meaning":"A manifest or MCP config starts with a byte order mark, which the host cannot read.","recovery":"Save the file as UTF-8 without a byte order mark."},
  AB5426: {"status":[],"severity":"error","meaning":"A server's `command` holds its arguments too. No shell splits it, so no such program is found.","recovery":"Keep the program in `command`, and move the rest to `args`."},
  AB5427: {"status":[],"severity":"error","meaning":"Blank space stands before a document's frontmatter, so the host does not read its fields.","recovery":"Make `---` the very first line."},
  AB5428: {"status":[409],"severity":"error","meaning":"A server names a required option that has no value, so the host does not start it.","recovery":"Set `CLAUDE_PLUGIN_OPTION_<KEY>` before you run agent-bundle, or give the option a `default`."},
  AB5000: {"status":[],"severity":"error","meaning":"One of a plain plugin's JSON files cannot be read.","recovery":"Fix the syntax at the marked place. JSON has no comments and no trailing commas."},
  AB5001: {"status":[],"severity":"error","meaning":"The folder is a marketplace, and no plugin of it was chosen.","recovery":"Choose one with `--plugin <name>`."},
  AB5002: {"status":[],"severity":"error","meaning":"`--plugin` names no plugin that is in this folder.","recovery":"Run `agent-bundle inspect` in the marketplace's folder to list its plugins."},
  AB5003: {"status":[],"severity":"error","meaning":"A plain plugin has nothing to build.","recovery":"Hosts install the folder as it is. Check it with `agent-bundle validate`, and try it with `agent-bundle dev --install-host <host>`."},
  AB5004: {"status":[],"severity":"warning","meaning":"A link is broken, loops, or leads out of the plugin and its marketplace, so it is left out.","recovery":"Put a copy of its target in its place, or remove it."},
  AB5005: {"status":[],"severity":"warning","meaning":"A file cannot be read, or is not a regular file, so it is left out.","recovery":"Make it a readable file, or move it out of the plugin."},
  AB5006: {"status":[],"severity":"error","meaning":"A plain plugin has more than 20,000 files and folders, more than 256 MiB, or folders more than 64 deep.","recovery":"Move what hosts do not need out of the plugin's folder."},
  AB5007: {"status":[],"severity":"info","meaning":"The plugin holds nothing that can be listed or run. If a host gets nothing else either, it is a warning, and an error under `--target`.","recovery":"Add skills/<name>/SKILL.md, commands/<name>.md, hooks/hooks.json or .mcp.json."},
  AB5008: {"status":[],"severity":"error","meaning":"A plain plugin is read for hosts, and `portable` is not one.","recovery":"Pass `--target` with claude, codex or cursor."},
  AB5009: {"status":[],"severity":"warning","meaning":"A host that needs a manifest finds none, so it will not install the plugin as it is.","recovery":"Add the manifest that the message names, with at least a `name`."},
  AB5010: {"status":[],"severity":"info","meaning":"Some entries of a marketplace were not looked at.","recovery":"Open a local one with `--plugin <name>`. Fetch a remote one, and pass its folder as `--root`."},
  AB5011: {"status":[],"severity":"warning","meaning":"A host gets no part of the plugin. It is an error when `--target` names that host.","recovery":"Run `agent-bundle inspect` to see why each part is left out. Give the host a part, or stop targeting it."},
  AB5012: {"status":[],"severity":"error","meaning":"A marketplace's entry has no name, or its source is no folder inside the marketplace.","recovery":"Give the entry a `name`, and a `source` such as `./plugins/<name>`."},
  AB5013: {"status":[],"severity":"error","meaning":"There was nothing to check.","recovery":"Run `validate` in the folder of a plugin, or of a marketplace that has local plugins."},
  AB5014: {"status":[],"severity":"error","meaning":"A host skips a skill over one of its fields.","recovery":"Give `name` at most 64 characters, make it and `description` text, and make `metadata` a mapping."},
  AB5015: {"status":[],"severity":"warning","meaning":"A host passes over a document, because of where it lies, the name that it shares, or a workflow's `meta`.","recovery":"Move, rename or correct the file as the message says. `agent-bundle inspect` lists what each host loads."},
  AB5016: {"status":[],"severity":"info","meaning":"A manifest, a marketplace or an entry has a field that no host was tried with, so it is not checked.","recovery":"Check its spelling. `agent-bundle rehearse` shows whether your host takes it."},
  AB5017: {"status":[],"severity":"error","meaning":"A field of a marketplace file is absent or has a value that the host refuses, so nobody can add the marketplace.","recovery":"Give the field a value of the kind that the message names."},
  AB5018: {"status":[],"severity":"error","meaning":"A field of a marketplace's entry is absent or has a value that the host refuses, so it does not load that plugin.","recovery":"Give the field a value of the kind that the message names."},
  AB5019: {"status":[],"severity":"warning","meaning":"A plugin's entry and its manifest give different versions.","recovery":"Raise the version in the manifest, and remove it from the entry."},
  AB5020: {"status":[],"severity":"warning","meaning":"Two entries of a marketplace have one name.","recovery":"Rename one, or remove it."},
  AB5021: {"status":[],"severity":"info","meaning":"A marketplace has a name that a host keeps for its own maker.","recovery":"Unless the marketplace is that maker's, give it another `name`."},
  AB5022: {"status":[],"severity":"warning","meaning":"A host passes over a path in the manifest, or a field of the plugin's entry.","recovery":"Name a file or folder inside the plugin, without `..`. For `mcpServers`, Codex takes one path and no list."},
  AB5023: {"status":[],"severity":"warning","meaning":"A plugin depends on one that is not in its marketplace, so whether it loads is not checked.","recovery":"List both plugins in one marketplace, or tell your users to install the other first."},
  AB5024: {"status":[],"severity":"info","meaning":"The plugin has `defaultEnabled: false`, so an install leaves it turned off.","recovery":"Tell your users to enable it, or remove the field."},
  AB5600: {"status":[],"severity":"error","meaning":"This folder cannot be ported.","recovery":"Run `port` in the folder of one plain plugin that was written for another host."},
  AB5601: {"status":[],"severity":"warning","meaning":"A part of the plugin cannot be carried to the other host, and is left out.","recovery":"Write that part for the other host yourself, or tell its users that it is missing."},
  AB5602: {"status":[],"severity":"warning","meaning":"A part is carried to the other host, and works otherwise there. For a document this is only information, unless it loses a limit on its tools.","recovery":"Try it in that host, and change it if that matters."},
  AB5603: {"status":[],"severity":"error","meaning":"A hook that can refuse an action would not refuse all the same actions in the other host.","recovery":"Make the hook work in both hosts, or add `--allow-lost-guards` to port the plugin without that protection."},
  AB5604: {"status":[],"severity":"warning","meaning":"A file that `port` would write is there with other content, and stays as it is.","recovery":"To have it written anew, remove it and run `port` again."},
  AB5605: {"status":[],"severity":"error","meaning":"A link, a file, or a name in another letter case is in the way of a file that `port` would write.","recovery":"Move it away, and run `port` again."},
  AB5606: {"status":[],"severity":"error","meaning":"The other host has a manifest already, which does not name the files that `port` would write.","recovery":"Add the fields to it, or remove it, and run `port` again."},
  AB5607: {"status":[],"severity":"error","meaning":"A host would refuse the ported plugin, or another host would load something else than before.","recovery":"Correct what the message names, and run `port` again."},
  AB5608: {"status":[],"severity":"warning","meaning":"The marketplace file that the other host reads does not list the plugin.","recovery":"Add the entry to its `plugins`."},
  AB5609: {"status":[],"severity":"error","meaning":"The plugin changed after its diff was shown, so nothing was written.","recovery":"Run `port` again."},
  AB5610: {"status":[],"severity":"error","meaning":"Nothing was written, since nobody confirmed it.","recovery":"Add `--yes` to write the files, or `--dry-run` to only see them."},
  AB5540: {"status":[],"severity":"warning","meaning":"Windows does not allow a file's name, so git cannot check the repository out there.","recovery":"Rename it."},
  AB5541: {"status":[],"severity":"warning","meaning":"Two names differ only in letter case or in how an accent is encoded, so macOS and Windows keep one.","recovery":"Rename or remove one of them."},
  AB5542: {"status":[],"severity":"warning","meaning":"A path is too long for Windows, once the plugin is installed.","recovery":"Shorten its names, or use fewer folders."},
  AB5543: {"status":[],"severity":"warning","meaning":"A script names a file in another letter case, which works on macOS and Windows and not on Linux.","recovery":"Spell the path as the file is spelt."},
  AB5544: {"status":[],"severity":"warning","meaning":"A script needs Bash 4 or later, and macOS has 3.2.","recovery":"Write it for Bash 3.2, or check `BASH_VERSINFO` first."},
  AB5545: {"status":[],"severity":"warning","meaning":"A script uses a command or an option that Linux has and macOS lacks.","recovery":"Use what both have, or fall back with `||`."},
  AB5546: {"status":[],"severity":"warning","meaning":"Git ignores a file that the plugin needs, so an install from the repository lacks it.","recovery":"Commit the file, and take it out of .gitignore."},
  AB8013: {"status":[400],"severity":"error","meaning":"The id or cursor of a Protocol session is malformed.","recovery":"Use an id from the list of sessions, and a whole number as the cursor."},
  AB8014: {"status":[503],"severity":"error","meaning":"Too many Protocol sessions or operations are in use, or the server is closing.","recovery":"Close a session or cancel an operation, and try again."},
  AB8015: {"status":[404],"severity":"error","meaning":"No Protocol session has that id, or the epoch has no such server.","recovery":"List the sessions and servers, and open a new session."},
  AB8016: {"status":[400,409],"severity":"error","meaning":"The body of a Protocol request is malformed, or its `requestId` is in use.","recovery":"Correct what the message names."},
  AB8017: {"status":[409],"severity":"error","meaning":"The cursor is ahead of a Protocol session's entries.","recovery":"Read again from 0."},
  AB8018: {"status":[409],"severity":"error","meaning":"The epoch of a new Protocol session is not retained, or nothing is built yet.","recovery":"Leave `epochId` out to use the active epoch, once a build has succeeded."},
  AB8019: {"status":[502,409],"severity":"error","meaning":"An MCP server did not open, or an operation ended without its answer.","recovery":"Read the server's stderr and frames. Restart the session if the server is gone."},
  AB8114: {"status":[400],"severity":"error","meaning":"The answer to an elicitation does not fit the schema that the server asked for, so it was not sent.","recovery":"Correct the fields that the message names, or decline the question."},
  AB8112: {"status":[502],"severity":"error","meaning":"MCP Inspector ended, or did not say where it runs within 30 s.","recovery":"Run `mcp-inspector` in a terminal to see why. Its 2.x releases need Node 22.19 or later."},
  AB8113: {"status":[404],"severity":"error","meaning":"MCP Inspector is not installed. agent-bundle never downloads it.","recovery":"Run `npm install --save-dev @modelcontextprotocol/inspector`, or install it globally."},
  AB8024: {"status":[],"severity":"error","meaning":"No server of the adopted build can take the call. Nothing is built yet, the build lacks the server, or its process has ended.","recovery":"Fix the cause and save. The next build starts the server again, on the same connection."},
  AB8025: {"status":[],"severity":"error","meaning":"`dev proxy` cannot reach the project's development server.","recovery":"Run `agent-bundle dev` in the project. The connection resumes by itself."},
  AB8028: {"status":[404],"severity":"error","meaning":"The adopted build has no stdio server of that name for that target.","recovery":"Name a server that `agent-bundle inspect` lists, and one of its targets."},
  AB8029: {"status":[503],"severity":"error","meaning":"Too many MCP sessions are in use.","recovery":"Close a host or a client, and connect again."},
  AB8030: {"status":[400],"severity":"error","meaning":"A request to the host MCP proxy is malformed.","recovery":"Correct the part that the message names."},
  AB8031: {"status":[],"severity":"warning","meaning":"An MCP server wrote a line to stdout that is not a JSON-RPC message. The line was dropped.","recovery":"Write logs to stderr. Stdout belongs to the protocol."},
  AB8032: {"status":[],"severity":"error","meaning":"A new build's MCP server did not complete its handshake, so its host was not switched to it.","recovery":"Run `agent-bundle check`, which shows the server's output. Fix the cause and save."},
  AB4540: {"status":[],"severity":"error","meaning":"A route asked with a schema that MCP's forms cannot express, or that has no field.","recovery":"Ask with one flat object of strings, numbers, booleans, choices of strings, and lists of such choices."},
  AB4541: {"status":[],"severity":"error","meaning":"A route asked the user or the model, and its client cannot do that or refused to.","recovery":"Check `context.can.ask` or `context.can.sample` first, and do without the answer or take it as input."},
  AB4542: {"status":[],"severity":"error","meaning":"An answer does not fit the question.","recovery":"Call again, and give an answer that fits the schema. A model must answer in text."},
  AB4543: {"status":[],"severity":"error","meaning":"A question was not answered in time, or its call no longer waits.","recovery":"Call again. What the route did before it asked has been done."},
  AB4544: {"status":[],"severity":"error","meaning":"A route gave `ask`, `sample`, `log` or `resourceChanged` a wrong argument.","recovery":"Pass what the message names. `tsc` finds most such mistakes."},
  AB4545: {"status":[],"severity":"error","meaning":"A route asked more questions in one call than every host puts to the user.","recovery":"Ask for several things in one form or prompt."},
  AB8247: {"status":[403,409],"severity":"error","meaning":"A receipt was refused. It came from a browser, from another machine or without the receipt token, or the server is stopping.","recovery":"Post from this machine with no Origin, and with the `token` of `.agent-bundle/hook-receipts.json` as the bearer token."},
  AB8248: {"status":[400],"severity":"error","meaning":"A receipt is malformed.","recovery":"Correct the field that the message names."},
  AB8249: {"status":[413],"severity":"error","meaning":"A receipt is over 16 KiB.","recovery":"Send ids and at most 32 events, and no payload."},
  AB9100: {"status":[],"severity":"error","meaning":"The host is not on PATH, so nothing was checked in it.","recovery":"Install it, or name another with `--host`. It needs no account."},
  AB9101: {"status":[],"severity":"error","meaning":"The host cannot be run behind a scripted model.","recovery":"Name another with `--host`."},
  AB9102: {"status":[],"severity":"error","meaning":"The host failed or ran out of time before the rehearsal ended, so nothing was checked.","recovery":"Act on its words. If it is an old version, update it."},
  AB9103: {"status":[],"severity":"error","meaning":"The real host refused the plugin.","recovery":"Act on its words. `agent-bundle validate` may name the line."},
  AB9104: {"status":[],"severity":"error","meaning":"A server or a hook of the plugin failed in the real host.","recovery":"Act on its words. A rehearsal has an empty home, and none of your environment's keys."},
  AB9105: {"status":[],"severity":"warning","meaning":"A rehearsal is offline, so what needs the network was not checked.","recovery":"Try that part in the host itself, with `agent-bundle dev`."},
  AB9106: {"status":[],"severity":"warning","meaning":"A server connected only after the model was first asked, so the first turn lacked its tools.","recovery":"Make it start faster. A busy machine can be the cause too."},
  AB9107: {"status":[],"severity":"warning","meaning":"The real host complained of a part of the plugin.","recovery":"Act on its words. `agent-bundle validate` may name the line."},
  AB9108: {"status":[],"severity":"error","meaning":"The real host did not load a part that we list for it.","recovery":"Trust the host. Unless its words give the cause, this is a fault in agent-bundle's tables; please report it."},
  AB9109: {"status":[],"severity":"warning","meaning":"Something could not be seen in the rehearsal, and is not checked.","recovery":"Try that part in the host itself, with `agent-bundle dev`."},
  AB9110: {"status":[],"severity":"info","meaning":"The host is another release than the one that our tables were checked against.","recovery":"What a rehearsal observes holds for it. What `validate` and `invoke` predict may not."},
  AB9111: {"status":[],"severity":"warning","meaning":"The real host loaded more than we predict, or worded it otherwise.","recovery":"Trust the host. This is a fault in agent-bundle's tables; please report it."},
  AB4530: {"status":[],"severity":"error","meaning":"A route's document is too large, has too many nodes or is nested too deep.","recovery":"Return less, join small nodes into one text, or link to the rest with `<Agent.Resource>`."},
  AB4531: {"status":[],"severity":"error","meaning":"A server already runs as many tasks as it may.","recovery":"Wait for one to end, or cancel one."},
  AB9120: {"status":[],"severity":"error","meaning":"A scenario's file is not valid YAML, or not a scenario.","recovery":"Write `steps`, each with one of `prompt`, `command`, `shell`, `write`, `tool`, `skill` and `say`."},
  AB9121: {"status":[],"severity":"error","meaning":"A scenario expects nothing, so it could not fail.","recovery":"Give a step an `expect`, such as `expect: blocked`."},
  AB9122: {"status":[],"severity":"error","meaning":"No scenario or fixture has that name.","recovery":"Name a scenario, a fixture, a route, or a file or folder in `fixtures/`."},
  AB9123: {"status":[],"severity":"error","meaning":"A step did not end as expected.","recovery":"Fix the plugin, or change the step's `expect`."},
  AB9124: {"status":[],"severity":"error","meaning":"The model was not sent a text that it should see, or was sent one that it should not.","recovery":"Fix the plugin, or change what is expected."},
  AB9125: {"status":[],"severity":"error","meaning":"A file is not as the scenario expects.","recovery":"Fix the plugin, or change what is expected."},
  AB9126: {"status":[],"severity":"error","meaning":"The host never came to a step.","recovery":"Find what ended the turn before it. A new `prompt` starts another."},
  AB9127: {"status":[],"severity":"error","meaning":"The host does not offer the tool, skill or command of a step.","recovery":"Check the name, and read what the host loaded and refused."},
  AB9128: {"status":[],"severity":"warning","meaning":"The host cannot be made to raise a fixture's event or call, so the fixture was not rehearsed.","recovery":"`agent-bundle check` runs it without a host."},
  AB9129: {"status":[],"severity":"info","meaning":"A scenario or a fixture is for another host.","recovery":"Rehearse it on a host that it is for."},
  AB9130: {"status":[],"severity":"error","meaning":"Nothing that was asked for could be rehearsed.","recovery":"Read why each was skipped."},
  AB9131: {"status":[],"severity":"error","meaning":"The host would really run a command that must only seem to run, so the command was not sent.","recovery":"Install bash, and take settings for the shell out of the scenario's files. Otherwise report the host's version."},
  AB9132: {"status":[],"severity":"error","meaning":"The host showed a form that has no fitting answer, or never asked for one of the answers.","recovery":"Give `answers` one entry for each form, in order: `accept: {…}`, `decline` or `cancel`. Claude Code and Codex offer no sampling, so they never ask for a `model` answer."},
  DEV_LOCK_HELD: {"status":[],"severity":"error","meaning":"Another development server is running for this project.","recovery":"Use that server (`agent-bundle open`), or stop it first."},
  AB8000: {"status":[],"severity":"error","meaning":"The server cannot start with this port or dev origin.","recovery":"Choose a free port from 0 to 65535. Give a dev origin as a bare loopback origin, such as http://localhost:3000."},
  AB8001: {"status":[400],"severity":"error","meaning":"The body is not valid JSON.","recovery":"Send one JSON value in UTF-8."},
  AB8002: {"status":[400],"severity":"error","meaning":"The rebuild request is malformed.","recovery":"Send `{}`, or `{\"paths\": [...]}` with project-relative paths."},
  AB8003: {"status":[403],"severity":"error","meaning":"The request comes from an origin that is not allowed.","recovery":"Send the server's own URL as `Origin`, or start `agent-bundle dev` with `--workbench-dev-origin`."},
  AB8004: {"status":[403],"severity":"error","meaning":"The token, cookie, browser key or admission code is missing or wrong.","recovery":"In a browser, use the link that `agent-bundle dev` printed, or run `agent-bundle open`. A tool reads the token from `.agent-bundle/dev.lock`."},
  AB8005: {"status":[400],"severity":"error","meaning":"The path is malformed.","recovery":"Use a path that the Workbench or the API defines."},
  AB8006: {"status":[400,409],"severity":"error","meaning":"The event cursor is malformed, or ahead of this server's events.","recovery":"Send a sequence that this server process gave, or 0."},
  AB8007: {"status":[404,405,500],"severity":"error","meaning":"There is no such operation, it takes another method, or the server failed.","recovery":"Compare the request with /api/openapi.json. For a failure, read the raw logs."},
  AB8008: {"status":[400],"severity":"error","meaning":"The Host header does not name this server.","recovery":"Use the URL that `agent-bundle dev` printed."},
  AB8009: {"status":[415],"severity":"error","meaning":"The body is not sent as JSON.","recovery":"Set `Content-Type: application/json`."},
  AB8010: {"status":[413],"severity":"error","meaning":"The body is too large.","recovery":"Keep it within 64 KiB, or 2 MiB where it carries a route's input."},
  AB8026: {"status":[400],"severity":"error","meaning":"The admission request is malformed.","recovery":"Send `{\"code\": \"...\"}` with the code from the link."},
  AB8027: {"status":[400],"severity":"error","meaning":"The request is not valid HTTP/1.1, its headers are over 16 KiB, or it took too long to arrive.","recovery":"Use `http:`, not `https:`. In a browser, clear the cookies for 127.0.0.1."},
  AB8033: {"status":[400],"severity":"error","meaning":"A request with this `x-agent-bundle-request` id has already arrived. A browser repeats one when its connection breaks.","recovery":"Look in Trace for what the first one did, before you ask again."},
  AB8091: {"status":[400],"severity":"error","meaning":"The log cursor is malformed.","recovery":"Send `after` as a whole number, 0 or more."},
  AB8092: {"status":[409],"severity":"error","meaning":"The log cursor is ahead of this server's log.","recovery":"The server has restarted. Read again from 0."},
  AB8121: {"status":[409],"severity":"error","meaning":"There is no manifest yet.","recovery":"Wait for the first build, or fix what Problems lists."},
  AB8240: {"status":[400],"severity":"error","meaning":"The trace cursor is malformed.","recovery":"Send `after` as a whole number, 0 or more."},
  AB8241: {"status":[409],"severity":"error","meaning":"The trace cursor is ahead of this server's trace.","recovery":"The server has restarted. Read again from 0."},
  AB5200: {"status":[],"severity":"warning","meaning":"A server's program or script has a relative path, which the host resolves in the user's project.","recovery":"Start the path at the plugin's folder, in the way that the host has for it."},
  AB5201: {"status":[],"severity":"error","meaning":"The file that starts a server is not in the plugin.","recovery":"Correct the path, or add the file. A host runs no build step."},
  AB5202: {"status":[],"severity":"error","meaning":"A server's config uses a root variable that this host passes on literally.","recovery":"Give the host an MCP file of its own, with its own way to name the plugin's folder."},
  AB5203: {"status":[],"severity":"warning","meaning":"A remote server's URL is empty, so no host connects to it.","recovery":"Fill in the URL, or remove the server."},
  AB5204: {"status":[],"severity":"error","meaning":"A server's entry does not say how to reach it.","recovery":"Give it a `command` as a string, with its `args` in a list, or a `url`."},
  AB5210: {"status":[],"severity":"error","meaning":"A stdio server did not start, or ended before its handshake.","recovery":"Fix what its output shows. It starts outside the plugin's folder, as it does in a host."},
  AB5211: {"status":[],"severity":"error","meaning":"A server could not be reached, or did not answer a request.","recovery":"Read its output for the cause. For a remote server, check the URL and the headers."},
  AB5212: {"status":[],"severity":"warning","meaning":"A server wrote a line to stdout that is no JSON-RPC message. Some hosts disconnect.","recovery":"Write logs to stderr."},
  AB5213: {"status":[],"severity":"warning","meaning":"A server keeps running after its input ends, so each session can leave a process behind.","recovery":"Exit when stdin closes."},
  AB5214: {"status":[],"severity":"warning","meaning":"A tool's input schema has `anyOf`, `oneOf` or `allOf` at its root. Claude Code merges the branches, so the model does not see the choice. Whether Codex's model API takes it is not checked.","recovery":"Make the root one object, and move the alternatives into a property."},
  AB5215: {"status":[],"severity":"warning","meaning":"A tool's output schema has no type. A client of an older protocol version rejects the whole list.","recovery":"Add `\"type\": \"object\"` to the schema, or remove it."},
  AB5216: {"status":[],"severity":"warning","meaning":"With its host's prefix, a tool's name has more than the 64 characters that model APIs may allow.","recovery":"Shorten the name of the tool, the server or the plugin."},
  AB5217: {"status":[],"severity":"warning","meaning":"A tool's input schema is no object. The host passes it on, and whether its model's API takes it is not checked.","recovery":"Give the tool an `inputSchema` with `\"type\": \"object\"`."},
  AB5220: {"status":[404],"severity":"error","meaning":"The active build has no such server, or its routes are compiled and need no listing.","recovery":"Name a handwritten, external or plain plugin's server that `agent-bundle inspect` lists."},
  AB5221: {"status":[409],"severity":"error","meaning":"A route cannot run, because its server could not be listed.","recovery":"Fix the cause that the message names."},
  AB5222: {"status":[],"severity":"error","meaning":"The input lacks a variable of a resource's URI template.","recovery":"Give each variable as a string."},
  AB5223: {"status":[],"severity":"error","meaning":"A server's answer is too large to keep.","recovery":"Ask for less, or let the server link to a resource."},
  AB5224: {"status":[400],"severity":"error","meaning":"A request for a listing is malformed.","recovery":"Put the server's name in the path, percent-encoded."},
  AB5230: {"status":[],"severity":"error","meaning":"A host starts no server of this name.","recovery":"Rename the server, with ASCII letters, digits, `_` and `-`."},
  AB5231: {"status":[],"severity":"error","meaning":"Two servers are the same to a host, which loads only the first.","recovery":"Remove one, or let them differ in what the message names."},
  AB5232: {"status":[],"severity":"info","meaning":"A server has a field whose effect in a host is not checked.","recovery":"Correct it if it is misspelt. `agent-bundle rehearse` shows what the host does with it."},
  AB5233: {"status":[],"severity":"warning","meaning":"A host ignores a field of a server, and so does something else than the entry seems to say.","recovery":"Use the host's own field, in an MCP file for that host."},
  AB5234: {"status":[],"severity":"error","meaning":"A host cannot connect to a remote server's URL as it is written.","recovery":"Write the whole address, with `https://`. For a host that expands no variable, do so in an MCP file of its own."},
  AB5235: {"status":[],"severity":"warning","meaning":"Two servers' names become the same in their tools' names, so a host may drop or rename tools.","recovery":"Let the names differ in a letter or a digit."},
  AB5236: {"status":[],"severity":"error","meaning":"A host does not load a tool that its server lists.","recovery":"Correct what the message names, in the tool's definition."},
  AB5237: {"status":[],"severity":"warning","meaning":"A server starts so slowly that a host's first request to its model lacks the server's tools.","recovery":"Make it start sooner. Leave slow work for the first call, and install packages beforehand."},
  AB5238: {"status":[],"severity":"warning","meaning":"An App needs an origin that only one of `resources/list` and `resources/read` allows. Hosts differ in which they go by.","recovery":"Give the same `_meta.ui.csp` in both."},
  AB5239: {"status":[],"severity":"warning","meaning":"A tool's result does not meet the output schema that the tool lists. The MCP SDK's client rejects it, and so does Claude Code from a server of MCP 2026-07-28.","recovery":"Return `structuredContent` that fits the schema, or remove `outputSchema`."},
  AB5240: {"status":[],"severity":"error","meaning":"A host does not take a tool's result, and gives its model an error of its own.","recovery":"Correct the field that the message names."},
  AB5241: {"status":[],"severity":"info","meaning":"A server's entry switches it off for a host.","recovery":"Remove the field, if the host should start it."},
  AB5242: {"status":[],"severity":"error","meaning":"The variable that holds a remote server's token is not set.","recovery":"Set it before you run agent-bundle. The plugin's users must set it too."},
  AB8260: {"status":[503],"severity":"error","meaning":"The terminal module cannot load.","recovery":"Install `@lydell/node-pty` in the project."},
  AB8261: {"status":[400,409],"severity":"error","meaning":"A request about a terminal is malformed, or does not fit the terminal's state.","recovery":"Correct what the message names. A prompt cannot be blank or start with a hyphen."},
  AB8262: {"status":[404],"severity":"error","meaning":"No terminal has that id.","recovery":"List the terminals with `GET /api/sessions`."},
  AB8263: {"status":[409],"severity":"error","meaning":"The host cannot be launched.","recovery":"Put its CLI on PATH and run `agent-bundle dev --install-host <host>`."},
  AB8264: {"status":[409],"severity":"error","meaning":"As many terminals are running as the server allows.","recovery":"Terminate one."},
  AB8265: {"status":[503],"severity":"error","meaning":"The server is closing.","recovery":"Start it again."},
  AB4500: {"status":[],"severity":"error","meaning":"Something in src/providers is not a provider.","recovery":"Keep each provider in a .ts file directly in src/providers, named with a letter and then letters, digits, `-` or `_`. Start a helper's name with `_`."},
  AB4501: {"status":[],"severity":"error","meaning":"A provider or a layout does not default-export a function.","recovery":"Default-export the factory or the component. Start a helper's name with `_`."},
  AB4502: {"status":[],"severity":"error","meaning":"The state's definition is wrong.","recovery":"Correct what the message names. src/state.ts default-exports `defineState({...})`."},
  AB4510: {"status":[],"severity":"error","meaning":"A route asked for a provider that does not exist.","recovery":"Pass the camel-case stem of a file in src/providers."},
  AB4511: {"status":[],"severity":"error","meaning":"A provider tried to change the state or to use a provider.","recovery":"Do that in the route, or share the code through a module."},
  AB4520: {"status":[],"severity":"error","meaning":"A route used the state of a plugin that has none.","recovery":"Default-export `defineState({...})` from src/state.ts."},
  AB4521: {"status":[],"severity":"error","meaning":"A dispatched event has a wrong name, payload or option.","recovery":"Send one of the state's events, with a JSON payload that fits its schema and an `idempotencyKey`."},
  AB4522: {"status":[],"severity":"error","meaning":"An idempotency key was used before, for a different event.","recovery":"Give each event a key of its own."},
  AB4523: {"status":[],"severity":"error","meaning":"The state is not at the expected revision.","recovery":"Read it again, and retry."},
  AB4524: {"status":[],"severity":"error","meaning":"An event or the state is over a budget.","recovery":"Stay within 256 KiB for an event, 1 MiB for the state and 5 seconds for a commit."},
  AB4525: {"status":[],"severity":"error","meaning":"The state does not fit its schema, has a field that the schema would erase, or a migration failed.","recovery":"Correct the reducer or the migration. After changing the schema, raise `version` and add a migration."},
  AB4526: {"status":[],"severity":"error","meaning":"A newer copy of the plugin wrote the stored state.","recovery":"Update this copy."},
  AB4527: {"status":[],"severity":"error","meaning":"The stored state is damaged.","recovery":"Restore the file, or remove its folder to start again."},
  AB4528: {"status":[],"severity":"error","meaning":"The state's folder cannot be read or written.","recovery":"Make it writable, or set AGENT_BUNDLE_STATE_ROOT to a folder on a local disk."},
  AB4529: {"status":[],"severity":"error","meaning":"A request that has no workspace used a state that is kept for each workspace.","recovery":"Start the server in the project's folder, or use the state only where `context.workspace` is available."},
  AB4050: {"status":[],"severity":"error","meaning":"An entry of `userConfig` cannot work as it is declared.","recovery":"Correct the field that the message names."},
  AB4051: {"status":[],"severity":"error","meaning":"An option that the plugin needs is not set, or has a value that it cannot take.","recovery":"Set the variable that the message names, and start the host or agent-bundle again."},
  AB4052: {"status":[400],"severity":"error","meaning":"A request, a fixture or a scenario gives a value to an option that the plugin lacks, or that cannot take it.","recovery":"Give the key and the type that the config's `userConfig` declares."},
  AB4053: {"status":[],"severity":"warning","meaning":"An installed plugin needs an option or a program that this environment lacks.","recovery":"Set the variable, or install the program, where the host is started."},
  AB5300: {"status":[],"severity":"warning","meaning":"One check could not finish. The others ran.","recovery":"Fix the other problems first. If this one stays, report it with its message."},
  AB5301: {"status":[],"severity":"warning","meaning":"The manifest names the default hooks file, which the host loads anyway.","recovery":"Remove that path from `hooks` in this manifest."},
  AB5302: {"status":[],"severity":"error","meaning":"The manifest's `agents` names a folder.","recovery":"List the Markdown files, or remove the field to use agents/."},
  AB5303: {"status":[],"severity":"error","meaning":"A path in the manifest does not start with `./`.","recovery":"Give a path inside the plugin, starting with `./`."},
  AB5304: {"status":[],"severity":"error","meaning":"A path in the manifest leads to nothing. It is a warning where the host may pass over it.","recovery":"Correct the path, or remove it."},
  AB5310: {"status":[],"severity":"error","meaning":"Frontmatter is not valid YAML, or is not between two lines of `---`. It is a warning where hosts can recover.","recovery":"Indent the lines that continue a value, and quote a value that holds `: ` or starts with a symbol."},
  AB5311: {"status":[],"severity":"warning","meaning":"`argument-hint` has bare brackets.","recovery":"Put the value in quotes."},
  AB5312: {"status":[],"severity":"warning","meaning":"A document starts with a byte order mark.","recovery":"Save it as UTF-8 without a byte order mark."},
  AB5313: {"status":[],"severity":"warning","meaning":"A skill's description has more than 1,024 characters.","recovery":"Shorten it to 1,024, and move the rest into the body."},
  AB5314: {"status":[],"severity":"warning","meaning":"A skill has no description that a host can read.","recovery":"Start the file, in UTF-8, with `name` and `description` between two `---` lines. Codex skips a skill without a description."},
  AB5315: {"status":[],"severity":"warning","meaning":"A skill links to a file that is not in the plugin.","recovery":"Add the file, or correct the link. It counts from the skill's folder."},
  AB5316: {"status":[],"severity":"warning","meaning":"Frontmatter is too long or too deeply nested to be checked.","recovery":"Keep it within 65,536 characters, 64 levels and 1,000 aliases, and move data into the body."},
  AB5317: {"status":[],"severity":"error","meaning":"A host ends the frontmatter at a `---` inside it. It is a warning where no field is lost.","recovery":"Write no three hyphens in a row between the fences, even in a comment or in quotes."},
  AB5320: {"status":[],"severity":"warning","meaning":"A skill lies deeper than the host looks.","recovery":"Move it to skills/<name>/SKILL.md."},
  AB5321: {"status":[],"severity":"warning","meaning":"A Markdown file stands directly in skills/.","recovery":"Move it to skills/<name>/SKILL.md."},
  AB5322: {"status":[],"severity":"warning","meaning":"A skill's file is not spelt SKILL.md.","recovery":"Rename it to SKILL.md."},
  AB5323: {"status":[],"severity":"warning","meaning":"A part of the plugin is a symbolic link, which an install drops.","recovery":"Put a copy of its target in its place."},
  AB5324: {"status":[],"severity":"warning","meaning":"A folder or file that a host looks for has another letter case, as `Agents/` has.","recovery":"Rename it in lower case."},
  AB8300: {"status":[500],"severity":"error","meaning":"The request needs to write a file, and the disk or the quota is full.","recovery":"Free some space, then send the request again."},
  AB8301: {"status":[],"severity":"warning","meaning":"`.agent-bundle/` was deleted while the server ran.","recovery":"The server builds and installs the plugin again. State, captured events and eval runs that the folder held are gone."},
};
