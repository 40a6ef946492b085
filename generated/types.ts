// Generated from spec/ by `npm run generate`. Do not edit.
export type ClientOptions = {
    baseUrl: `${string}://${string}` | (string & {});
};

/**
 * Accepts one finding, which has this code, file, text and message.
 */
export type Acceptance = {
    code: string;
    /**
     * From the folder of this file.
     */
    file?: string;
    /**
     * The line that the finding points at.
     */
    text?: string;
    message: string;
    reason: string;
    /**
     * It is called unused only after all of these were checked.
     */
    hosts?: Array<Target>;
    /**
     * Only `--run` gives the finding.
     */
    run?: boolean;
};

/**
 * agent-bundle.accepted.yaml, the findings that a plugin's author has read and accepts.
 */
export type Acceptances = {
    version?: 1;
    accepted?: Array<Acceptance>;
};

/**
 * What an admitted browser keeps.
 */
export type Admission = {
    browserKey: string;
};

/**
 * The code from a Workbench link.
 */
export type AdmissionRequest = {
    code: string;
};

/**
 * The state of the contract gate.
 */
export type AdoptionResponse = {
    adoption: AdoptionStatus;
};

/**
 * Which epoch hosts are given, and what the contract gate made of the newest one.
 */
export type AdoptionStatus = {
    /**
     * It is `off` without `dev.contracts`, and until a build has succeeded.
     */
    state: 'off' | 'checking' | 'passed' | 'failed';
    epochId?: EpochId;
    adoptedEpochId?: EpochId;
    diagnostics: Diagnostics;
};

export type AgentBuildInput = {
    target?: Target;
    epoch?: AgentEpoch;
};

/**
 * What a route rendered, before any host's format is applied.
 */
export type AgentDocument = {
    version: 1;
    status: 'success' | 'represented-error' | 'failed';
    root: DocumentNode;
    /**
     * The structured result.
     */
    value?: unknown;
};

/**
 * A build from artifacts_list. The default is the active one.
 */
export type AgentEpoch = EpochId;

export type AgentEvalRequest = {
    /**
     * Each is a case's `id` from evals_list. The default is all.
     */
    case_ids?: EvalSelector;
    /**
     * For each case. The default is 1.
     */
    samples?: number;
    /**
     * Refuses the run unless the source is still that of this build.
     */
    epoch?: AgentEpoch;
};

/**
 * An event route or a hook.
 */
export type AgentHook = {
    id: string;
    hosts: Array<Target>;
    event?: string;
    description?: string;
    source?: RelativePath;
    /**
     * An envelope of the target that was asked for.
     */
    example?: unknown;
};

export type AgentHookCall = {
    target: Host;
    /**
     * A hook's `id` from hooks_list.
     */
    hook: AgentName;
    /**
     * The envelope that the host would write to the hook's stdin.
     */
    input: JsonObject;
    epoch?: AgentEpoch;
};

/**
 * A name, as the tool that lists such things gives it.
 */
export type AgentName = string;

/**
 * No arguments.
 */
export type AgentNoInput = {
    [key: string]: never;
};

/**
 * The part of an invocation that a model needs. `getInvocation` has the rest.
 */
export type AgentRun = {
    id: InvocationId;
    routeId: RouteId;
    epochId: EpochId;
    status: 'succeeded' | 'failed' | 'cancelled';
    outcome?: Outcome;
    workspace?: Workspace;
    projection: Projection;
    output?: ProcessOutput;
    questions?: Array<AskedQuestion>;
    diagnostics: Diagnostics;
};

/**
 * An MCP server and what it offers. A remote one has no routes until it has been contacted.
 */
export type AgentServer = {
    name: string;
    routes: Array<McpRoute>;
    diagnostics: Diagnostics;
};

/**
 * One target of one build.
 */
export type AgentTargetInput = {
    target: Target;
    epoch?: AgentEpoch;
};

export type AgentToolCall = {
    target: Target;
    /**
     * A server's `name` from mcp_servers_list.
     */
    server: AgentName;
    /**
     * The `name` of one of its tools.
     */
    tool: AgentName;
    /**
     * The tool's own input.
     */
    arguments?: JsonObject;
    answers?: ScriptedAnswers;
    epoch?: AgentEpoch;
};

/**
 * The input of each tool, in the order of `tools/list`. Each description is what a model reads.
 */
export type AgentTools = {
    /**
     * Tells whether the plugin is building, how its last build ended, and which build (epoch) is active.
     */
    project_status?: AgentNoInput;
    /**
     * Lists the skills that a target gets.
     */
    skills_list?: AgentTargetInput;
    /**
     * Gives a skill as it was built, and how the target offers it to its model.
     */
    skill_inspect?: {
        target: Target;
        /**
         * A skill's `name` from skills_list.
         */
        skill_id: AgentName;
        epoch?: AgentEpoch;
    };
    /**
     * Lists the builds (epochs) that are kept, newest first.
     */
    artifacts_list?: AgentNoInput;
    /**
     * Lists the files of a build, each with its size, digest and sources.
     */
    artifact_inspect?: {
        epoch?: AgentEpoch;
    };
    /**
     * Lists the MCP servers that a target gets, with their tools, resources, prompts and input schemas.
     */
    mcp_servers_list?: AgentTargetInput;
    /**
     * Runs one of the plugin's MCP tools, with its real effects. Its answer is in `result.projection.mcp`.
     */
    mcp_invoke?: AgentToolCall;
    /**
     * Lists the plugin's hooks. With a target, lists that target's, each with an example input for hook_simulate.
     */
    hooks_list?: AgentBuildInput;
    /**
     * Runs a hook as a host would, with its real effects. What the host would then do is in `simulation.projection.hosts`.
     */
    hook_simulate?: AgentHookCall;
    /**
     * Lists the eval cases in .workbench/, the newest 20 runs, and what is wrong with either.
     */
    evals_list?: AgentNoInput;
    /**
     * Starts to run and grade eval cases on the present source, with the project's local or command agent. It never starts Claude Code or Codex. Ask eval_get for the result.
     */
    eval_run?: AgentEvalRequest;
    /**
     * Gives an eval run's status and scorecard, and the first 50 samples that did not pass, each with its reason.
     */
    eval_get?: {
        run_id: EvalRunId;
    };
    /**
     * Waits for a build that is running, then lists the plugin's errors and warnings, each with its place and its fix.
     */
    diagnostics_list?: AgentNoInput;
};

/**
 * The name of one App in one frame, bound to one MCP session.
 */
export type AppBindingId = string;

/**
 * An action, or a browser permission that lasts as long as the document.
 */
export type AppCapability = 'call-tool' | 'download-file' | 'open-external-link' | 'request-display-mode' | 'camera' | 'microphone' | 'geolocation' | 'clipboard-write';

/**
 * A question for the user. It is denied at `expiresAt`, 30 seconds after it was asked.
 */
export type AppChallenge = {
    id: string;
    expiresAt: Timestamp;
    request: {
        capability: AppCapability;
        scope: 'action' | 'document';
        /**
         * One line, such as `Call the tool add`. It holds the App's text.
         */
        summary: string;
        /**
         * `{name, arguments}`, `{url}`, `{files: [name]}` or `{mode}`. Empty for a permission.
         */
        details: JsonObject;
        /**
         * What approval for the session would cover, such as `every call of the tool add`. Without it, there is none.
         */
        grant?: string;
        actionFingerprint: Sha256;
    };
};

/**
 * The challenges that wait for an answer, oldest first.
 */
export type AppChallenges = {
    challenges: Array<AppChallenge>;
};

/**
 * `rebuilt` is for `/web` alone: a new build was published. `abandoned` means that no page followed it.
 */
export type AppCloseReason = 'requested' | 'session-closed' | 'rebuilt' | 'abandoned';

/**
 * One App. Without `entry` it is the one that `src/mcp/<server>/apps` has by that name.
 */
export type AppConfig = {
    /**
     * The source file that runs in the browser.
     */
    entry?: string;
    /**
     * The default is `ui://<server>/<name>`.
     */
    resourceUri?: string;
    /**
     * An HTML file to put the script and styles in.
     */
    template?: string;
    csp?: AppCsp;
    permissions?: AppPermissions;
};

/**
 * The user's answer to one challenge.
 */
export type AppConsentRequest = {
    challengeId: string;
    approved: boolean;
    /**
     * Also approve the challenge's `grant`, if it has one, for this App until its MCP session ends.
     */
    forSession?: boolean;
};

/**
 * The origins that an App may reach. Hosts block every other.
 */
export type AppCsp = {
    /**
     * For `fetch` and WebSockets.
     */
    connectDomains?: AppOrigins;
    /**
     * For scripts, styles, images, fonts and media.
     */
    resourceDomains?: AppOrigins;
    /**
     * For nested frames.
     */
    frameDomains?: AppOrigins;
    /**
     * For the document's base URL.
     */
    baseUriDomains?: AppOrigins;
};

export type AppDisplayEffect = {
    kind: 'display-mode';
    mode: AppDisplayMode;
};

/**
 * Where the App is shown. `pip` is picture-in-picture.
 */
export type AppDisplayMode = 'inline' | 'fullscreen' | 'pip';

export type AppDownloadEffect = {
    kind: 'download';
    files: Array<{
        name: string;
        mimeType: string;
        base64: string;
    }>;
};

/**
 * What the page must now do for the App. Consent has been given, and the App has its answer.
 */
export type AppEffect = AppLinkEffect | AppDownloadEffect | AppDisplayEffect;

/**
 * One numbered thing that the page must do or show for an App.
 */
export type AppEvent = {
    type: 'frame';
    sequence: Sequence;
    frame: AppFrame;
} | {
    type: 'message';
    sequence: Sequence;
    message: JsonObject;
} | {
    type: 'consent';
    sequence: Sequence;
    challenges: Array<AppChallenge>;
    /**
     * All that is approved for the session.
     */
    grants: Array<string>;
} | {
    type: 'outcome';
    sequence: Sequence;
    outcome: AppOutcome;
} | {
    type: 'effect';
    sequence: Sequence;
    effect: AppEffect;
} | {
    type: 'violation';
    sequence: Sequence;
    violation: AppViolation;
} | {
    type: 'diagnostics';
    sequence: Sequence;
    diagnostics: Diagnostics;
} | {
    type: 'build';
    sequence: Sequence;
    errors: Diagnostics;
} | {
    type: 'lifecycle';
    sequence: Sequence;
    lifecycle: AppLifecycle;
    reason?: AppCloseReason;
};

/**
 * While a client follows the binding's stream, this comes at once and `messages` is empty. Otherwise it
 * comes when the request has been answered or waits for consent, with the messages not yet handed out.
 *
 */
export type AppExchange = {
    /**
     * False when it had no effect, as with a message that is not JSON-RPC or a challenge that is over.
     */
    accepted: boolean;
    messages: Array<JsonObject>;
    lifecycle: AppLifecycle;
};

/**
 * How to mount the sandbox proxy: `<iframe src={url} allow={allow} sandbox="allow-scripts allow-same-origin allow-forms">`.
 * The page is then a pipe. Each `message` event whose source is that frame and whose origin is `origin`
 * goes to `sendAppMessage`, one after the other, `ui/notifications/sandbox-proxy-ready` included. Each
 * `message` of the stream is posted to the frame, with `origin` as the target.
 *
 */
export type AppFrame = {
    url: string;
    origin: string;
    /**
     * The permissions that were declared and approved. It may be empty.
     */
    allow: string;
};

/**
 * What the App is told about its surroundings. The server adds `toolInfo`, `userAgent` and `platform`.
 */
export type AppHostContext = {
    theme?: 'light' | 'dark';
    locale?: string;
    timeZone?: string;
    displayMode?: AppDisplayMode;
    /**
     * The modes that the page can show. An App that asks for another keeps its mode.
     */
    availableDisplayModes?: Array<AppDisplayMode>;
    /**
     * For each axis, the fixed size or the most that the frame grows to, in CSS pixels.
     */
    containerDimensions?: {
        width?: number;
        maxWidth?: number;
        height?: number;
        maxHeight?: number;
    };
    styles?: {
        /**
         * The CSS variables of MCP Apps, such as `--color-background-primary`. Other names are left out.
         */
        variables?: {
            [key: string]: string;
        };
    };
};

/**
 * The parts of the host context that have changed.
 */
export type AppHostContextRequest = {
    host: AppHostContext;
};

/**
 * The targets that start a server in the same way.
 */
export type AppLaunch = {
    /**
     * A digest of how the server starts.
     */
    id: string;
    /**
     * The one to open a session with. An installed host comes first.
     */
    target: Target;
    targets: Array<Target>;
    /**
     * Whether the server is reached at a URL.
     */
    remote: boolean;
};

/**
 * The distinct ways in which one epoch starts a server.
 */
export type AppLaunches = {
    epochId: EpochId;
    launches: Array<AppLaunch>;
};

/**
 * `created` until the App has finished `ui/initialize`, then `initialized`. `closing` while it has
 * been asked to tear down. A `closed` binding is gone, and its operations answer 404.
 *
 */
export type AppLifecycle = 'created' | 'initialized' | 'closing' | 'closed';

export type AppLinkEffect = {
    kind: 'open-link';
    /**
     * An http, https or mailto URL. Open it with `noopener`.
     */
    url: string;
};

/**
 * What the frame has posted to the page.
 */
export type AppMessageRequest = {
    /**
     * One JSON-RPC message from the frame, of at most 256 KiB.
     */
    message: JsonObject;
};

/**
 * With `toolName`, the App is the one that the tool names, and the server calls the tool with `input`
 * unless `result` is given. With `resourceUri` alone, the App opens with no call. One of the two is required.
 *
 */
export type AppOpenRequest = {
    toolName?: string;
    resourceUri?: string;
    input?: JsonObject;
    /**
     * The `CallToolResult` of a call that was made already.
     */
    result?: JsonObject;
    /**
     * For a call that no user asked for. Unless this session's server lists the tool as read-only, it is
     * refused with AB8283.
     *
     */
    onlyIfReadOnly?: boolean;
    host: AppHostContext;
};

/**
 * A new binding.
 */
export type AppOpened = {
    preview: AppPreview;
    lifecycle: AppLifecycle;
};

/**
 * Origins such as `https://cdn.example.com` or `https:/*.example.com`.
 */
export type AppOrigins = Array<string>;

/**
 * How the opening call ended. A protocol error is a result with `isError`.
 */
export type AppOutcome = {
    status: 'result';
    result: JsonObject;
} | {
    status: 'cancelled';
    reason: string;
};

/**
 * The browser permissions that an App asks for, each as `{}`.
 */
export type AppPermissions = {
    camera?: {
        [key: string]: never;
    };
    microphone?: {
        [key: string]: never;
    };
    geolocation?: {
        [key: string]: never;
    };
    clipboardWrite?: {
        [key: string]: never;
    };
};

/**
 * One bound App, with what it comes from and what it is allowed.
 */
export type AppPreview = {
    bindingId: AppBindingId;
    sessionId: string;
    epochId: EpochId;
    serverName: string;
    target: Target;
    toolName?: string;
    resourceUri: string;
    /**
     * The Content Security Policy that the App runs under.
     */
    policy: string;
    /**
     * The browser permissions that the App declares.
     */
    permissions: Array<AppCapability>;
    /**
     * What the App declares in `csp` and does not get, because it is no public https origin.
     */
    refusedDomains: Array<string>;
    prefersBorder?: boolean;
    /**
     * Absent while permissions wait for consent. The stream's `frame` event comes in either case.
     */
    frame?: AppFrame;
};

/**
 * One message of a binding's stream.
 */
export type AppStreamMessage = AppEvent | ReplayGap | {
    type: 'end';
};

/**
 * Something that the browser blocked. Each is reported once, and at most 100 for a binding.
 */
export type AppViolation = {
    directive: string;
    /**
     * A URL, or a word such as `eval`.
     */
    blocked: string;
    /**
     * What was blocked, and what to do about it.
     */
    message: string;
};

/**
 * The compiled plugin. It is `stale` after a failed build, and `unavailable` until one has succeeded.
 */
export type Application = {
    state: 'fresh' | 'stale' | 'unavailable';
    epochId?: EpochId;
    /**
     * Why the state is not `fresh`.
     */
    message?: string;
    /**
     * The project's fixtures, and one for each hook that has none, while `runCheck` or the gate has yet to run them on this build.
     */
    uncheckedFixtures?: Count;
    systems?: Systems;
    diagnostics: Diagnostics;
    leaves: Array<Leaf>;
};

/**
 * The application list.
 */
export type ApplicationResponse = {
    application: Application;
};

/**
 * Command-line arguments. No shell reads them.
 */
export type Arguments = Array<string>;

/**
 * A new epoch is published and active.
 */
export type ArtifactAvailableEvent = ProjectEventBase & {
    type: 'artifact.available';
    payload: {
        epoch: Epoch;
    };
};

/**
 * A built plugin to use in place of the source.
 */
export type ArtifactChoice = string;

/**
 * One emitted file.
 */
export type ArtifactFile = {
    path: RelativePath;
    bytes: Count;
    sha256: Sha256;
    kind: ArtifactFileKind;
    /**
     * 493 (0755) for an executable file; absent for any other.
     */
    mode?: number;
    /**
     * In an epoch of a plain plugin, a file that git ignores. A run may need it, and it is never installed.
     */
    ignored?: true;
};

/**
 * How a file was made. A `package` file belongs to an npm package that ships whole.
 */
export type ArtifactFileKind = 'bundle' | 'copy' | 'generated' | 'package';

/**
 * One epoch and what it holds.
 */
export type ArtifactResponse = {
    artifact: {
        epoch: Epoch;
        /**
         * Every file, the manifest among them, in order of path.
         */
        files: Array<EpochFile>;
    };
};

/**
 * Which epoch runs. It is `stale` when newer source failed to build.
 */
export type ArtifactStatus = {
    state: 'missing' | 'active' | 'stale';
    activeEpoch?: Epoch;
    currentSourceRevision?: Sha256;
};

/**
 * The last event of every build, whatever its outcome.
 */
export type ArtifactStatusEvent = ProjectEventBase & {
    type: 'artifact.status';
    payload: ArtifactStatus;
};

/**
 * A question that a route put to the user or to the model.
 */
export type AskedQuestion = {
    to: 'user' | 'model';
    /**
     * What the user is told, or the text of the model's messages.
     */
    message: string;
    /**
     * The user's form.
     */
    requestedSchema?: JsonObject;
    /**
     * A page for the user to visit. The server's text, unchecked.
     */
    url?: string;
    /**
     * The model's system prompt.
     */
    system?: string;
    /**
     * Absent for the question at which the run stopped.
     */
    answer?: ScriptedAnswer;
};

/**
 * The emitted command line.
 */
export type BinExecutable = {
    name: string;
    path: RelativePath;
};

/**
 * `.agent-bundle/browser-key.json`, which only its owner can read.
 */
export type BrowserKeyFile = {
    version: 1;
    browserKey: string;
};

export type Build200 = {
    diagnostics: Diagnostics;
    artifact?: {
        root: string;
        manifest: Manifest;
        manifestDigest: Sha256;
    };
};

/**
 * One run of the compiler.
 */
export type BuildAttempt = {
    id: string;
    outcome: 'running' | 'succeeded' | 'failed';
    startedAt: Timestamp;
    completedAt?: Timestamp;
    /**
     * What the attempt read. Known once it has ended.
     */
    sourceRevision?: Sha256;
    diagnostics: Diagnostics;
    /**
     * The epoch that is active after a success. A build that changed no file keeps the epoch.
     */
    result?: {
        epoch: Epoch;
    };
};

/**
 * A build began, or ended without an epoch.
 */
export type BuildEvent = ProjectEventBase & {
    type: 'build.started' | 'build.failed';
    payload: {
        attempt: BuildAttempt;
    };
};

/**
 * What the compiler is doing.
 */
export type BuildStatus = {
    state: 'idle' | 'building' | 'failed';
    activeAttempt?: BuildAttempt;
    lastAttempt?: BuildAttempt;
};

/**
 * The names of a plugin, which become folder names and arguments of a host's command.
 */
export type BundleIdentity = {
    name: PluginName;
    version: string;
    marketplace?: PluginName;
};

/**
 * An event that a host fired at a hook of the development install.
 */
export type Capture = {
    /**
     * The same as in the receipt's trace entries.
     */
    executionId: string;
    routeId: RouteId;
    host?: Host;
    startedAt: Timestamp;
    /**
     * How the hook ended for the host: `continue`, `allow`, `ask`, `deny` or `failed`.
     */
    outcome: string;
    /**
     * False when the envelope was over 1 MiB or was not JSON.
     */
    hasEnvelope: boolean;
    /**
     * Absent when the hook did not run from an epoch.
     */
    epochId?: EpochId;
    /**
     * Whether it can still be replayed on that epoch.
     */
    epochRetained: boolean;
};

export type CaptureList = {
    /**
     * False while `dev.captureEvents` is false.
     */
    enabled: boolean;
    captures: Array<Capture>;
};

export type CaptureResponse = {
    capture: Capture;
    /**
     * What the host wrote to the hook. Nothing in it is redacted.
     */
    envelope?: unknown;
    /**
     * The project's folder, where the host named it in a variable.
     */
    hostRoot?: string;
};

export type Check200 = {
    results: Array<CheckResult>;
};

/**
 * A run of `runCheck` ended, so the application's diagnostics may have changed.
 */
export type CheckFinishedEvent = ProjectEventBase & {
    type: 'check.finished';
    payload: {
        [key: string]: unknown;
    };
};

/**
 * What `agent-bundle check` makes of one epoch.
 */
export type CheckResponse = {
    epochId: EpochId;
    results: Array<CheckResult>;
};

/**
 * One thing that `agent-bundle check` tried, or left out.
 */
export type CheckResult = {
    kind: 'build' | 'fixture' | 'listing' | 'rejection' | 'unchecked';
    /**
     * The key of the leaf.
     */
    subject: string;
    name: string;
    status: 'passed' | 'failed' | 'skipped';
    durationMs: DurationMs;
    source?: RelativePath;
    /**
     * Why it was skipped.
     */
    reason?: string;
    differences: Array<Difference>;
    diagnostics: Diagnostics;
};

/**
 * What only Claude Code's lists and its plugin directory show.
 */
export type ClaudeListing = {
    category?: string;
    tags?: ListingWords;
    icon?: ListingImage;
    privacyPolicyUrl?: WebAddress;
};

/**
 * How one key of a command's input is written on the command line.
 */
export type CliArgument = {
    /**
     * The key in the input.
     */
    key: string;
    /**
     * A flag is `--<name>`, and `--no-<name>` for a false boolean.
     */
    name: string;
    /**
     * Other names of a flag. One letter takes one dash.
     */
    aliases?: Array<string>;
    type: 'string' | 'number' | 'integer' | 'boolean';
    /**
     * The value is an array: a flag repeats, and a positional takes the rest.
     */
    multiple: boolean;
    required: boolean;
    description?: string;
    choices?: Array<unknown>;
    /**
     * The projection's default, or else the schema's.
     */
    default?: unknown;
};

/**
 * How a projection spells one key of its tool's input.
 */
export type CliFlagConfig = {
    name?: CliWord;
    aliases?: Array<CliWord>;
    description?: string;
    /**
     * The value when the command line gives none.
     */
    default?: unknown;
    required?: false;
};

/**
 * What a command or script printed, and how it ended.
 */
export type CliProjection = {
    exitCode: number;
    /**
     * Its standard output.
     */
    text: string;
    /**
     * What `--json` prints.
     */
    json?: unknown;
};

/**
 * What `defineCliProjection` is given.
 */
export type CliProjectionConfig = {
    command?: Array<CliWord>;
    aliases?: Array<CliWord>;
    description?: string;
    positionals?: Array<string>;
    exitCode?: 'result';
    confirm?: boolean;
    flags?: {
        [key: string]: CliFlagConfig;
    };
    input?: 'json';
    /**
     * A function.
     */
    mapInput?: unknown;
};

/**
 * A command of the bin: a route of its own, or a tool's projection.
 */
export type CliRoute = {
    id: RouteId;
    kind: 'cli' | 'tool';
    /**
     * The command's path, joined with spaces.
     */
    command: string;
    source: RelativePath;
    /**
     * A tool's `.cli.ts` file.
     */
    projection?: RelativePath;
    description?: string;
    /**
     * Other names for the command's last word.
     */
    aliases: Array<string>;
    inputSchema?: JsonObject;
    resultSchema?: JsonObject;
    positionals: Array<CliArgument>;
    /**
     * A key that is neither a flag nor a positional can be given with `--input` alone.
     */
    flags: Array<CliArgument>;
    /**
     * It runs only with `--yes`.
     */
    confirm: boolean;
    exitCode?: 'result';
    /**
     * The route's own time limit.
     */
    maxElapsedMs?: number;
};

/**
 * The emitted bin.
 */
export type CliSurface = {
    kind: 'cli';
    /**
     * The command's path, joined with spaces.
     */
    command: string;
    args?: Arguments;
};

/**
 * A command's word or alias, or a flag's name without its dashes.
 */
export type CliWord = string;

/**
 * Whether the client offers elicitation and sampling. By default it offers elicitation, and sampling only where an answer is the model's, or where a run without a fixture waits for answers.
 */
export type ClientAbilities = {
    ask?: boolean;
    sample?: boolean;
};

/**
 * What only Codex shows. These are the fields of its manifest's `interface`.
 */
export type CodexListing = {
    shortDescription?: string;
    longDescription?: string;
    developerName?: string;
    category?: string;
    capabilities?: ListingWords;
    /**
     * Prompts that Codex offers as a start.
     */
    defaultPrompt?: Array<string>;
    brandColor?: string;
    composerIcon?: ListingImage;
    logoDark?: ListingImage;
    screenshots?: Array<ListingImage>;
    websiteURL?: WebAddress;
    privacyPolicyURL?: WebAddress;
    termsOfServiceURL?: WebAddress;
};

/**
 * What `defineCommand` is given, with its schemas as JSON Schema.
 */
export type CommandConfig = {
    description?: string;
    aliases?: Array<CliWord>;
    positionals?: Array<string>;
    inputSchema?: JsonObject;
    inputJsonSchema?: JsonObject;
    resultSchema?: JsonObject;
    exitCode?: 'result';
    render?: RenderOptions;
};

/**
 * An App that was compiled to one HTML file.
 */
export type CompiledApp = {
    id: RouteId;
    server: string;
    name: string;
    resourceUri: string;
    path: RelativePath;
    source: RelativePath;
    csp?: AppCsp;
    permissions?: AppPermissions;
};

/**
 * For each argument, its suggestions or a function that gives them.
 */
export type Completers = {
    [key: string]: unknown;
};

/**
 * The default export of `agent-bundle.config.ts`. The version comes from `package.json`.
 */
export type Config = {
    plugin: {
        name: PluginName;
        /**
         * What hosts show in their plugin lists.
         */
        description?: string;
        /**
         * A name for people.
         */
        displayName?: string;
        logo?: ListingImage;
        author?: PluginAuthor;
        /**
         * An SPDX id, such as `MIT`.
         */
        license?: string;
        homepage?: WebAddress;
        repository?: WebAddress;
        keywords?: ListingWords;
        claude?: ClaudeListing;
        codex?: CodexListing;
        cursor?: CursorListing;
    };
    userConfig?: UserConfig;
    /**
     * The default is every host.
     */
    targets?: Array<Target>;
    /**
     * Paths or globs of skill folders. They replace `src/skills*`.
     */
    skills?: Array<string>;
    /**
     * Paths or globs of files to ship. They replace `assets/`.
     */
    assets?: Array<string>;
    /**
     * Names of npm packages that ship whole, with their dependencies, in place of being bundled.
     */
    packages?: Array<string>;
    /**
     * What becomes a skill for a host that would not get it otherwise.
     */
    asSkills?: Array<'commands' | 'agents'>;
    /**
     * Exceptions to what a build leaves out or refuses.
     */
    allow?: {
        /**
         * Paths or globs of files and folders that may ship although git ignores them.
         */
        ignoredFiles?: Array<string>;
        /**
         * Files, globs and names of variables whose credentials are public or made up.
         */
        credentials?: Array<string>;
        /**
         * Names of npm packages that work without their native addon or data files.
         */
        packages?: Array<string>;
    };
    hooks?: HooksConfig;
    mcp?: McpConfig;
    web?: WebConfig;
    scripts?: ScriptsConfig;
    dev?: {
        /**
         * Serve the Agent API at `/mcp`. The default is false.
         */
        agentApi?: boolean;
        /**
         * Give hosts only builds that pass `check`. The default is false.
         */
        contracts?: boolean;
        /**
         * Keep the events that hosts fire, for Replay. The default is true.
         */
        captureEvents?: boolean;
    };
    evals?: {
        /**
         * Where evidence is kept, inside the project. The default is `.agent-bundle/runs`.
         */
        runsDir?: string;
    };
    output?: {
        /**
         * Where `build` writes. The default is `artifact`.
         */
        distPath?: string;
    };
};

/**
 * The path of a module whose default export answers the event, alone or with settings.
 */
export type ConfiguredHook = string | {
    handler: string;
    tools?: ToolSelectors;
    targets?: EventTargets;
    /**
     * In seconds.
     */
    timeout?: number;
    onError?: OnError;
    runtime?: HookRuntime;
};

/**
 * One hook or several.
 */
export type ConfiguredHooks = ConfiguredHook | Array<ConfiguredHook>;

/**
 * One fact about a request and where it came from, or why it is not known.
 */
export type ContextAxis = {
    state: 'available';
    source: string;
    /**
     * The fact.
     */
    value: unknown;
} | {
    state: 'unavailable';
    reason: string;
};

/**
 * The cost now, less the cost at a commit. Both were found by `method`.
 */
export type ContextChange = {
    method: ContextMethod;
    tokens: number;
    onUseTokens: number;
    items: Array<{
        source: ContextSource;
        status: 'added' | 'removed' | 'changed';
        tokens: number;
        onUseTokens: number;
    }>;
    /**
     * What the earlier total lacks.
     */
    uncounted: Array<ContextGap>;
};

/**
 * Something that a total lacks.
 */
export type ContextGap = {
    /**
     * A `ContextSource`, a file, or `plugin` for the whole.
     */
    source: string;
    reason: string;
    /**
     * False when only the cost on use lacks it.
     */
    isAlwaysOn: boolean;
};

/**
 * What one item of a plugin costs in one host.
 */
export type ContextItem = {
    source: ContextSource;
    /**
     * What every conversation carries.
     */
    text: string;
    tokens: Count;
    /**
     * What one use adds. It is always predicted.
     */
    onUseTokens: Count;
    /**
     * The prediction of `tokens`, when they were observed.
     */
    predictedTokens?: Count;
    losses: Array<ContextLoss>;
};

/**
 * What the model is not given of an item.
 */
export type ContextLoss = {
    /**
     * `undescribed` is listed by name alone. `unlisted` had no room in a list, and `hidden` is kept out of it by its own settings.
     */
    kind: 'cut' | 'undescribed' | 'unlisted' | 'hidden' | 'not-loaded';
    reason: string;
};

/**
 * Whether a cost was read from a real host's request, or comes from our tables.
 */
export type ContextMethod = 'predicted' | 'observed';

export type ContextReport = {
    /**
     * Whether no diagnostic is an error.
     */
    passed: boolean;
    /**
     * Whether the plugin has hooks or servers that were run.
     */
    ranCode: boolean;
    since?: {
        ref: string;
        commit: string;
        /**
         * Whether the plugin's folder held a plugin then.
         */
        existed: boolean;
    };
    hosts: Array<HostContext>;
    diagnostics: Diagnostics;
};

export type ContextRequest = {
    root: Root;
    plugin?: PluginChoice;
    /**
     * The default is the plugin's own.
     */
    hosts?: Array<Host>;
    /**
     * By default a host is observed if it is on PATH.
     */
    method?: ContextMethod;
    /**
     * With false, no hook, server or host is started.
     */
    run?: boolean;
    /**
     * A git ref to compare with.
     */
    since?: string;
    /**
     * The most always-on tokens that a host may be given.
     */
    budget?: number;
    /**
     * Let a total that lacks something meet the budget.
     */
    allowPartial?: boolean;
};

/**
 * What a text belongs to. It is the key of a leaf, such as `skill:review`, `tool:notes/add` or `server:notes`; `hook:<event>` for all hooks of one event; `host` for the host's own words; `host:failed-servers` for its notice of servers that are down; or `unattributed`.
 */
export type ContextSource = string;

/**
 * Text in a model's request. Temporary folders are written as `<plugin>`, `<project>` and the like.
 */
export type ContextText = {
    source: ContextSource;
    text: string;
    /**
     * An estimate, at four bytes each.
     */
    tokens: Count;
};

/**
 * The contract gate began or ended a check, or hosts were given an epoch.
 */
export type ContractStatusEvent = ProjectEventBase & {
    type: 'dev.contract.status';
    payload: AdoptionStatus;
};

/**
 * The identities that an entry is known to belong to.
 */
export type Correlation = {
    /**
     * Chosen by the caller, to find its own entries.
     */
    correlationId?: string;
    conversationId?: string;
    /**
     * The host's session.
     */
    sessionId?: string;
    /**
     * A run that the server started.
     */
    invocationId?: string;
    /**
     * One run of a hook.
     */
    executionId?: string;
    /**
     * One connection to an MCP server.
     */
    mcpSessionId?: string;
    /**
     * The JSON-RPC id within that connection.
     */
    mcpRequestId?: string;
    requestId?: string;
    routeId?: string;
    epochId?: string;
    host?: string;
};

/**
 * A name that the client makes up, to find its own work in the trace.
 */
export type CorrelationId = string;

/**
 * A whole number that may be zero.
 */
export type Count = number;

export type CreateSkill200 = {
    root: string;
    files: Array<string>;
};

/**
 * What only Cursor shows.
 */
export type CursorListing = {
    publisher?: string;
    category?: string;
    tags?: ListingWords;
};

export type DescribeHosts200 = Array<HostSummary>;

/**
 * The development install in one host.
 */
export type DevInstall = {
    host: Host;
    state: 'pending' | 'synced' | 'failed';
    /**
     * The folder that the host reads.
     */
    destination: string;
    /**
     * What the host calls the install.
     */
    pluginId?: string;
    epochId?: EpochId;
    /**
     * What the user must do in a running host for the last edit to apply.
     */
    action?: string;
    /**
     * Why the host did not run the install, or its hooks, at the time of the sync.
     */
    obstacle?: Diagnostic;
    diagnostics: Diagnostics;
};

/**
 * `.agent-bundle-dev.json`, in a development install.
 */
export type DevInstallMarker = {
    schemaVersion: 1;
    projectRoot: string;
    host: Host;
    /**
     * Absent for Codex, which asks for trust again when any installed file changes.
     */
    epochId?: EpochId;
};

/**
 * `.agent-bundle/dev/<host>.json`: what the launchers run, and which files a sync may remove.
 */
export type DevInstallRecord = {
    version: 1;
    /**
     * The development server's process.
     */
    pid: number;
    /**
     * The folder of the epoch that the host was given.
     */
    epochRoot?: string;
    published: Array<RelativePath>;
};

/**
 * `.agent-bundle/dev.lock`, which only its owner can read. `url` and `token` appear once the server listens.
 */
export type DevLock = {
    version?: 1;
    pid: number;
    createdAt: Timestamp;
    projectRoot: string;
    url?: string;
    token?: string;
};

/**
 * One problem, with its cause, its place and its fix.
 */
export type Diagnostic = {
    /**
     * A row of the diagnostics catalog.
     */
    code: string;
    severity: 'error' | 'warning' | 'info';
    /**
     * What happened.
     */
    message: string;
    /**
     * What to do about it.
     */
    recovery?: string;
    /**
     * The file, relative to the project root.
     */
    sourcePath?: string;
    line?: number;
    column?: number;
    /**
     * The lines around the place, as plain text.
     */
    frame?: string;
    /**
     * For bad input, a JSON Pointer to the field.
     */
    pointer?: string;
    /**
     * The targets that it concerns, when it does not concern all.
     */
    hosts?: Array<Target>;
    mend?: Mend;
    /**
     * The author has accepted it, which makes its severity `info`.
     */
    accepted?: {
        reason: string;
        /**
         * What it would be otherwise.
         */
        severity: 'error' | 'warning' | 'info';
    };
    /**
     * From `validate`, a name that edits elsewhere in the file do not change.
     */
    id?: string;
    /**
     * From `validate` of a marketplace, the entries that it concerns.
     */
    plugins?: Array<string>;
};

/**
 * Problems, in the order that they were found.
 */
export type Diagnostics = Array<Diagnostic>;

export type DiffSkill200 = {
    from: string;
    to: string;
    changes: Array<EvalFileChange & {
        patch: string;
    }>;
};

/**
 * One place where a run departs from its fixture.
 */
export type Difference = {
    /**
     * Such as `result.items[0].name`.
     */
    path: string;
    /**
     * What the fixture has. Absent when the run gave a key too many.
     */
    expected?: unknown;
    /**
     * What the run gave. Absent when it gave nothing there.
     */
    actual?: unknown;
};

/**
 * Every host that agent-bundle installs into.
 */
export type DiscoveryResponse = {
    hosts: Array<HostDiagnosis>;
};

/**
 * The files that tell how to install the artifact.
 */
export type Distribution = {
    instructions: RelativePath;
    installer?: RelativePath;
};

/**
 * What `doctor` found.
 */
export type DoctorReport = {
    sourceVersion?: string;
    artifact?: {
        path: string;
        name: string;
        version: string;
        systems?: Systems;
    };
    /**
     * What the artifact needs.
     */
    needs?: Array<Need>;
    hosts: Array<HostReport>;
    state: Array<StateReport>;
    /**
     * What it did not look at.
     */
    unchecked: Array<string>;
    diagnostics: Diagnostics;
};

/**
 * One node. Its `kind` is its `Agent.*` component's name in lower case.
 */
export type DocumentNode = ResultNode | TextNode | JsonNode | ProgressNode | MediaNode | ResourceNode | ErrorNode;

export type DraftEvalCase200 = {
    files: Array<string>;
};

/**
 * Something that one target does not get.
 */
export type Drop = {
    /**
     * The key of the leaf.
     */
    leaf: string;
    host: Target;
    reason: string;
};

/**
 * Measured milliseconds. 0 is a measurement; what was not measured has no duration.
 */
export type DurationMs = number;

/**
 * A skill, command, agent or rule as the artifact holds it.
 */
export type EmittedDocument = {
    path: RelativePath;
    /**
     * The whole file.
     */
    text: string;
    /**
     * The YAML between the fences. It may be empty.
     */
    frontmatter: string;
    /**
     * The Markdown after the frontmatter.
     */
    body: string;
    /**
     * Whether each text was cut, at 500,000 characters.
     */
    truncated: boolean;
    resources: Array<SkillResource>;
};

/**
 * One published build: a folder with a manifest, which no later build changes.
 */
export type Epoch = {
    id: EpochId;
    createdAt: Timestamp;
    /**
     * Covers every source file that the build read.
     */
    projectRevision: Sha256;
    /**
     * Covers the evaluated config.
     */
    configDigest: Sha256;
    /**
     * Covers the routes and their schemas, but not their code.
     */
    modelDigest: Sha256;
    /**
     * For each target, a digest of the files that its host reads.
     */
    targetDigests: {
        [key: string]: Sha256;
    };
    manifestPath: RelativePath;
    userConfig?: UserOptions;
    diagnostics: Diagnostics;
};

/**
 * How the candidate differs from the base. Each path is in one list, and each list is in order of path.
 */
export type EpochDiff = {
    base: EpochId;
    candidate: EpochId;
    added: Array<EpochFile>;
    removed: Array<EpochFile>;
    /**
     * Files whose content or mode differs.
     */
    changed: Array<{
        path: RelativePath;
        before: EpochFile;
        after: EpochFile;
    }>;
    unchanged: Array<RelativePath>;
};

/**
 * The comparison of two epochs.
 */
export type EpochDiffResponse = {
    diff: EpochDiff;
};

/**
 * One file of an epoch, as its manifest records it.
 */
export type EpochFile = {
    path: RelativePath;
    bytes: Count;
    sha256: Sha256;
    kind: ArtifactFileKind;
    /**
     * The mode that it ships with: 493 (0755) or 420 (0644).
     */
    mode: number;
    /**
     * Its `compiler.provenance` row. The manifest has no row for itself.
     */
    sourceInputs: Array<RelativePath>;
};

/**
 * A file of an epoch, with its text if it has any.
 */
export type EpochFileContent = {
    file: EpochFile;
    /**
     * `too-large` is over 2 MiB. `binary` is not UTF-8, or holds a NUL.
     */
    format: 'text' | 'binary' | 'too-large';
    /**
     * The whole file, when the format is `text`.
     */
    text?: string;
};

/**
 * The name of one published build.
 */
export type EpochId = string;

/**
 * The retained epochs, newest first. The first is the active one.
 */
export type EpochList = {
    epochs: Array<Epoch>;
};

/**
 * An error that is part of the result. A rejected Suspense boundary has the code `boundary`.
 */
export type ErrorNode = {
    kind: 'error';
    code: string;
    message: string;
};

/**
 * What runs an agent.
 */
export type EvalAdapterName = 'local' | 'command' | 'claude' | 'codex';

/**
 * One agent. It has no place for a credential.
 */
export type EvalAgentConfig = {
    adapter: EvalAdapterName;
    /**
     * Passed on as it is. The default is the host's.
     */
    model?: string;
    with?: {
        /**
         * For `command`: a shell command.
         */
        command?: string;
        /**
         * The host's own sign-in is the only kind.
         */
        auth?: 'default';
        /**
         * For a host: tools to approve beside the plugin's own, in the host's words.
         */
        allowTools?: Array<string>;
        timeoutSeconds?: EvalTimeout;
    };
};

/**
 * The configured agents, without their commands.
 */
export type EvalAgentList = {
    agents: Array<{
        name: string;
        adapter: EvalAdapterName;
        model?: string;
        /**
         * False for one that runs a host and its model.
         */
        deterministic: boolean;
        /**
         * False for `judge` and `editor`, which `all` leaves out.
         */
        measured: boolean;
    }>;
    diagnostics: Diagnostics;
};

/**
 * `.workbench/agents.yaml`.
 */
export type EvalAgentsFile = {
    /**
     * The format's version. The default is 1.
     */
    version?: 1;
    agents?: {
        [key: string]: EvalAgentConfig;
    };
};

/**
 * One claim about what the agent was seen to do. It has exactly one field.
 */
export type EvalAssertion = {
    exitCode?: number;
    mcp?: {
        server?: string;
        tool: string;
        /**
         * Matched as a subset.
         */
        input?: JsonObject;
        /**
         * The default is true.
         */
        called?: boolean;
    };
    skill?: {
        name: string;
        /**
         * The default is true.
         */
        used?: boolean;
    };
    hook?: {
        /**
         * Such as `tool/before`, or the host's own name.
         */
        event: string;
        decision?: EvalHookDecision;
        /**
         * The default is true.
         */
        seen?: boolean;
    };
    file?: {
        /**
         * From the working folder.
         */
        path: RelativePath;
        /**
         * The default is true.
         */
        exists?: boolean;
        contains?: string;
        /**
         * White space at either end does not count.
         */
        equals?: string;
        /**
         * A JavaScript regular expression.
         */
        matches?: string;
    };
    answer?: {
        contains?: string;
        /**
         * White space at either end does not count.
         */
        equals?: string;
        /**
         * A JavaScript regular expression.
         */
        matches?: string;
    };
};

/**
 * `.workbench/cases/<id>/case.yaml`. Starting files are in `files/` beside it.
 */
export type EvalCaseFile = {
    /**
     * The format's version. The default is 1.
     */
    version?: 1;
    description?: string;
    prompt: string;
    /**
     * A shell command that prepares the working folder.
     */
    setup?: string;
    timeoutSeconds?: EvalTimeout;
    grade?: EvalGrading;
    assertions?: Array<EvalAssertion>;
};

/**
 * The cases in `.workbench/` as they are now.
 */
export type EvalCaseList = {
    cases: Array<EvalCaseSummary>;
    diagnostics: Diagnostics;
};

/**
 * One case, without its files.
 */
export type EvalCaseSummary = {
    id: string;
    description?: string;
    prompt: string;
    grader: EvalGraderName;
    assertions: Array<EvalAssertion>;
    /**
     * Whether it lacks something that a launch needs.
     */
    draft: boolean;
    sourcePath: string;
};

/**
 * What one grader, criterion or assertion found.
 */
export type EvalCheck = {
    name: string;
    outcome: EvalOutcome;
    score?: EvalScore;
    message?: string;
    modelGraded?: boolean;
    /**
     * It is inconclusive for something that was not kept.
     */
    lacksEvidence?: boolean;
};

/**
 * One side of a comparison. Its score is over the cases that both sides have a score for.
 */
export type EvalComparedSide = {
    runId: EvalRunId;
    version: string;
    stats: EvalStats;
};

/**
 * The candidate against the base.
 */
export type EvalComparison = {
    eval: string;
    base: EvalComparedSide;
    candidate: EvalComparedSide;
    difference: EvalDifference;
    /**
     * Agents whose settings differ between the two runs.
     */
    changedAgents: Array<string>;
    cases: Array<{
        caseId: string;
        baseAgent: string;
        candidateAgent: string;
        base: EvalStats;
        candidate: EvalStats;
        difference: EvalDifference;
    }>;
};

/**
 * One score minus another, over the cases that both have a score for.
 */
export type EvalDifference = {
    verdict: EvalVerdict;
    value?: number;
    /**
     * It allows for any score where a sample has none.
     */
    interval?: EvalInterval;
    /**
     * Why the sides are not comparable, or which cases go against the verdict.
     */
    reason?: string;
};

/**
 * One thing in a sample's folder, which holds `workspace/`, the plugin's `state/` and a long `answer.txt`.
 */
export type EvalEntry = {
    path: string;
    /**
     * `lost` could not be kept.
     */
    kind: 'file' | 'folder' | 'link' | 'lost';
    mode?: number;
    /**
     * In milliseconds since 1970.
     */
    modifiedAt?: number;
    target?: string;
    stored?: {
        sha256: Sha256;
        size: Count;
    };
    /**
     * One for each `[hidden]`, in order.
     */
    hidden?: Array<EvalHidden>;
    /**
     * The project's ignored file that it is the same as, and the start of its digest. It is not stored.
     */
    copyOf?: {
        path: string;
        check: string;
    };
};

/**
 * One line of a run's journal. The last is `run.completed`, `run.failed` or `run.cancelled`. A run
 * whose process died is read as ending in a `run.failed` with `interrupted`.
 *
 */
export type EvalEvent = {
    sequence: Sequence;
    type: 'run.started' | 'sample.started' | 'sample.finished' | 'run.completed' | 'run.failed' | 'run.cancelled';
    at: Timestamp;
    progress: EvalProgress;
    /**
     * In `sample.started`. A reused sample has none.
     */
    slot?: EvalSlot;
    /**
     * In `sample.finished`.
     */
    sample?: EvalSample;
    interrupted?: boolean;
    /**
     * Why the run stopped early.
     */
    diagnostic?: Diagnostic;
};

/**
 * A run's events after a cursor, 1,000 at most.
 */
export type EvalEventList = {
    events: Array<EvalEvent>;
    cursor: Count;
};

/**
 * One sample's run.
 */
export type EvalExecution = {
    format: 1 | 2 | 3;
    kind: 'execution';
    id: EvalJobId;
    /**
     * The digest of its inputs.
     */
    key: Sha256;
    /**
     * The digest of what it depends on that no version holds, such as packages and the host's version.
     */
    conditions?: Sha256;
    /**
     * The run that made it. Others may reuse it.
     */
    runId: EvalRunId;
    slot: EvalSlot;
    startedAt: Timestamp;
    durationMs: DurationMs;
    /**
     * `error`: the agent could not do its work, so this says nothing of the plugin.
     */
    ending: 'completed' | 'timeout' | 'error';
    diagnostic?: Diagnostic;
    /**
     * The agent's last word.
     */
    answer: string;
    events: Array<RunEvent>;
    /**
     * The messages, calls, results and hooks of `events`, as a flat list of texts.
     */
    transcript: Array<EvalTranscriptEntry>;
    observed: EvalObserved;
    /**
     * The working folder at the end.
     */
    files: Array<EvalStoredFile>;
    emptyFolders?: Array<RelativePath>;
    /**
     * Paths that were not kept. `.` is all the rest.
     */
    omitted?: Array<string>;
    /**
     * The digest of all that it was given beside the version, ignored files and variables included.
     */
    inputs?: Sha256;
    /**
     * What the agent did to the working folder, after `setup`.
     */
    changes?: Array<EvalFileChange>;
    /**
     * Each holds an `EvalListing`.
     */
    listings?: Array<EvalStoredFile>;
    /**
     * For `answer`, the stored `events` or `transcript`, `observed` and `changes`, in order.
     */
    hidden?: Array<EvalHidden>;
};

/**
 * One sample's run, as it is written, once. From format 3 on it has `events`, and before that `transcript`.
 */
export type EvalExecutionRecord = {
    format: 1 | 2 | 3;
    kind: 'execution';
    id: EvalJobId;
    /**
     * The digest of its inputs.
     */
    key: Sha256;
    /**
     * The digest of what it depends on that no version holds, such as packages and the host's version.
     */
    conditions?: Sha256;
    /**
     * The run that made it. Others may reuse it.
     */
    runId: EvalRunId;
    slot: EvalSlot;
    startedAt: Timestamp;
    durationMs: DurationMs;
    /**
     * `error`: the agent could not do its work, so this says nothing of the plugin.
     */
    ending: 'completed' | 'timeout' | 'error';
    diagnostic?: Diagnostic;
    /**
     * The agent's last word.
     */
    answer: string;
    events?: Array<RunEvent>;
    /**
     * The messages, calls, results and hooks of `events`, as a flat list of texts.
     */
    transcript?: Array<EvalTranscriptEntry>;
    observed: EvalObserved;
    /**
     * The working folder at the end.
     */
    files: Array<EvalStoredFile>;
    emptyFolders?: Array<RelativePath>;
    /**
     * Paths that were not kept. `.` is all the rest.
     */
    omitted?: Array<string>;
    /**
     * The digest of all that it was given beside the version, ignored files and variables included.
     */
    inputs?: Sha256;
    /**
     * What the agent did to the working folder, after `setup`.
     */
    changes?: Array<EvalFileChange>;
    /**
     * Each holds an `EvalListing`.
     */
    listings?: Array<EvalStoredFile>;
    /**
     * For `answer`, the stored `events` or `transcript`, `observed` and `changes`, in order.
     */
    hidden?: Array<EvalHidden>;
};

/**
 * `.workbench/eval.yaml`.
 */
export type EvalFile = {
    /**
     * The format's version. The default is 1.
     */
    version?: 1;
    grade?: EvalGrading;
};

/**
 * How a path differs between two lists of files.
 */
export type EvalFileChange = {
    path: string;
    change: 'added' | 'changed' | 'removed';
};

/**
 * Which samples to show. By default all are. A name that is unknown is refused with the nearest one.
 */
export type EvalFilter = {
    /**
     * `current`, which is the default, `all`, or an id such as `eval-v1`.
     */
    eval?: string;
    versions?: Array<string>;
    agents?: Array<string>;
    caseIds?: Array<string>;
};

/**
 * One judgment of an execution.
 */
export type EvalGrade = {
    format: 1 | 2 | 3;
    kind: 'grade';
    id: EvalJobId;
    /**
     * The digest of its inputs.
     */
    key: Sha256;
    /**
     * The digest of what it depends on that no version holds, such as packages and the host's version.
     */
    conditions?: Sha256;
    runId: EvalRunId;
    executionId: EvalJobId;
    startedAt: Timestamp;
    durationMs: DurationMs;
    grader: EvalGraderName;
    outcome: EvalOutcome;
    /**
     * Absent when inconclusive.
     */
    score?: EvalScore;
    modelGraded: boolean;
    checks: Array<EvalCheck>;
    events: Array<RunEvent>;
    /**
     * The messages, calls, results and hooks of `events`, as a flat list of texts.
     */
    transcript: Array<EvalTranscriptEntry>;
    usage?: EvalUsage;
    /**
     * What the grader wrote.
     */
    files: Array<EvalStoredFile>;
};

/**
 * One judgment of an execution, as it is written, once. It has `events` or `transcript`, as that one does.
 */
export type EvalGradeRecord = {
    format: 1 | 2 | 3;
    kind: 'grade';
    id: EvalJobId;
    /**
     * The digest of its inputs.
     */
    key: Sha256;
    /**
     * The digest of what it depends on that no version holds, such as packages and the host's version.
     */
    conditions?: Sha256;
    runId: EvalRunId;
    executionId: EvalJobId;
    startedAt: Timestamp;
    durationMs: DurationMs;
    grader: EvalGraderName;
    outcome: EvalOutcome;
    /**
     * Absent when inconclusive.
     */
    score?: EvalScore;
    modelGraded: boolean;
    checks: Array<EvalCheck>;
    events?: Array<RunEvent>;
    /**
     * The messages, calls, results and hooks of `events`, as a flat list of texts.
     */
    transcript?: Array<EvalTranscriptEntry>;
    usage?: EvalUsage;
    /**
     * What the grader wrote.
     */
    files: Array<EvalStoredFile>;
};

/**
 * How to grade a run.
 */
export type EvalGradeRequest = {
    /**
     * Make new evidence even where there is some to reuse.
     */
    rerun?: boolean;
};

/**
 * How output is judged.
 */
export type EvalGraderName = 'none' | 'tests' | 'command' | 'rubric';

/**
 * What a grading script may write to `$GRADE_FILE` or `$OUTPUT_DIR/result.json`.
 */
export type EvalGraderResult = {
    ok?: boolean;
    score?: EvalScore;
    message?: string;
};

/**
 * A grader and its inputs. A case inherits the eval's inputs when it has the same grader.
 */
export type EvalGrading = {
    adapter?: EvalGraderName;
    with?: {
        /**
         * For `command`: a shell command.
         */
        command?: string;
        /**
         * For `rubric`: what a good result does.
         */
        criteria?: Array<string>;
        /**
         * For `rubric`: the agent that judges. The default is `judge`, or else `default`.
         */
        judge?: EvalName;
        /**
         * The lowest score that passes. The default is 1.
         */
        passScore?: number;
        timeoutSeconds?: EvalTimeout;
    };
};

/**
 * Stands for one `[hidden]`, so that a grader can be given the credential where it is still at hand.
 */
export type EvalHidden = {
    /**
     * A short digest. Absent where the text itself said `[hidden]`.
     */
    check?: string;
    /**
     * Of a token that was known by its shape alone: its prefix, and `*` for the rest.
     */
    form?: string;
};

/**
 * What a hook decided. `error` is a hook that failed.
 */
export type EvalHookDecision = 'continue' | 'allow' | 'ask' | 'deny' | 'error';

/**
 * A 95% confidence interval.
 */
export type EvalInterval = {
    low: number;
    high: number;
};

/**
 * An execution, and the grade that was asked for or else its newest under the run's Eval.
 */
export type EvalJobDetail = {
    runId: EvalRunId;
    execution: EvalExecution;
    grade?: EvalGrade;
    artifacts: Array<{
        ref: string;
        path: string;
        size: Count;
        from: 'execution' | 'grade';
        /**
         * What it is served as.
         */
        mediaType: string;
    }>;
};

/**
 * The name of one execution or one grade.
 */
export type EvalJobId = string;

/**
 * What a rubric's judge answers, with one item for each criterion, in order.
 */
export type EvalJudgeAnswer = {
    criteria: Array<{
        score: EvalScore;
        reason?: string;
    }>;
};

/**
 * Like `EvalRunRequest`, but it can also grade alone, or do one shard.
 */
export type EvalLaunchRequest = {
    /**
     * `grade` judges the selection's newest output: all of it, unless `samples` is given.
     */
    kind: EvalRunKind;
    /**
     * A run, or `latest`, to grade whole in place of a selection.
     */
    gradeOf?: string;
    shard?: EvalShard;
    versions?: Array<string>;
    agents?: Array<string>;
    caseIds?: Array<string>;
    samples?: number;
    rerun?: boolean;
    concurrency?: number;
    maxCostUsd?: number;
};

/**
 * A symbolic link that stays inside the plugin. Its files are in the version under both paths.
 */
export type EvalLink = {
    path: RelativePath;
    /**
     * From the link's own folder.
     */
    target: string;
};

/**
 * What a sample's folder is made again from. It is stored as an object.
 */
export type EvalListing = {
    /**
     * Where the sample ran.
     */
    folder?: string;
    entries: Array<EvalEntry>;
    /**
     * One for each `[hidden]`, in order.
     */
    hidden?: Array<EvalHidden>;
};

/**
 * The name of a case, an agent or a version.
 */
export type EvalName = string;

/**
 * What an agent was seen to do. An absent field was not observed, which differs from an empty one.
 */
export type EvalObserved = {
    exitCode?: number;
    mcpCalls?: Array<{
        /**
         * As the plugin names it, without the host's prefix.
         */
        server: string;
        tool: string;
        input?: JsonObject;
        isError?: boolean;
    }>;
    /**
     * Those used, without the plugin's prefix.
     */
    skills?: Array<string>;
    hooks?: {
        /**
         * `none`: the version has no hooks. `not-run`: it has, and nothing shows that the host ran them.
         */
        state: 'ran' | 'not-run' | 'none';
        /**
         * Why they did not run.
         */
        reason?: string;
        decisions: Array<{
            /**
             * Such as `tool/before`.
             */
            event: string;
            nativeEvent?: string;
            routeId?: string;
            /**
             * Absent when the hook ran and its decision was not seen.
             */
            decision?: EvalHookDecision;
            /**
             * Whether a hook that failed stopped the action for that.
             */
            denies?: boolean;
        }>;
        /**
         * The events and ids of the version's hooks whose runs cannot be seen.
         */
        unwatched?: Array<string>;
    };
    usage?: EvalUsage;
    /**
     * The model that answered.
     */
    model?: string;
    hostVersion?: string;
};

/**
 * `inconclusive`: the grader broke, or the evidence is too weak to say.
 */
export type EvalOutcome = 'passed' | 'failed' | 'inconclusive';

/**
 * All that a run needs to be made again. It is written once.
 */
export type EvalPlan = {
    format: 1;
    id: EvalRunId;
    /**
     * That of the jobs that it writes. The default is 1.
     */
    jobFormat?: number;
    kind: EvalRunKind;
    createdAt: Timestamp;
    eval: Sha256;
    versions: Array<EvalVersionName>;
    agents: {
        [key: string]: EvalAgentConfig;
    };
    judges: {
        [key: string]: EvalAgentConfig;
    };
    cases: Array<{
        id: string;
        judge?: string;
        /**
         * Absent when nothing grades the case.
         */
        grading?: Sha256;
    }>;
    include: Array<RelativePath>;
    samples: number;
    total: Count;
    concurrency: number;
    maxCostUsd?: number;
    rerun?: boolean;
    shard?: EvalShard;
    retryOf?: EvalRunId;
    gradeOf?: EvalRunId;
    mergeOf?: Array<EvalRunId>;
};

/**
 * A run's counts so far. `costUsd` is what it has itself spent, judges included.
 */
export type EvalProgress = {
    total: Count;
    finished: Count;
    reused: Count;
    passed: Count;
    failed: Count;
    inconclusive: Count;
    ungraded: Count;
    costUsd?: number;
    /**
     * Under a cost cap, the agents' and judges' turns that reported no cost, and so were not counted.
     */
    unpriced?: Count;
};

/**
 * With `keep` and `olderThanDays`, a run goes only if both allow it. With neither, none goes for its age.
 */
export type EvalPruneRequest = {
    keep?: Count;
    olderThanDays?: Count;
    /**
     * The ids of versions to remove, with their runs.
     */
    versions?: Array<string>;
    dryRun?: boolean;
};

/**
 * What was removed or masked, or would be.
 */
export type EvalPruneResult = {
    runs: Array<string>;
    /**
     * Those that go because a secret in them cannot be masked.
     */
    runsWithSecrets: Array<string>;
    versions: Array<string>;
    /**
     * The ignored files that versions held, as `v1:path`.
     */
    files: Array<string>;
    /**
     * Source files that hold a credential. Only removing their version helps.
     */
    remaining: Array<string>;
    /**
     * The jobs that held a secret.
     */
    masked: Array<string>;
    freedBytes: Count;
};

/**
 * Names a run, a job or a version. `REF:PATH` names a file of one.
 */
export type EvalRef = {
    ref: string;
};

/**
 * One scorecard for each Eval version that was asked for, and what is wrong with runs that cannot be read.
 */
export type EvalResults = {
    scorecards: Array<EvalScorecard>;
    diagnostics: Diagnostics;
};

/**
 * A run and its state.
 */
export type EvalRun = {
    id: EvalRunId;
    kind: EvalRunKind;
    /**
     * `completed` says that every sample ended, not that it passed.
     */
    status: 'running' | 'completed' | 'failed' | 'cancelled' | 'interrupted';
    createdAt: Timestamp;
    endedAt?: Timestamp;
    /**
     * Such as `eval-v1`.
     */
    eval: string;
    versions: Array<string>;
    agents: Array<string>;
    caseIds: Array<string>;
    samples: number;
    progress: EvalProgress;
    shard?: EvalShard;
    maxCostUsd?: number;
    retryOf?: EvalRunId;
    gradeOf?: EvalRunId;
    mergeOf?: Array<EvalRunId>;
    diagnostic?: Diagnostic;
};

/**
 * A run with its finished samples. They carry grades that were made later under the same Eval.
 */
export type EvalRunDetail = {
    run: EvalRun;
    samples: Array<EvalSample>;
    scorecard: EvalScorecard;
    /**
     * The samples that were under way when it stopped. Each can be read as a job, with its events up to then.
     */
    unfinished?: Array<{
        slot: EvalSlot;
        executionId: EvalJobId;
    }>;
};

/**
 * The name of a run. Later runs sort after earlier ones.
 */
export type EvalRunId = string;

/**
 * Whether a run makes output, judges output that is there, or does both.
 */
export type EvalRunKind = 'run' | 'grade' | 'run-and-grade';

/**
 * Runs, newest first, and what is wrong with those that cannot be read.
 */
export type EvalRunList = {
    runs: Array<EvalRun>;
    diagnostics: Diagnostics;
};

/**
 * What to run. It can name configured agents only, and never a command, a model or a folder.
 */
export type EvalRunRequest = {
    /**
     * The default is all.
     */
    caseIds?: EvalSelector;
    /**
     * The default is `default`, or the only agent.
     */
    agents?: EvalSelector;
    /**
     * `current`, `none`, or ids such as `v2`.
     */
    versions?: EvalSelector;
    /**
     * For each case. The default is 1.
     */
    samples?: number;
    /**
     * Grade each sample as it ends.
     */
    grade?: boolean;
    /**
     * Make new evidence even where there is some to reuse.
     */
    rerun?: boolean;
    /**
     * The default is 4.
     */
    concurrency?: number;
    /**
     * No sample starts once this is spent.
     */
    maxCostUsd?: number;
};

/**
 * One run.
 */
export type EvalRunResponse = {
    run: EvalRun;
};

/**
 * One execution and its grade, in brief.
 */
export type EvalSample = {
    slot: EvalSlot;
    status: 'passed' | 'failed' | 'inconclusive' | 'ungraded';
    executionId: EvalJobId;
    gradeId?: EvalJobId;
    /**
     * Whether this run made no new evidence for it.
     */
    reused: boolean;
    score?: EvalScore;
    modelGraded?: boolean;
    hooksNotRun?: boolean;
    /**
     * Why it did not pass.
     */
    reason?: string;
    /**
     * The agent's time.
     */
    durationMs: DurationMs;
    /**
     * The agent's, without the judge's.
     */
    usage?: EvalUsage;
    /**
     * The model that answered.
     */
    model?: string;
    hostVersion?: string;
    /**
     * The start of its execution's.
     */
    conditions?: string;
    /**
     * The start of its execution's.
     */
    inputs?: string;
    /**
     * The start of its grade's.
     */
    gradeConditions?: string;
};

/**
 * From 0, the worst, to 1.
 */
export type EvalScore = number;

/**
 * Versions by agents by cases, under one Eval.
 */
export type EvalScorecard = {
    /**
     * Such as `eval-v1`, or `draft` for source that has not been run.
     */
    eval: string;
    /**
     * The id of the Skill version that the source is now, or `draft`.
     */
    current?: string;
    caseIds: Array<string>;
    rows: Array<{
        version: string;
        agent: string;
        /**
         * Whether the agent's settings or the included skills have changed since these samples.
         */
        earlierSettings?: boolean;
        total: EvalStats;
        /**
         * Against `none` with the same agent.
         */
        overBaseline?: EvalDifference;
        cases: Array<{
            caseId: string;
            stats: EvalStats;
            /**
             * The newest with a sample of it.
             */
            runId?: EvalRunId;
        }>;
    }>;
};

/**
 * Names, or `all`.
 */
export type EvalSelector = Array<EvalName>;

/**
 * One of `count` equal parts of a plan's samples.
 */
export type EvalShard = {
    index: number;
    count: number;
};

/**
 * What a ref names. It has one of `run`, `job`, `version`, `file` and `matches`.
 */
export type EvalShown = {
    run?: EvalRunDetail;
    job?: EvalJobDetail;
    /**
     * The plugin's folder, beside a Skill version.
     */
    root?: string;
    version?: EvalVersion;
    file?: {
        ref: string;
        encoding: 'utf8' | 'base64';
        content: string;
    };
    /**
     * The path fits several files. Each of `refs` names one.
     */
    matches?: {
        path: string;
        refs: Array<string>;
    };
};

/**
 * The place of one sample in a scorecard.
 */
export type EvalSlot = {
    version: EvalVersionName;
    agent: string;
    caseId: string;
    index: number;
};

/**
 * The record of a saved version.
 */
export type EvalSnapshot = {
    format: 1;
    /**
     * Such as `v2` or `eval-v2`, or `draft` for source that is not saved.
     */
    id: string;
    digest: Sha256;
    createdAt: Timestamp;
    /**
     * The id of the version that it was made from.
     */
    parent?: string;
    note?: string;
    files: Array<EvalStoredFile>;
    /**
     * A Skill version's links and private files, for `skill switch`. It is no part of the digest.
     */
    layout?: {
        links: Array<EvalLink>;
        ownerOnly: Array<RelativePath>;
    };
};

/**
 * Some samples, summed up. Only those that passed or failed count in the score.
 */
export type EvalStats = {
    samples: Count;
    passed: Count;
    failed: Count;
    inconclusive: Count;
    ungraded: Count;
    /**
     * Each case weighs the same.
     */
    score?: EvalScore;
    /**
     * It allows for any score where a sample is inconclusive.
     */
    interval?: EvalInterval;
    /**
     * Whether a model gave any of the scores.
     */
    modelGraded: boolean;
    hooksNotRun: Count;
    meanDurationMs?: DurationMs;
    /**
     * Over the samples that reported them.
     */
    meanTokens?: number;
    /**
     * Over the samples that reported it.
     */
    meanCostUsd?: number;
};

/**
 * A file whose content is kept under its digest.
 */
export type EvalStoredFile = {
    path: RelativePath;
    sha256: Sha256;
    size: Count;
    executable?: boolean;
};

/**
 * Seconds until the process is stopped.
 */
export type EvalTimeout = number;

/**
 * One step of a conversation. `system` is what a process printed beside it.
 */
export type EvalTranscriptEntry = {
    role: 'user' | 'assistant' | 'tool-call' | 'tool-result' | 'hook' | 'system';
    text: string;
    /**
     * The tool, the event or the stream.
     */
    name?: string;
    isError?: boolean;
};

/**
 * What an agent reported. What it did not report is absent, not 0.
 */
export type EvalUsage = {
    /**
     * Cached ones included.
     */
    inputTokens?: Count;
    outputTokens?: Count;
    costUsd?: number;
};

/**
 * Whether the interval of a difference lies above 0, below it, or across it. `not-comparable`: the sides differ
 * in their cases or agents, or samples without a score could overturn the result.
 *
 */
export type EvalVerdict = 'better' | 'worse' | 'too-few-samples' | 'not-comparable';

/**
 * A Skill version or an Eval version. The same files always give the same digest.
 */
export type EvalVersion = {
    /**
     * Such as `v2` or `eval-v2`, or `draft` for source that is not saved.
     */
    id: string;
    digest: Sha256;
    createdAt: Timestamp;
    /**
     * The id of the version that it was made from.
     */
    parent?: string;
    note?: string;
    files: Array<EvalStoredFile>;
    /**
     * A Skill version's links and private files, for `skill switch`. It is no part of the digest.
     */
    layout?: {
        links: Array<EvalLink>;
        ownerOnly: Array<RelativePath>;
    };
};

/**
 * Saved versions, oldest first. Where none is current, the source is a draft.
 */
export type EvalVersionList = {
    skills: Array<EvalVersionSummary>;
    evals: Array<EvalVersionSummary>;
    /**
     * Those that `versions.yaml` gives.
     */
    names: Array<string>;
    /**
     * What `versions.yaml` measures when no version is selected, with `all` spelled out.
     */
    default?: Array<string>;
};

/**
 * `none` is the baseline with no plugin. Otherwise an id such as `v2`; on disk, that version's digest.
 */
export type EvalVersionName = string;

/**
 * A saved Skill version or Eval version.
 */
export type EvalVersionSummary = {
    id: string;
    digest: Sha256;
    createdAt: Timestamp;
    parent?: string;
    note?: string;
    fileCount: Count;
    /**
     * Whether the source is this version now.
     */
    current: boolean;
};

/**
 * `.workbench/versions.yaml`.
 */
export type EvalVersionsFile = {
    /**
     * The format's version. The default is 1.
     */
    version?: 1;
    /**
     * Names for versions. Each is `current`, `none`, a saved version, or a folder such as `../old`.
     */
    versions?: {
        [key: string]: string;
    };
    /**
     * What is measured when no version is selected. The default is `current`.
     */
    default?: Array<EvalName>;
    /**
     * Skill folders inside `.workbench/` that every sample gets, the baseline too.
     */
    include?: Array<RelativePath>;
    /**
     * What is no part of a Skill version. Each is a path from the project's folder, or a pattern as in a .gitignore.
     */
    ignore?: Array<string>;
};

/**
 * What a function of `events` is given.
 */
export type EventConfig = {
    targets?: EventTargets;
    tools?: ToolSelectors;
    timeoutMs?: number;
    onError?: OnError;
    runtime?: HookRuntime;
};

/**
 * A handler's answer, before it is put in a host's words.
 */
export type EventDecision = {
    outcome: 'continue' | 'allow' | 'ask' | 'deny';
    reason?: string;
    /**
     * Text for the model.
     */
    additionalContext?: string;
    updatedInput?: JsonObject;
};

/**
 * How an event's handler runs.
 */
export type EventExecution = {
    /**
     * `shared` if it is so in any host.
     */
    runtime: HookRuntime;
    handler: 'lightweight' | 'gate' | 'rendered';
    /**
     * The source of a gate's view.
     */
    view?: RelativePath;
    /**
     * The wrapper that takes a canonical payload.
     */
    entry?: RelativePath;
};

/**
 * An event, in the spelling that all hosts share.
 */
export type EventFamily = 'session/start' | 'session/end' | 'prompt/submit' | 'tool/before' | 'tool/after' | 'tool/failure' | 'stop' | 'stop/failure' | 'agent/start' | 'agent/stop' | 'agent/idle' | 'compact/before' | 'compact/after' | 'permission/request' | 'permission/denied' | 'workspace/open' | 'file/change' | 'config/change' | 'task/create' | 'task/complete' | 'model-switch/before' | 'model-switch/after';

/**
 * A handler of one event family, on every host that has the event.
 */
export type EventRoute = {
    id: RouteId;
    kind: 'event-route';
    event: EventFamily;
    source: RelativePath;
    hosts: Array<Host>;
    execution: EventExecution;
    /**
     * The route's own time limit.
     */
    maxElapsedMs?: number;
};

/**
 * A host's hook wrapper. With `host`, the input is that host's native envelope.
 */
export type EventSurface = {
    kind: 'event';
    host?: Host;
    fixtureId?: FixtureId;
    /**
     * Run each of the plugin's hooks that the host starts for this envelope, and give the merged verdict.
     */
    together?: boolean;
};

/**
 * The targets to run on. The default is all that have the event.
 */
export type EventTargets = Array<Target>;

/**
 * What `agent-bundle check` demands of a run.
 */
export type Expectation = {
    /**
     * The outcome's kind, or some of its fields. The default is `success`.
     */
    outcome?: OutcomeKind | {
        kind: OutcomeKind;
        exitCode?: number;
        summary?: string;
    };
    /**
     * Matched as a subset: an object may have more keys, and an array no more items.
     */
    result?: unknown;
    /**
     * The whole result, or null for none.
     */
    value?: unknown;
    /**
     * The whole text: the document as Markdown, or what a command or a plain hook printed.
     */
    text?: string;
    /**
     * The whole state after the run, in which `{{any}}` alone stands for any value. The run gets a disposable state.
     */
    state?: unknown;
    /**
     * The message of each question that the route asks, in order.
     */
    questions?: Array<string>;
    /**
     * The whole verdict of each host that is named, without `ignored`, `unchecked`, `cut`, `racing`, `failure`, `background` and `callEffect`.
     */
    verdicts?: {
        claude?: Verdict;
        codex?: Verdict;
        cursor?: Verdict;
    };
};

/**
 * What `validate --fix` did to one file.
 */
export type FileFix = {
    path: string;
    /**
     * Of the findings that it mended.
     */
    codes: Array<string>;
    /**
     * Unified, after the old and the new mode where those differ.
     */
    diff: string;
};

/**
 * An invocation that has ended.
 */
export type FinalInvocationResponse = {
    invocation: Invocation;
};

export type FindPlugin200 = string;

/**
 * `fixtures/<kind>/<route path>/<name>.json`.
 */
export type Fixture = {
    /**
     * The format's version. The default is the lowest that has all of the fixture's keys.
     */
    version?: 1 | 2 | 3;
    /**
     * The default is that of a run without input.
     */
    input?: unknown;
    surface?: Surface;
    workspace?: FixtureWorkspace;
    files?: FixtureFiles;
    /**
     * What a disposable state starts as, in place of `initial`.
     */
    state?: unknown;
    answers?: ScriptedAnswers;
    can?: ClientAbilities;
    userConfig?: OptionValues;
    expect?: Expectation;
};

/**
 * The text of each file of a fixture's scratch folder, by its relative path.
 */
export type FixtureFiles = {
    [key: string]: string;
};

/**
 * A project fixture's name, or `<canonical or host>/<name>` for a built-in one.
 */
export type FixtureId = string;

/**
 * An input that a route can be run with. Of a surface's built-in fixtures, the first is its default.
 */
export type FixtureListing = {
    id: FixtureId;
    name: string;
    origin: 'built-in' | 'project';
    /**
     * A project fixture's file.
     */
    source?: RelativePath;
    /**
     * The input.
     */
    input: unknown;
    surface?: Surface;
    workspace?: FixtureWorkspace;
    expect?: Expectation;
};

/**
 * The name of a new fixture's file, without `.json`.
 */
export type FixtureName = string;

/**
 * A saved fixture.
 */
export type FixtureResponse = {
    routeId: RouteId;
    fixture: FixtureListing;
    /**
     * Whether it holds a copy of the state that the run started from.
     */
    hasState?: boolean;
    /**
     * How many credentials of the input were saved as dummies.
     */
    replacedCredentials?: Count;
};

/**
 * Where a fixture runs. The default is `scratch` with `files` or in a plain plugin, and otherwise `project`.
 */
export type FixtureWorkspace = 'project' | 'scratch';

/**
 * A fixture was added, changed or removed. No build follows, so read the application again.
 */
export type FixturesChangedEvent = ProjectEventBase & {
    type: 'fixtures.changed';
    payload: {
        [key: string]: unknown;
    };
};

export type GetEvalArtifact200 = Blob | File;

export type GetEvalSettings200 = {
    grade: EvalGrading;
    gradeFault?: Diagnostic;
    agents: {
        [key: string]: EvalAgentConfig;
    };
};

export type GetSpec200 = {
    [key: string]: unknown;
};

/**
 * Whether a host would start a hook for an envelope, and how the hook ended. A compiled hook has it only if it would not fire.
 */
export type HandlerRun = {
    /**
     * A handler that would not fire is not run.
     */
    fires: boolean;
    whyNot?: string;
    /**
     * As it is written, with any `args`.
     */
    command: string;
    /**
     * Absent when it did not run or was stopped.
     */
    exitCode?: number;
    durationMs?: DurationMs;
};

/**
 * A link that admits one browser.
 */
export type Handoff = {
    /**
     * The Workbench's URL with the code in its query.
     */
    url: string;
    code: string;
    expiresAt: Timestamp;
};

/**
 * Whether the stdio servers of an epoch answer `initialize`. It is `skipped` when there are none.
 */
export type Handshake = {
    state: 'passed' | 'failed' | 'skipped';
    epochId?: EpochId;
    /**
     * The servers that were tried.
     */
    servers: Array<string>;
    diagnostics: Diagnostics;
};

/**
 * The result of one handshake.
 */
export type HandshakeResponse = {
    handshake: Handshake;
};

/**
 * One command that a host runs for one event.
 */
export type HookExecutable = {
    id: string;
    routeId: RouteId;
    kind: 'event-route' | 'config';
    event: EventFamily;
    host: Host;
    /**
     * The event in the host's spelling.
     */
    nativeEvent: string;
    path: RelativePath;
    source: RelativePath;
    matcher?: string;
    timeoutSeconds?: number;
    /**
     * Whether the hook denies when it fails.
     */
    guard?: boolean;
    /**
     * Present when the host calls a tool, named as this hook's `id`, in place of the wrapper.
     */
    shared?: {
        server: string;
        /**
         * The envelope's fields that the call passes on.
         */
        fields: Array<string>;
    };
    /**
     * Why a hook that asks for the shared runtime has a wrapper.
     */
    whyNotShared?: string;
};

/**
 * One hook's share of a merged verdict. A handler that only its host can run has no `verdict`.
 */
export type HookPart = {
    routeId: RouteId;
    exitCode?: number;
    verdict?: Verdict;
};

/**
 * What a hook reports of one run under a host. It holds no payload, output or error message.
 */
export type HookReceipt = {
    version: 1;
    startedAt: Timestamp;
    durationMs?: DurationMs;
    /**
     * Which hook ran. Without `routeId`, it is the event's own route. A plain plugin's hook may be on an event of no family.
     */
    execution: {
        executionId: OpaqueId;
        routeId?: RouteId;
        event?: EventFamily;
        host: Host;
        nativeEvent: OpaqueId;
        epochId?: EpochId;
    };
    /**
     * The host's own ids. `requestId` is that of the tool call.
     */
    identity: {
        sessionId?: OpaqueId;
        conversationId?: OpaqueId;
        requestId?: OpaqueId;
    };
    /**
     * Empty outside a subagent.
     */
    lineage: {
        agentId?: OpaqueId;
        agentType?: OpaqueId;
    };
    /**
     * The Workbench terminal that the host runs in.
     */
    devSession?: string;
    /**
     * The decision that a compiled hook gave, before it was put in the host's words.
     */
    outcome?: 'continue' | 'allow' | 'ask' | 'deny';
    /**
     * What the host does with a plain hook's exit code and output.
     */
    effect?: VerdictEffect;
    /**
     * How many fields of that output the host ignores.
     */
    ignoredFields?: Count;
    /**
     * The steps of the run. One of the kind `failure` means that the hook failed.
     */
    events: Array<KernelEvent>;
};

/**
 * `standalone` is a process for each event, and the default. `shared` is the plugin's running server, where the host can call it.
 */
export type HookRuntime = 'standalone' | 'shared';

/**
 * Whether a host that reviews hooks will run this plugin's. `modified` ones were trusted before an edit.
 */
export type HookTrust = 'trusted' | 'untrusted' | 'modified' | 'unknown';

/**
 * Handlers by event.
 */
export type HooksConfig = {
    /**
     * For every hook of the plugin that names none, event routes too.
     */
    runtime?: HookRuntime;
    sessionStart?: ConfiguredHooks;
    beforeTool?: ConfiguredHooks;
    afterTool?: ConfiguredHooks;
    stop?: ConfiguredHooks;
    agentStart?: ConfiguredHooks;
    agentStop?: ConfiguredHooks;
};

/**
 * A target that fires hooks.
 */
export type Host = 'claude' | 'codex' | 'cursor';

/**
 * What one host is told, and what it would do.
 */
export type HostAnswer = {
    host: Host;
    unobserved?: Unobserved;
    /**
     * The JSON that the wrapper printed.
     */
    native?: unknown;
    verdict: Verdict;
    /**
     * Present for a plain plugin's hook.
     */
    handler?: HandlerRun;
    /**
     * The plugin's other hooks that fire for this envelope. They were not run, and may change the verdict.
     */
    others?: Array<RouteId>;
    /**
     * Present when the hooks ran together, in the order of their files. `verdict` is then the merged one.
     */
    parts?: Array<HookPart>;
    diagnostics: Diagnostics;
};

/**
 * Whether a host can be started in a terminal now.
 */
export type HostAvailability = {
    host: Host;
    launchable: boolean;
    /**
     * Why it cannot start.
     */
    reason?: string;
    executable?: string;
};

/**
 * What a plugin costs in one host. Tokens are estimates, at four bytes each.
 */
export type HostContext = {
    host: Host;
    method: ContextMethod;
    /**
     * Of the host that was observed.
     */
    version?: string;
    /**
     * The host's tables rest on its documentation alone.
     */
    unobserved?: true;
    /**
     * Always on.
     */
    tokens: Count;
    /**
     * If each item is used once.
     */
    onUseTokens: Count;
    /**
     * The prediction of `tokens`, when they were observed.
     */
    predictedTokens?: Count;
    items: Array<ContextItem>;
    /**
     * Only a host can show it.
     */
    displaced: Array<ContextText>;
    uncounted: Array<ContextGap>;
    change?: ContextChange;
};

/**
 * One host on this machine, and what it has of this plugin.
 */
export type HostDiagnosis = {
    host: Host;
    unobserved?: Unobserved;
    found: boolean;
    home: string;
    executable?: string;
    version?: string;
    /**
     * How the host has this plugin.
     */
    attached: 'development' | 'installed' | 'none';
    pluginPath?: string;
    epochId?: EpochId;
    hookTrust?: HookTrust;
    obstacle?: InstallObstacle;
    step?: HostStep;
    diagnostics: Diagnostics;
};

/**
 * A point on which a real host did not do what we predict.
 */
export type HostDifference = {
    /**
     * Such as `skill kit:review`.
     */
    subject: string;
    predicted: string;
    observed: string;
};

/**
 * How one host offers a leaf to its model. Tokens are estimated, at four bytes each.
 */
export type HostOffer = {
    host: Host;
    /**
     * Whether the host was seen to behave so.
     */
    observed: boolean;
    /**
     * What the leaf is called in the host, where that is known.
     */
    name?: string;
    /**
     * What every conversation carries.
     */
    listedTokens: Count;
    /**
     * What using it adds.
     */
    loadedTokens: Count;
    /**
     * What is listed, and what is loaded later.
     */
    note: string;
    /**
     * Whether a successful tool result's `structuredContent` replaces its `content`. Absent when unknown.
     */
    structuredOnly?: boolean;
};

/**
 * The documents through which one target finds the plugin.
 */
export type HostProjection = {
    host: Target;
    documents: Array<RelativePath>;
    /**
     * The name of the marketplace that lists it.
     */
    marketplace?: string;
};

/**
 * What one start of a real host showed of a plugin.
 */
export type HostRehearsal = {
    host: Host;
    version: string;
    loaded: Loaded;
    /**
     * What it adds to the first request.
     */
    context: Array<ContextText>;
    /**
     * What it pushes out.
     */
    displaced: Array<ContextText>;
    differences: Array<HostDifference>;
};

/**
 * One host on this machine.
 */
export type HostReport = {
    host: Host;
    found: boolean;
    home: string;
    executable?: string;
    version?: string;
    installs: Array<InstallReport>;
};

/**
 * A host that runs, or ran, in a terminal of the server.
 */
export type HostSession = {
    id: HostSessionId;
    host: Host;
    /**
     * `exited`: the host ended by itself. `terminated`: the server ended it.
     */
    state: 'running' | 'exited' | 'terminated';
    startedAt: Timestamp;
    cols: number;
    rows: number;
    /**
     * What the host works on, and the plugin that it runs.
     */
    authority: {
        projectRoot: string;
        epochId: string;
        install: string;
    };
    endedAt?: Timestamp;
    exitCode?: number;
    /**
     * The name of the signal that ended the host, such as SIGKILL.
     */
    signal?: string;
    /**
     * Absent once the host has ended.
     */
    pid?: number;
    /**
     * The first prompt, if the launch gave one.
     */
    prompt?: string;
    /**
     * The session that this one replaced.
     */
    restartOf?: HostSessionId;
    step?: HostStep;
    /**
     * The host's own session id, which names its group in Trace.
     */
    traceSessionId?: string;
};

/**
 * The name of one terminal. It is not the host's own session id.
 */
export type HostSessionId = string;

/**
 * The host to start, and the size of its terminal in characters.
 */
export type HostSessionLaunch = {
    host: Host;
    cols: number;
    rows: number;
    /**
     * The first prompt. It cannot be blank, or start with a hyphen, which the host would take for a flag.
     */
    prompt?: string;
};

/**
 * The terminals, running or ended, and the hosts that a new one could run.
 */
export type HostSessionList = {
    sessions: Array<HostSession>;
    hosts: Array<HostAvailability>;
};

/**
 * One message of a terminal's stream: the session's state, or a piece of its output.
 */
export type HostSessionMessage = {
    type: 'state' | 'end';
    session: HostSession;
} | {
    type: 'output';
    /**
     * Base64. Each connection starts with the backlog, so clear the screen first.
     */
    data: string;
    /**
     * A reader has had these bytes before. Do not answer the terminal queries in them again.
     */
    replayed?: boolean;
};

/**
 * One session.
 */
export type HostSessionResponse = {
    session: HostSession;
};

/**
 * What the user must do in a host session that opened before the installed files last changed.
 */
export type HostStep = {
    action: string;
    changedAt: Timestamp;
};

/**
 * What a host is called, and what can be done with it.
 */
export type HostSummary = {
    id: Host;
    /**
     * What a sentence calls it.
     */
    label: string;
    /**
     * What a button or a column calls it.
     */
    shortLabel: string;
    /**
     * If false, all that is said of it rests on its documentation.
     */
    observed: boolean;
    abilities: Array<'install' | 'terminal' | 'runs'>;
};

/**
 * The development install in one host changed.
 */
export type HostSyncEvent = ProjectEventBase & {
    type: 'dev.host.sync';
    payload: DevInstall;
};

export type Init200 = {
    root: string;
    name: string;
    files: Array<string>;
};

export type Inspect200 = {
    /**
     * Whether the folder was read and not compiled.
     */
    isPlain: boolean;
    application?: Application;
    plugins?: Array<MarketplacePlugin>;
};

/**
 * What to open the Inspector on. A request never names a command.
 */
export type InspectorLaunch = {
    sessionId?: McpSessionId;
};

/**
 * The Inspector's status.
 */
export type InspectorResponse = {
    status: InspectorStatus;
};

/**
 * The standalone MCP Inspector, as the user has installed it.
 */
export type InspectorStatus = {
    state: 'unavailable' | 'idle' | 'starting' | 'running';
    version?: string;
    /**
     * Where it runs, with its own token.
     */
    url?: string;
    /**
     * The session whose server it was given.
     */
    sessionId?: McpSessionId;
    /**
     * Why it is unavailable.
     */
    diagnostic?: Diagnostic;
};

/**
 * Why a host that has a plugin does not run it, or its hooks. `unchecked` is when it would not say.
 */
export type InstallObstacle = 'disabled' | 'hooks-off' | 'untrusted' | 'unchecked';

/**
 * One scope, with its project unless it is `user`.
 */
export type InstallPlace = {
    scope: InstallScope;
    projectRoot?: string;
};

/**
 * What agent-bundle installed of one plugin in one host's home, and so may replace or remove.
 */
export type InstallReceipt = {
    receiptVersion: 1;
    host: Host;
    plugin: BundleIdentity;
    /**
     * The folder that it was installed from.
     */
    source: string;
    digest: Sha256;
    files: Array<ArtifactFile>;
    places: Array<InstallPlace>;
    /**
     * The files of a replacement that has not finished.
     */
    nextFiles?: Array<ArtifactFile>;
    /**
     * The folder of a replacement that has not finished.
     */
    nextSource?: string;
    /**
     * An ordinary install that is turned off until this development install goes.
     */
    pausedPlugin?: string;
    /**
     * False when the user had added it, so that it stays.
     */
    addedMarketplace?: boolean;
};

/**
 * One plugin in one host.
 */
export type InstallReport = {
    name: string;
    /**
     * The version that the host runs.
     */
    version?: string;
    path?: string;
    /**
     * Whether there is an install receipt for it.
     */
    owned: boolean;
    state: 'installed' | 'modified' | 'missing' | 'dangling' | InstallObstacle;
    hookTrust?: HookTrust;
    places: Array<InstallPlace>;
    /**
     * Absent unless it is the plugin of the artifact in question.
     */
    matchesArtifact?: boolean;
};

/**
 * Which plugin to install or remove, and where.
 */
export type InstallRequest = {
    root: Root;
    host: Host;
    /**
     * The default is the project's output folder.
     */
    from?: string;
    scope?: InstallScope;
    /**
     * Lets an install replace another version or build.
     */
    replace?: boolean;
    /**
     * Go on although that loses a user's edits.
     */
    force?: boolean;
};

/**
 * A result, and the same in sentences.
 */
export type InstallResponse = {
    result: InstallResult;
    summary: string;
};

/**
 * What `install` or `uninstall` did.
 */
export type InstallResult = {
    host: Host;
    name: string;
    version?: string;
    outcome: 'installed' | 'replaced' | 'unchanged' | 'removed' | 'absent';
    /**
     * The folder that the host runs it from.
     */
    path?: string;
    /**
     * Files in that folder that no install made, and that stay.
     */
    kept?: Array<string>;
    /**
     * What the user does in the host for it to take effect.
     */
    next?: string;
    obstacle?: InstallObstacle;
    diagnostics?: Diagnostics;
};

/**
 * Who gets an install. Only Claude Code has scopes other than `user`.
 */
export type InstallScope = 'user' | 'project' | 'local';

/**
 * A build is due.
 */
export type InvalidationEvent = ProjectEventBase & {
    type: 'invalidation';
    payload: {
        reason: 'startup' | 'watch' | 'request';
        paths?: Array<string>;
    };
};

/**
 * The full record of an invocation that has ended.
 */
export type Invocation = InvocationSummary & {
    /**
     * Absent when the run ended before it had one.
     */
    context?: RequestContext;
    /**
     * The retained render events. They always fold to the latest document.
     */
    events: Array<RenderEvent>;
    /**
     * The final document, or the latest that a stopped run reached.
     */
    document?: AgentDocument;
    /**
     * The document's value.
     */
    result?: unknown;
    /**
     * What the route asked, in order. Absent when it asked nothing.
     */
    questions?: Array<AskedQuestion>;
    /**
     * Absent when the route did not use the state, and was given none.
     */
    state?: RunState;
    /**
     * Where the run departs from its project fixture.
     */
    differences?: Array<Difference>;
    retention?: Retention;
    trace?: Array<KernelEvent>;
    providers: Array<ProviderReport>;
    projection: Projection;
    /**
     * Absent when it printed nothing.
     */
    output?: ProcessOutput;
};

/**
 * The answer to an open question.
 */
export type InvocationAnswer = {
    questionId: string;
    answer: ScriptedAnswer;
};

/**
 * The event that a run was given.
 */
export type InvocationEvent = {
    event: string;
    host?: Host;
    canonical?: JsonObject;
    native?: JsonObject;
};

/**
 * The name of one run, for as long as this server process keeps it.
 */
export type InvocationId = string;

/**
 * What is known of an invocation from its start.
 */
export type InvocationIdentity = {
    id: InvocationId;
    routeId: RouteId;
    surface: Surface;
    epochId: EpochId;
    startedAt: Timestamp;
    /**
     * The fixture that gave the input.
     */
    fixtureId?: FixtureId;
    correlationId?: CorrelationId;
};

/**
 * Invocations, newest first.
 */
export type InvocationList = {
    invocations: Array<InvocationListing>;
};

/**
 * An invocation without its documents.
 */
export type InvocationListing = RunningInvocation | InvocationSummary;

/**
 * One message of an invocation's stream. Its `sequence` is its SSE id and the cursor to resume from.
 */
export type InvocationMessage = {
    type: 'render';
    sequence: Sequence;
    event: RenderEvent;
} | {
    type: 'trace';
    sequence: Sequence;
    event: KernelEvent;
} | {
    type: 'question';
    sequence: Sequence;
    /**
     * Absent once the question is over.
     */
    open?: OpenQuestion;
} | {
    type: 'truncated';
} | {
    type: 'final';
    invocation: Invocation;
};

/**
 * Which route to run, and with what.
 */
export type InvocationRequest = {
    routeId: RouteId;
    /**
     * Any JSON value, nested 64 deep at most. The default is the fixture's, then an event's default fixture, then `{}`.
     */
    input?: unknown;
    /**
     * Gives the input, the surface, the state and the answers, where the request does not.
     */
    fixtureId?: FixtureId;
    /**
     * Runs with a disposable state that starts as this, and leaves the stored one alone.
     */
    state?: unknown;
    answers?: ScriptedAnswers;
    can?: ClientAbilities;
    /**
     * Goes before the server's variables, and after a fixture's own. The invocation does not record it.
     */
    userConfig?: OptionValues;
    /**
     * The default follows the route's kind, and is never `unit-render`.
     */
    surface?: Surface;
    correlationId?: CorrelationId;
    /**
     * Run only if this is still the active epoch. Otherwise the answer is AB8239, and nothing runs.
     */
    epochId?: EpochId;
    /**
     * Run the last good build if the source does not build. Without this or `epochId`, the answer is AB8257.
     */
    lastGood?: boolean;
    /**
     * Where to run. The default is the dev server's workspace, and a project fixture has its own.
     */
    workspaceId?: WorkspaceId;
    /**
     * Answer 202 at once, instead of 200 at the end.
     */
    stream?: boolean;
    /**
     * With `stream`, a question that `answers` do not reach goes to the stream, and the run waits for `answerInvocation`.
     */
    waitsForAnswers?: boolean;
};

/**
 * An invocation in any state.
 */
export type InvocationResponse = {
    invocation: RunningInvocation | Invocation;
};

/**
 * An invocation that has ended. `status` says whether the run completed; only one that did has an `outcome`.
 */
export type InvocationSummary = InvocationIdentity & {
    status: 'succeeded' | 'failed' | 'cancelled';
    outcome?: Outcome;
    kind: 'tool' | 'resource' | 'prompt' | 'event-route' | 'cli' | 'script';
    source: RelativePath;
    sourceRevision: Sha256;
    manifestDigest: Sha256;
    completedAt: Timestamp;
    /**
     * The input that the route was given.
     */
    input: unknown;
    /**
     * The request's `state`. Like `answers` and `can`, it is absent where `fixtureId` gave it.
     */
    seed?: unknown;
    answers?: ScriptedAnswers;
    can?: ClientAbilities;
    /**
     * Absent when the run never began.
     */
    workspace?: Workspace;
    /**
     * Whether the run is as its project fixture expects. Absent unless it took all from one.
     */
    fixtureStatus?: 'passed' | 'failed';
    event?: InvocationEvent;
    diagnostics: Diagnostics;
    timings: Array<Timing>;
};

export type Invoke200 = {
    diagnostics: Diagnostics;
    invocation?: Invocation;
    /**
     * The invocation's document as text.
     */
    markdown?: string;
};

/**
 * A JSON value.
 */
export type JsonNode = {
    kind: 'json';
    /**
     * Any JSON value.
     */
    value: unknown;
};

/**
 * Any JSON object.
 */
export type JsonObject = {
    [key: string]: unknown;
};

/**
 * One step that the runtime inside a plugin took. It never holds a payload or an error's message.
 */
export type KernelEvent = {
    kind: 'execute.start' | 'handler.start' | 'handler.outcome' | 'providers.start' | 'providers.finish' | 'render.start' | 'render.finish' | 'failure';
    phase: 'execute' | 'handler' | 'providers' | 'render';
    at: Timestamp;
    sequence: Sequence;
    durationMs?: DurationMs;
    outcome?: 'continue' | 'deny' | 'render';
    count?: Count;
    error?: {
        name: string;
        code?: string;
    };
};

/**
 * A wrapper around routes.
 */
export type LayoutRoute = {
    id: RouteId;
    kind: 'layout';
    source: RelativePath;
};

/**
 * One thing that the plugin offers.
 */
export type Leaf = {
    /**
     * Unique, and the same across builds. For a route it is the route id.
     */
    key: string;
    kind: LeafKind;
    name: string;
    /**
     * The targets that get it.
     */
    hosts: Array<Target>;
    /**
     * For a plain plugin's document, what each host that loads it calls it.
     */
    hostNames?: TextMap;
    execution: 'invoke' | 'preview' | 'document';
    /**
     * Its path in the Workbench.
     */
    href: string;
    routeId?: RouteId;
    /**
     * The MCP server that it belongs to.
     */
    server?: string;
    source?: RelativePath;
    title?: string;
    description?: string;
    /**
     * JSON Schema of the input. A resource's input is its URI template's variables.
     */
    inputSchema?: JsonObject;
    /**
     * JSON Schema of the structured result.
     */
    resultSchema?: JsonObject;
    annotations?: ToolAnnotations;
    /**
     * A resource's URI or URI template, or an App's URI.
     */
    uri?: string;
    /**
     * For a tool, the `uri` of the App that shows its result.
     */
    appUri?: string;
    /**
     * For an App, the tools that name it.
     */
    tools?: Array<RouteId>;
    /**
     * An event's family, or a hook's event in its host's spelling.
     */
    event?: string;
    /**
     * For a hook that asks for the shared runtime, how each host runs it.
     */
    runtimes?: Array<{
        host: Host;
        runtime: HookRuntime;
        /**
         * The server that answers a shared hook.
         */
        server?: string;
        /**
         * Why it is not shared.
         */
        reason?: string;
    }>;
    dropped?: Array<Drop>;
    fixtures?: Array<FixtureListing>;
    /**
     * The surfaces that it can run through. The first is the default.
     */
    surfaces?: Array<Surface>;
};

/**
 * What a leaf is.
 */
export type LeafKind = 'server' | 'tool' | 'resource' | 'prompt' | 'app' | 'event' | 'hook' | 'cli' | 'script' | 'skill' | 'command' | 'agent' | 'workflow' | 'rule';

/**
 * What a model is given of a leaf. A tool has no `document`.
 */
export type LeafReading = {
    epochId: EpochId;
    offers: Array<HostOffer>;
    document?: EmittedDocument;
};

/**
 * The source file of a leaf.
 */
export type LeafSource = {
    epochId: EpochId;
    path: RelativePath;
    text: string;
    /**
     * Whether the text was cut, at 500,000 characters.
     */
    truncated: boolean;
};

export type ListHooks200 = {
    epochId: EpochId;
    hooks: Array<AgentHook>;
};

export type ListTargetServers200 = {
    epochId: EpochId;
    servers: Array<AgentServer>;
};

/**
 * The path of an image in the project.
 */
export type ListingImage = string;

/**
 * A remote server is `unasked` until the user asks for it.
 */
export type ListingState = 'unasked' | 'listing' | 'listed' | 'failed';

/**
 * A list of words or short phrases.
 */
export type ListingWords = Array<string>;

/**
 * What a real host says that it made of one plugin.
 */
export type Loaded = {
    /**
     * False when the host refused the whole plugin.
     */
    isInstalled: boolean;
    /**
     * Under the host's own names. A host may turn a command into a skill.
     */
    documents: Array<{
        kind: 'skill' | 'command' | 'agent';
        name: string;
    }>;
    hooks: Array<{
        event: string;
        matcher?: string;
        type: string;
        command?: string;
        timeoutSeconds?: number;
    }>;
    servers: Array<{
        name: string;
        /**
         * A server that is `late` connected only after the model was first asked.
         */
        status: 'connected' | 'late' | 'failed' | 'disabled';
        /**
         * In the host's words.
         */
        error?: string;
        tools: Array<string>;
    }>;
    /**
     * What the host complained of in its own words.
     */
    refusals: Array<string>;
};

/**
 * One line of the log stream. Only a gap has `type`.
 */
export type LogMessage = LogRecord | ReplayGap;

/**
 * One thing that a part of the framework reported, 64 KiB at most.
 */
export type LogRecord = {
    /**
     * Unlike `sequence`, it is never used again after a restart.
     */
    id: string;
    sequence: Sequence;
    occurredAt: Timestamp;
    producer: 'project' | 'build' | 'diagnostic' | 'mcp' | 'hook' | 'eval';
    kind: string;
    level: 'debug' | 'info' | 'warning' | 'error';
    summary: string;
    context: Correlation;
    details: JsonObject;
};

/**
 * The retained records after a cursor.
 */
export type LogReplay = {
    /**
     * The newest sequence, to follow from.
     */
    cursor: Count;
    records: Array<LogRecord>;
    gap?: ReplayGap;
};

/**
 * A replay of the log.
 */
export type LogReplayResponse = {
    replay: LogReplay;
};

/**
 * One line of the file in which an eval's sample gathers its receipts.
 */
export type LoggedReceipt = {
    receipt: HookReceipt;
    /**
     * The decision's outcome.
     */
    outcome?: 'continue' | 'allow' | 'ask' | 'deny';
};

/**
 * `agent-bundle.manifest.json`: every file of an artifact, and all that a tool needs to run it. Keys are sorted.
 */
export type Manifest = {
    manifestVersion: 1;
    /**
     * Present when the files are a plain plugin's own.
     */
    origin?: 'native';
    /**
     * A plain plugin's installed packages. They are not among `files`; each is a link to the author's folder.
     */
    linkedFolders?: Array<RelativePath>;
    application: {
        id: string;
        name: string;
        version: string;
        description?: string;
    };
    runtime: {
        /**
         * The range of Node versions that the emitted code runs on.
         */
        node: string;
        systems?: Systems;
    };
    /**
     * Every file but the manifest itself, in order of path.
     */
    files: Array<ArtifactFile>;
    projections: Array<HostProjection>;
    routes: {
        digest: Sha256;
        servers: Array<ServerRoutes>;
        events: Array<EventRoute>;
        cli: Array<CliRoute>;
        scripts: Array<ScriptRoute>;
        providers: Array<ProviderRoute>;
        layouts: Array<LayoutRoute>;
        state?: StateRoute;
    };
    documents: Array<PluginDocument>;
    executables: {
        mcpServers: Array<McpExecutable>;
        hooks: Array<HookExecutable>;
        nativeHooks?: Array<NativeHook>;
        bins: Array<BinExecutable>;
        scripts: Array<ScriptExecutable>;
    };
    userConfig?: UserOptions;
    apps?: Array<CompiledApp>;
    web?: WebExposure;
    drops: Array<Drop>;
    distribution?: Distribution;
    compiler: {
        producer: {
            name: string;
            version: string;
        };
        project: {
            revision: Sha256;
            configDigest: Sha256;
        };
        provenance: Array<Provenance>;
    };
};

/**
 * A manifest and its epoch.
 */
export type ManifestResponse = {
    epochId: EpochId;
    manifest: Manifest;
};

/**
 * One entry of a marketplace. It has either `folder` or `remote`, unless its source names nothing.
 */
export type MarketplacePlugin = {
    name: string;
    description?: string;
    /**
     * The hosts whose marketplace file lists it.
     */
    hosts: Array<Target>;
    /**
     * Where it is, from the marketplace's folder.
     */
    folder?: string;
    /**
     * The repository, URL or package that it comes from.
     */
    remote?: string;
    /**
     * Whether `validate` checked it.
     */
    checked?: boolean;
};

/**
 * Whether anything still waited. False when it had ended first, or never was.
 */
export type McpAcceptance = {
    accepted: boolean;
};

/**
 * The answer to a question. With `accept`, `content` must fit the requested schema (AB8114).
 */
export type McpAnswer = {
    questionId: string;
    action: 'accept' | 'decline' | 'cancel';
    content?: JsonObject;
};

/**
 * The operation to cancel.
 */
export type McpCancel = {
    requestId: McpRequestId;
};

/**
 * Every page of the four lists, with each item as the server gave it.
 */
export type McpCatalog = {
    tools: Array<JsonObject>;
    resources: Array<JsonObject>;
    resourceTemplates: Array<JsonObject>;
    prompts: Array<JsonObject>;
};

export type McpChangeEntry = McpStamp & McpChangeEvent;

/**
 * The session, after its connection, questions, subscriptions or log level changed.
 */
export type McpChangeEvent = {
    kind: 'session';
    session: McpSession;
};

/**
 * Asks for values that complete an argument of a prompt or a resource template.
 */
export type McpCompletion = {
    operation: 'completion/complete';
    ref: {
        type: 'ref/prompt';
        name: string;
    } | {
        type: 'ref/resource';
        uri: string;
    };
    argument: {
        name: string;
        value: string;
    };
    context?: {
        arguments?: {
            [key: string]: string;
        };
    };
    requestId?: McpRequestId;
    correlationId?: CorrelationId;
};

/**
 * Handwritten and external MCP servers, and settings for generated ones.
 */
export type McpConfig = {
    servers?: {
        [key: string]: McpServerConfig;
    };
};

/**
 * A session's launch config.
 */
export type McpConfigResponse = {
    config: McpLaunchConfig;
};

/**
 * The link to the server, and what the server said of itself.
 */
export type McpConnection = {
    /**
     * After `ended` the server is gone, and a restart brings it back. `closed` is for good.
     */
    state: 'connecting' | 'open' | 'ended' | 'closed';
    transport: McpTransport;
    protocolVersion?: string;
    serverInfo?: JsonObject;
    capabilities?: JsonObject;
    instructions?: string;
    /**
     * Why it ended or closed.
     */
    reason?: string;
};

/**
 * A session's connection.
 */
export type McpConnectionResponse = {
    connection: McpConnection;
};

/**
 * How one MCP server is reached. It has either `launch` or `remote`. A plain plugin has a name twice where its hosts are told different things.
 */
export type McpExecutable = {
    name: string;
    hosts: Array<Target>;
    /**
     * Absent for a generated server.
     */
    source?: RelativePath;
    launch?: McpLaunch;
    remote?: McpRemote;
    /**
     * By key, what each `${user_config.*}` that it names is until the user sets it.
     */
    optionDefaults?: {
        [key: string]: string;
    };
    /**
     * The only tools that its hosts load.
     */
    onlyTools?: Array<string>;
    /**
     * Tools that its hosts do not load.
     */
    exceptTools?: Array<string>;
    /**
     * Its hosts wait for it before the first request.
     */
    awaited?: true;
    /**
     * Its hosts put its tools' definitions in every request.
     */
    alwaysLoad?: true;
    /**
     * Its hosts read it by the rules of the portable format.
     */
    portable?: true;
    /**
     * Its text is a plain plugin's own, so each host's rules for variables and `cwd` apply.
     */
    asWritten?: true;
};

export type McpFrameEntry = McpStamp & McpFrameEvent;

export type McpFrameEvent = {
    kind: 'frame';
    direction: 'sent' | 'received';
    message: JsonObject;
    /**
     * The size of a frame over 256 KiB, of which `message` keeps only the id and method.
     */
    omittedBytes?: number;
};

/**
 * A stdio server: either `entry` or `command`. Its text may hold `${PLUGIN_ROOT}`, `${NAME}` and `${NAME:-default}`.
 */
export type McpLaunch = {
    /**
     * A module for Node to run.
     */
    entry?: RelativePath;
    /**
     * Any other program.
     */
    command?: string;
    /**
     * The module that a generated server hands each request to.
     */
    worker?: RelativePath;
    args: Array<string>;
    env: TextMap;
    /**
     * Where it runs, from the plugin's folder.
     */
    cwd?: string;
    /**
     * Variables to pass on, for a host that passes on few by itself.
     */
    forwarded?: Array<string>;
    /**
     * The options whose variables its text names.
     */
    userConfig?: UserOptions;
    /**
     * A module that applies all of this, for a host that cannot.
     */
    launcher?: RelativePath;
};

/**
 * How another client can reach the same server. No value comes from the dev server's environment.
 */
export type McpLaunchConfig = {
    transport: McpTransport;
    command?: string;
    args?: Array<string>;
    cwd?: string;
    env?: {
        [key: string]: string;
    };
    url?: string;
    /**
     * What was left out or masked, such as `env.API_KEY` or `headers.Authorization`.
     */
    omitted: Array<string>;
};

/**
 * Sets the least severe level that the server logs.
 */
export type McpLevelChange = {
    operation: 'logging/setLevel';
    level: McpLogLevel;
    requestId?: McpRequestId;
    correlationId?: CorrelationId;
};

/**
 * One page of a list.
 */
export type McpListPage = {
    operation: 'tools/list' | 'resources/list' | 'resources/templates/list' | 'prompts/list' | 'tasks/list';
    cursor?: string;
    requestId?: McpRequestId;
    correlationId?: CorrelationId;
};

/**
 * The severity of a server's log message.
 */
export type McpLogLevel = 'debug' | 'info' | 'notice' | 'warning' | 'error' | 'critical' | 'alert' | 'emergency';

export type McpLoggingEntry = McpStamp & McpLoggingEvent;

export type McpLoggingEvent = {
    kind: 'logging';
    level: string;
    logger?: string;
    /**
     * Any JSON value.
     */
    data: unknown;
};

/**
 * One request to the server.
 */
export type McpOperation = McpPing | McpListPage | McpResourceRequest | McpPromptRequest | McpToolCall | McpCompletion | McpLevelChange | McpTaskRequest;

export type McpOperationEntry = McpStamp & McpOperationEvent;

export type McpOperationEvent = {
    kind: 'operation';
    requestId: McpRequestId;
    operation: string;
    subject?: string;
    status: 'running' | 'succeeded' | 'failed' | 'cancelled';
    durationMs?: DurationMs;
};

/**
 * The server's answer, which has either `result` or `error`.
 */
export type McpOperationResponse = {
    requestId: McpRequestId;
    durationMs: DurationMs;
    result?: JsonObject;
    /**
     * The JSON-RPC error.
     */
    error?: JsonObject;
    /**
     * The task that a call began.
     */
    task?: JsonObject;
};

export type McpOutputEntry = McpStamp & McpOutputEvent;

/**
 * `stdout` is a line that was no JSON-RPC message.
 */
export type McpOutputEvent = {
    kind: 'stderr' | 'stdout';
    text: string;
};

/**
 * `initialize` gives the handshake's result again, and sends nothing.
 */
export type McpPing = {
    operation: 'initialize' | 'ping';
    requestId?: McpRequestId;
    correlationId?: CorrelationId;
};

export type McpProgressEntry = McpStamp & McpProgressEvent;

export type McpProgressEvent = {
    kind: 'progress';
    requestId: McpRequestId;
    progress: number;
    total?: number;
    message?: string;
};

/**
 * Gets a prompt.
 */
export type McpPromptRequest = {
    operation: 'prompts/get';
    name: string;
    arguments?: {
        [key: string]: string;
    };
    requestId?: McpRequestId;
    correlationId?: CorrelationId;
};

/**
 * An elicitation or a sampling request that waits for `answerMcpQuestion`.
 */
export type McpQuestion = {
    id: string;
    askedAt: Timestamp;
    mode: 'form' | 'url' | 'sampling';
    message: string;
    requestedSchema?: JsonObject;
    /**
     * The server's text, unchecked. Nothing opens it.
     */
    url?: string;
    /**
     * The parameters of a sampling request. Its form has one field, the model's `text`.
     */
    sampling?: JsonObject;
    /**
     * The operation that waits, where that is known.
     */
    requestId?: McpRequestId;
};

/**
 * A server that is reached over HTTP. Its text may hold `${NAME}` and `${NAME:-default}`.
 */
export type McpRemote = {
    transport: 'streamable-http' | 'sse' | 'websocket';
    url: string;
    headers: TextMap;
    /**
     * Headers that are filled in from the environment, even by a host that expands nothing else.
     */
    variableHeaders?: TextMap;
};

/**
 * The caller's name for one operation, by which it can be cancelled. It is not the JSON-RPC id.
 */
export type McpRequestId = string;

/**
 * Reads a resource, or starts or stops its updates.
 */
export type McpResourceRequest = {
    operation: 'resources/read' | 'resources/subscribe' | 'resources/unsubscribe';
    uri: string;
    requestId?: McpRequestId;
    correlationId?: CorrelationId;
};

/**
 * What to change at a restart.
 */
export type McpRestart = {
    revision?: McpRevision;
};

/**
 * The protocol revision to ask for. `auto` opens as hosts do, with the newest that the server has.
 */
export type McpRevision = 'auto' | '2026-07-28' | '2025-11-25' | '2025-06-18' | '2025-03-26' | '2024-11-05';

/**
 * A tool, resource or prompt.
 */
export type McpRoute = {
    id: RouteId;
    kind: 'tool' | 'resource' | 'prompt';
    name: string;
    source: RelativePath;
    title?: string;
    description?: string;
    inputSchema?: JsonObject;
    resultSchema?: JsonObject;
    annotations?: ToolAnnotations;
    uri?: string;
    mimeType?: string;
    /**
     * The App that shows a tool's result: its `_meta.ui.resourceUri`.
     */
    appUri?: string;
    exitCode?: 'result';
    execution?: ToolExecution;
    /**
     * The route's own time limit.
     */
    maxElapsedMs?: number;
    /**
     * A listed tool's `_meta`.
     */
    meta?: JsonObject;
    /**
     * For a listed tool, the hosts of its server that do not load it.
     */
    dropped?: Array<Drop>;
};

/**
 * An operation that has not ended.
 */
export type McpRunningOperation = {
    requestId: McpRequestId;
    operation: string;
    /**
     * The tool, prompt, URI or task.
     */
    subject?: string;
    startedAt: Timestamp;
};

/**
 * A server that a session can be opened on.
 */
export type McpServerChoice = {
    name: string;
    transport: McpTransport;
    targets: Array<Target>;
};

/**
 * One server. Without `entry`, `command` or `url` it is the one that `src/mcp` has by that name.
 */
export type McpServerConfig = {
    /**
     * The source file of a handwritten stdio server.
     */
    entry?: string;
    /**
     * The program of an external stdio server.
     */
    command?: string;
    args?: Array<string>;
    /**
     * Where `command` runs, from the built plugin's folder.
     */
    cwd?: string;
    /**
     * The address of a remote server.
     */
    url?: string;
    headers?: TextMap;
    /**
     * The default is `streamable-http` with `url`, and `stdio` without. `http` means `streamable-http`.
     */
    transport?: 'stdio' | 'streamable-http' | 'http' | 'sse';
    env?: TextMap;
    /**
     * Settings for the server's Apps, by name.
     */
    apps?: {
        [key: string]: AppConfig;
    };
    /**
     * The default is every target of the plugin.
     */
    targets?: Array<Target>;
};

/**
 * One connection to one server of one epoch.
 */
export type McpSession = {
    id: McpSessionId;
    binding: McpSessionBinding;
    connection: McpConnection;
    revision: McpRevision;
    timeoutMs: number;
    createdAt: Timestamp;
    running: Array<McpRunningOperation>;
    questions: Array<McpQuestion>;
    /**
     * The subscribed resource URIs.
     */
    subscriptions: Array<string>;
    logLevel?: McpLogLevel;
};

/**
 * What a session is pinned to for as long as it lasts.
 */
export type McpSessionBinding = {
    epochId: EpochId;
    target: Target;
    serverName: string;
};

/**
 * One numbered event of a session. Unlike Trace, it holds payloads.
 */
export type McpSessionEntry = McpFrameEntry | McpOutputEntry | McpProgressEntry | McpLoggingEntry | McpOperationEntry | McpChangeEntry;

/**
 * Something that happened in a session.
 */
export type McpSessionEvent = McpFrameEvent | McpOutputEvent | McpProgressEvent | McpLoggingEvent | McpOperationEvent | McpChangeEvent;

/**
 * The name of one Protocol session.
 */
export type McpSessionId = string;

/**
 * The open sessions, newest first, and the servers of the active epoch.
 */
export type McpSessionList = {
    sessions: Array<McpSession>;
    epochId?: EpochId;
    servers: Array<McpServerChoice>;
};

/**
 * One line of a session's stream. An entry has `kind`; a gap and the end have `type`.
 */
export type McpSessionMessage = McpSessionEntry | ReplayGap | {
    type: 'end';
};

/**
 * A session's retained entries after a cursor.
 */
export type McpSessionReplay = {
    entries: Array<McpSessionEntry>;
    latestSequence: Count;
    gap?: ReplayGap;
};

/**
 * Which server to open, and how.
 */
export type McpSessionRequest = {
    /**
     * The default is the active epoch.
     */
    epochId?: EpochId;
    /**
     * The default is the server's first.
     */
    target?: Target;
    serverName: string;
    revision?: McpRevision;
    /**
     * Whether the server may ask the model, for which the caller then answers. The default is false.
     */
    offersSampling?: boolean;
    /**
     * How long the server may be silent about a request. The default is 30 s.
     */
    timeoutMs?: number;
};

/**
 * One session.
 */
export type McpSessionResponse = {
    session: McpSession;
};

/**
 * An entry's place in its session.
 */
export type McpStamp = {
    sequence: Sequence;
    occurredAt: Timestamp;
};

/**
 * The route's compiled MCP server.
 */
export type McpSurface = {
    kind: 'mcp';
};

/**
 * `tasks/result` waits for the task to end, and raises its questions meanwhile.
 */
export type McpTaskRequest = {
    operation: 'tasks/get' | 'tasks/result' | 'tasks/cancel';
    taskId: string;
    requestId?: McpRequestId;
    correlationId?: CorrelationId;
};

/**
 * Calls a tool.
 */
export type McpToolCall = {
    operation: 'tools/call';
    name: string;
    arguments?: JsonObject;
    /**
     * Asks for a task in place of the result. Either revision's task is then at `task` in the response.
     */
    task?: {
        ttl?: number;
    };
    requestId?: McpRequestId;
    correlationId?: CorrelationId;
};

/**
 * How a server is reached.
 */
export type McpTransport = 'stdio' | 'streamable-http' | 'sse' | 'websocket';

/**
 * An image or a sound.
 */
export type MediaNode = {
    kind: 'image' | 'audio';
    /**
     * The bytes in base64.
     */
    data: string;
    mimeType: string;
};

/**
 * The one right change to a file, which `validate --fix` makes. It has `edit` or `change`.
 */
export type Mend = {
    /**
     * The file, relative to the project root.
     */
    path: string;
    /**
     * Replaces `from`, which starts at this place, with `to`.
     */
    edit?: {
        line: number;
        column: number;
        from: string;
        to: string;
    };
    change?: 'drop-bom' | 'use-lf' | 'make-executable';
};

export type MergeEvalRuns200 = {
    runs: Array<EvalRunDetail>;
    /**
     * Whether any ran the source as it is now.
     */
    measuresCurrent: boolean;
};

/**
 * What one host gives its model of a tool's result, without the host's own labels.
 */
export type ModelResult = {
    host: Host;
    /**
     * What is no text is only named, as `[image]` or `[a file]`, and `[…]` marks a cut.
     */
    text: string;
    /**
     * What the host leaves out, a sentence each.
     */
    losses: Array<string>;
    /**
     * When the text would differ, and what is not checked.
     */
    notes?: Array<string>;
};

/**
 * One handler of a plain plugin, as one host reads it. Hosts that read the same handler share its `routeId`.
 */
export type NativeHook = {
    routeId: RouteId;
    host: Host;
    /**
     * The event as the file spells it.
     */
    nativeEvent: string;
    /**
     * `command`, or a type that cannot be run here, such as `prompt`.
     */
    type: string;
    /**
     * What the host gives to a shell.
     */
    command?: string;
    /**
     * With these, the host starts `command` without a shell.
     */
    args?: Array<string>;
    matcher?: string;
    /**
     * Absent when the host's default holds.
     */
    timeoutSeconds?: number;
    /**
     * The handler's `if`: a permission rule that the call must meet.
     */
    condition?: string;
    /**
     * The host does not wait for the handler.
     */
    background?: boolean;
    /**
     * The host blocks when the handler fails.
     */
    failClosed?: boolean;
    /**
     * The shell that the handler asks for.
     */
    shell?: string;
    /**
     * What a model is asked.
     */
    prompt?: string;
    /**
     * The tokens of context above which the host cuts. 0 means no cut.
     */
    contextLimit?: number;
    /**
     * Present when the host does not load the handler, which then never fires.
     */
    whyNotLoaded?: string;
    /**
     * The handler's keys that have no effect on a run for this host.
     */
    unapplied?: Array<string>;
    source: RelativePath;
    /**
     * A JSON Pointer to the handler in `source`.
     */
    pointer: string;
};

/**
 * Something that a plugin takes from the machine that it runs on.
 */
export type Need = {
    kind: 'option' | 'variable' | 'program';
    /**
     * The variable or the program.
     */
    name: string;
    description: string;
    required: boolean;
    /**
     * Whether it is set or on PATH where `doctor` ran.
     */
    found?: boolean;
};

/**
 * How a host's first request with a plugin differs from one without it.
 */
export type ObservedContext = {
    /**
     * What the plugin adds.
     */
    context: Array<ContextText>;
    /**
     * The host's own text that is no longer sent.
     */
    displaced: Array<ContextText>;
};

/**
 * What the host does when the hook fails. The default is `deny` for `tool/before`, and else `continue`.
 */
export type OnError = 'deny' | 'continue';

/**
 * A name that a host or a wrapper made. It has no room for a path or a sentence.
 */
export type OpaqueId = string;

/**
 * The question that an invocation waits on.
 */
export type OpenQuestion = {
    id: string;
    question: AskedQuestion;
};

/**
 * One thing that the user of a plugin sets.
 */
export type OptionConfig = {
    type: 'string' | 'number' | 'boolean';
    /**
     * A name for people. The default is its key.
     */
    title?: string;
    /**
     * What it is for, and where to get it.
     */
    description: string;
    /**
     * Whether reading it fails while it is not set.
     */
    required?: boolean;
    /**
     * Whether it is a secret.
     */
    sensitive?: boolean;
    default?: OptionValue;
    /**
     * The only values that a string may have.
     */
    options?: Array<string>;
    min?: number;
    max?: number;
};

/**
 * What an option is set to.
 */
export type OptionValue = string | number | boolean;

/**
 * Values for the plugin's `userConfig`, by key. Give a secret a made-up one.
 */
export type OptionValues = {
    [key: string]: OptionValue;
};

/**
 * What a completed run meant, as its surface judges it.
 */
export type Outcome = {
    kind: 'success';
} | {
    kind: 'represented-error';
    summary: string;
} | {
    kind: 'process-exit';
    exitCode: number;
};

/**
 * What a completed run meant.
 */
export type OutcomeKind = 'success' | 'represented-error' | 'process-exit';

/**
 * Who made a plugin.
 */
export type PluginAuthor = {
    name: string;
    email?: string;
    url?: WebAddress;
};

/**
 * One of the marketplace's plugins.
 */
export type PluginChoice = string;

/**
 * A Markdown file that hosts read, or a workflow's script.
 */
export type PluginDocument = {
    kind: 'skill' | 'command' | 'agent' | 'workflow' | 'rule';
    name: string;
    /**
     * By host, what that host calls it, such as `kit:review`. Only a plain plugin's documents have these.
     */
    hostNames?: TextMap;
    /**
     * By host, the folder or file that it was found from, where that is not the standard folder.
     */
    hostPlaces?: TextMap;
    description?: string;
    path: RelativePath;
    source: RelativePath;
    hosts: Array<Target>;
};

/**
 * Lower-case words and digits joined by hyphens, which every host accepts.
 */
export type PluginName = string;

/**
 * What porting a plain plugin to another host adds to it.
 */
export type Port = {
    name: string;
    from: Host;
    to: Host;
    files: Array<PortedFile>;
    /**
     * With an error among them, nothing is written.
     */
    diagnostics: Diagnostics;
    /**
     * Stands for these files and findings.
     */
    digest: string;
    written: boolean;
};

/**
 * A file that the other host needs.
 */
export type PortedFile = {
    /**
     * From the plugin's folder. A marketplace's file may be above it.
     */
    path: string;
    /**
     * Only a `new` one is written. One that is `kept` is there with other content.
     */
    state: 'new' | 'same' | 'kept';
    /**
     * For a new one.
     */
    diff?: string;
};

/**
 * What the route's process printed, 64 KiB of each stream at most.
 */
export type ProcessOutput = {
    stdout: string;
    stderr: string;
    truncated?: boolean;
};

/**
 * How far some work has come.
 */
export type Progress = {
    completed: number;
    total?: number;
    message?: string;
};

/**
 * A call of `progress.report()`.
 */
export type ProgressEvent = Progress & {
    type: 'progress';
    sequence: Sequence;
};

/**
 * Progress shown in place, usually as a Suspense fallback.
 */
export type ProgressNode = Progress & {
    kind: 'progress';
};

/**
 * Something that happened to the project.
 */
export type ProjectEvent = SourceChangedEvent | InvalidationEvent | BuildEvent | SourceStatusEvent | ArtifactAvailableEvent | ArtifactStatusEvent | RouteInvocationEvent | FixturesChangedEvent | CheckFinishedEvent | ContractStatusEvent | HostSyncEvent | ServerListingEvent | ProxyFaultsEvent | RouteFaultsEvent;

/**
 * What every project event carries.
 */
export type ProjectEventBase = {
    sequence: Sequence;
    occurredAt: Timestamp;
    epochId?: EpochId;
};

/**
 * One message of the project event stream.
 */
export type ProjectEventMessage = ProjectEvent | ReplayGap;

/**
 * The whole state of the project.
 */
export type ProjectStatus = {
    /**
     * The plugin's name, or its folder's until a build has succeeded.
     */
    name: string;
    source: SourceStatus;
    build: BuildStatus;
    artifact: ArtifactStatus;
};

/**
 * The result in the format of the surface.
 */
export type Projection = {
    /**
     * The JSON-RPC result that the MCP server sends, or `{error}` where it sends an error.
     */
    mcp?: JsonObject;
    /**
     * For a tool, and each host in which that has been observed.
     */
    model?: Array<ModelResult>;
    cli?: CliProjection;
    hosts?: Array<HostAnswer>;
};

/**
 * What `definePrompt` is given, with its schema as JSON Schema.
 */
export type PromptConfig = {
    title?: string;
    description?: string;
    inputSchema?: JsonObject;
    render?: RenderOptions;
    complete?: Completers;
};

/**
 * The project files that one emitted file derives from.
 */
export type Provenance = {
    path: RelativePath;
    sourceInputs: Array<RelativePath>;
};

/**
 * A provider that the run asked for, or, when the run reported nothing, one that it might have.
 */
export type ProviderReport = {
    id: string;
    name: string;
    status: 'mounted' | 'failed' | 'unobserved';
    durationMs?: DurationMs;
    message?: string;
};

/**
 * A value that routes load on demand.
 */
export type ProviderRoute = {
    id: RouteId;
    kind: 'provider';
    /**
     * What `provider()` is given.
     */
    name: string;
    source: RelativePath;
};

/**
 * A fault of a server that a host is connected to began or ended, so read the application again.
 */
export type ProxyFaultsEvent = ProjectEventBase & {
    type: 'proxy.faults';
    payload: {
        server: string;
    };
};

/**
 * A request to build now.
 */
export type RebuildRequest = {
    /**
     * The files that changed, for the record. The build looks at every input whatever this says.
     */
    paths?: Array<RelativePath>;
};

/**
 * The owner-only `.agent-bundle/hook-receipts.json`, which stands while the server runs.
 */
export type ReceiptEndpoint = {
    version: 1;
    /**
     * The server's origin.
     */
    url: string;
    /**
     * It opens `postReceipt` alone.
     */
    token: string;
    /**
     * The folder for captured envelopes, unless capture is off.
     */
    spool?: string;
    /**
     * The folder in which a hook leaves word that it has started.
     */
    running?: string;
};

/**
 * The body of every response that is not a success.
 */
export type Refusal = {
    diagnostic: Diagnostic;
};

/**
 * What `agent-bundle rehearse` found.
 */
export type Rehearsal = {
    /**
     * Whether every host ran with no error and no failed scenario.
     */
    passed: boolean;
    /**
     * Without those that could not be started.
     */
    hosts: Array<HostRehearsal & {
        scenarios: Array<ScenarioResult>;
    }>;
    /**
     * All but those of a scenario's result.
     */
    diagnostics: Diagnostics;
};

/**
 * A relative path with forward slashes and no empty, `.` or `..` segment.
 */
export type RelativePath = string;

/**
 * A boundary rejected, or, without `boundaryId`, the root did.
 */
export type RenderErrorEvent = {
    type: 'error';
    sequence: Sequence;
    boundaryId?: string;
    error: {
        code: string;
        message: string;
    };
};

/**
 * One step of a render.
 */
export type RenderEvent = SnapshotEvent | ReplaceEvent | ProgressEvent | RenderErrorEvent;

/**
 * Limits that a route sets for itself.
 */
export type RenderOptions = {
    maxElapsedMs?: number;
};

/**
 * The whole document, after one Suspense boundary has settled.
 */
export type ReplaceEvent = {
    type: 'replace';
    sequence: Sequence;
    boundaryId: string;
    document: AgentDocument;
};

/**
 * Stands where messages were lost, because the reader was slower than the retention window.
 */
export type ReplayGap = {
    type: 'replay.gap';
    requestedAfterSequence: Count;
    earliestAvailableSequence: Sequence;
    latestDroppedSequence: Sequence;
};

/**
 * Which epoch to run a captured event on, and whether to wait for it.
 */
export type ReplayRequest = {
    /**
     * The epoch that the host ran, which is the default, or the active one.
     */
    epoch?: 'captured' | 'newest';
    /**
     * Answer with 202 at once, as `createInvocation` does.
     */
    stream?: boolean;
};

/**
 * What a handler could know about its request.
 */
export type RequestContext = {
    invocation: JsonObject;
    host: ContextAxis;
    session: ContextAxis;
    workspace: ContextAxis;
    plugin: ContextAxis;
    lineage: ContextAxis;
    terminal: ContextAxis;
};

/**
 * What `defineResource` is given.
 */
export type ResourceConfig = {
    uri: string;
    mimeType?: string;
    complete?: Completers;
    title?: string;
    description?: string;
    render?: RenderOptions;
};

/**
 * A link to an MCP resource, or with `text` or `blob` the resource itself.
 */
export type ResourceNode = {
    kind: 'resource';
    name: string;
    uri: string;
    mimeType?: string;
    text?: string;
    /**
     * The bytes in base64.
     */
    blob?: string;
};

/**
 * A group of nodes.
 */
export type ResultNode = {
    kind: 'result';
    children: Array<DocumentNode>;
    metadata?: JsonObject;
};

/**
 * Present when render events were evicted from the window of 256 events and 2 MiB.
 */
export type Retention = {
    producedEvents: Count;
    evictedEvents: Count;
    evictedBytes: Count;
    retainedBytes: Count;
};

/**
 * A project, a plain plugin or a marketplace.
 */
export type Root = string;

/**
 * A route failed on the active epoch, or ran well after failing, so read the application again.
 */
export type RouteFaultsEvent = ProjectEventBase & {
    type: 'route.faults';
    payload: {
        routeId: string;
    };
};

/**
 * The name of one operation: its kind, a colon, and its path.
 */
export type RouteId = string;

/**
 * An invocation began or ended. Narrow on `status` before reading completion fields.
 */
export type RouteInvocationEvent = ProjectEventBase & {
    type: 'route.invocation';
    payload: {
        invocation: InvocationListing;
    };
};

/**
 * Closes the question that is its parent.
 */
export type RunAnswer = RunEventBase & {
    type: 'answer';
    /**
     * Absent when the host withdrew the question.
     */
    reply?: RunReply;
};

/**
 * The end of a turn, after which the agent waits for a prompt, or of the run, which is its last event.
 */
export type RunEnd = RunEventBase & {
    type: 'end';
    of: 'turn' | 'run';
    status: 'completed' | 'failed' | 'cancelled';
    /**
     * Why it did not complete.
     */
    reason?: string;
    exitCode?: number;
    session?: RunSession;
};

/**
 * One thing that happened in an agent's run.
 */
export type RunEvent = RunMessage | RunToolCall | RunToolResult | RunHook | RunPlan | RunQuestion | RunAnswer | RunUsage | RunEnd;

/**
 * What every event of a run carries.
 */
export type RunEventBase = {
    id: RunEventId;
    /**
     * The earlier event that it belongs to. A tool call has its hooks, questions, result and subagent, and a question its answer.
     */
    parent?: RunEventId;
    time: Timestamp;
};

/**
 * An event's place in its run, from 1.
 */
export type RunEventId = number;

/**
 * One run of one hook, as the host tells it.
 */
export type RunHook = RunEventBase & {
    type: 'hook';
    /**
     * As a hook file names it, such as `PreToolUse`.
     */
    event: string;
    /**
     * The host's own word, such as `success` or `blocked`.
     */
    status: string;
    /**
     * Whether that word is any other than the one for success.
     */
    isError?: boolean;
    /**
     * What the hook or the host said.
     */
    text: string;
    /**
     * The call that it ran for, where that is certain.
     */
    callId?: string;
    exitCode?: number;
    durationMs?: DurationMs;
    /**
     * The file that declares it.
     */
    source?: string;
};

/**
 * A whole message. `system` is what the host added or said, or what a process printed.
 */
export type RunMessage = RunEventBase & {
    type: 'message';
    role: 'user' | 'assistant' | 'system';
    text: string;
    /**
     * The stream that it was printed on, such as `stderr`.
     */
    name?: string;
    /**
     * The skill that it loads, as the host names it.
     */
    skill?: string;
    isError?: boolean;
};

/**
 * The agent's whole plan, after a change to it.
 */
export type RunPlan = RunEventBase & {
    type: 'plan';
    steps: Array<{
        text: string;
        status: 'pending' | 'in_progress' | 'completed';
    }>;
};

/**
 * The run waits for an answer.
 */
export type RunQuestion = RunEventBase & {
    type: 'question';
    /**
     * `permission`: may a call run? `choice`: the model asks. `form`: an MCP server asks.
     */
    kind: 'permission' | 'choice' | 'form';
    text: string;
    callId?: string;
    choices?: Array<{
        text: string;
        options: Array<string>;
    }>;
    /**
     * Of a form's content.
     */
    schema?: JsonObject;
};

/**
 * What is said to a question.
 */
export type RunReply = {
    /**
     * False refuses the call, or declines to answer.
     */
    allow: boolean;
    /**
     * Why not, for a host that tells the model.
     */
    reason?: string;
    /**
     * For each of the question's `choices`, the options or other words that were chosen.
     */
    chosen?: Array<Array<string>>;
    /**
     * A filled form.
     */
    content?: JsonObject;
    /**
     * Without `allow`, a form was closed and not declined.
     */
    isDismissed?: boolean;
};

/**
 * What the host has said of itself.
 */
export type RunSession = {
    /**
     * What a later run resumes.
     */
    id?: string;
    model?: string;
    hostVersion?: string;
};

/**
 * The state as a run first saw it, and as it last did.
 */
export type RunState = {
    before: StateAtRevision;
    after: StateAtRevision;
    /**
     * Whether it was a disposable state of the run's own.
     */
    isSeeded?: boolean;
};

/**
 * The model asks for a tool.
 */
export type RunToolCall = RunEventBase & {
    type: 'tool-call';
    /**
     * The model's id for the call, or the host's for one that a script made.
     */
    callId: string;
    /**
     * A shell command is `Bash` in every host.
     */
    name: string;
    input: JsonObject;
};

/**
 * How a call ended.
 */
export type RunToolResult = RunEventBase & {
    type: 'tool-result';
    callId: string;
    /**
     * `refused`: the tool did not run, because of a hook, a rule, an answer or a bad call.
     */
    status: 'completed' | 'failed' | 'refused';
    text: string;
    /**
     * The server that answered, as the host names it, and the tool, as the server does.
     */
    mcp?: {
        server: string;
        tool: string;
    };
};

/**
 * What was spent since the last such event, so that a run's are added up.
 */
export type RunUsage = RunEventBase & {
    type: 'usage';
    /**
     * Cached ones included.
     */
    inputTokens?: Count;
    cachedInputTokens?: Count;
    outputTokens?: Count;
    /**
     * Absent where the host knows no price.
     */
    costUsd?: number;
};

/**
 * `.agent-bundle/running-hooks/<executionId>.json`, which stands from a hook's start until its receipt.
 */
export type RunningHook = {
    pid: number;
    receipt: HookReceipt;
};

/**
 * An invocation that is running or queued.
 */
export type RunningInvocation = InvocationIdentity & {
    status: 'running';
};

/**
 * An invocation that has not ended.
 */
export type RunningInvocationResponse = {
    invocation: RunningInvocation;
};

/**
 * An invocation to keep as a fixture, or an input.
 */
export type SaveFixtureRequest = {
    name: FixtureName;
    invocationId: InvocationId;
    /**
     * The default is all that the invocation gave.
     */
    expect?: Expectation;
    /**
     * The default is `project` for a run in the project's folder, unless of a destructive tool.
     */
    workspace?: FixtureWorkspace;
    /**
     * Replace a fixture of the same name.
     */
    overwrite?: boolean;
} | {
    name: FixtureName;
    routeId: RouteId;
    /**
     * Any JSON value, nested 64 deep at most.
     */
    input: unknown;
    surface?: Surface;
    expect?: Expectation;
    /**
     * Replace a fixture of the same name.
     */
    overwrite?: boolean;
};

/**
 * `fixtures/scenarios/<name>.yaml`.
 */
export type Scenario = {
    /**
     * The format's version. The default is 1.
     */
    version?: 1;
    description?: string;
    hosts?: ScenarioHosts;
    files?: FixtureFiles;
    userConfig?: OptionValues;
    steps: Array<ScenarioStep>;
    /**
     * Claims about the whole conversation.
     */
    expect?: ScenarioExpectation;
};

/**
 * What is expected of one host.
 */
export type ScenarioClaims = {
    /**
     * Only for a step. The default is `ran`.
     */
    outcome?: ScenarioOutcome;
    /**
     * The host sent this to the model.
     */
    seen?: ScenarioTexts;
    /**
     * The host did not send this to the model.
     */
    notSeen?: ScenarioTexts;
    file?: ScenarioFileClaim | Array<ScenarioFileClaim>;
};

/**
 * Claims for every host. Those under a host's name replace the ones with the same key.
 */
export type ScenarioExpectation = ScenarioOutcome | {
    /**
     * Only for a step. The default is `ran`.
     */
    outcome?: ScenarioOutcome;
    /**
     * The host sent this to the model.
     */
    seen?: ScenarioTexts;
    /**
     * The host did not send this to the model.
     */
    notSeen?: ScenarioTexts;
    file?: ScenarioFileClaim | Array<ScenarioFileClaim>;
    claude?: ScenarioHostClaims;
    codex?: ScenarioHostClaims;
};

/**
 * A claim about a file of the scratch project, as in an eval's assertion.
 */
export type ScenarioFileClaim = {
    path: RelativePath;
    /**
     * The default is true.
     */
    exists?: boolean;
    contains?: string;
    /**
     * White space at either end does not count.
     */
    equals?: string;
    /**
     * A JavaScript regular expression.
     */
    matches?: string;
};

/**
 * An outcome alone, or several claims.
 */
export type ScenarioHostClaims = ScenarioOutcome | ScenarioClaims;

/**
 * The hosts that it is for. The default is all.
 */
export type ScenarioHosts = Array<'claude' | 'codex'>;

/**
 * What became of a step. `failed` is a call that ran and gave an error.
 */
export type ScenarioOutcome = 'ran' | 'failed' | 'blocked';

/**
 * How a scenario or a fixture went on one host.
 */
export type ScenarioResult = {
    kind: 'scenario' | 'fixture';
    /**
     * A scenario's name, or `<route>#<fixture>`.
     */
    name: string;
    /**
     * Absent for a built-in fixture.
     */
    source?: RelativePath;
    status: 'passed' | 'failed' | 'skipped';
    durationMs: DurationMs;
    /**
     * Why it failed, or why it was skipped.
     */
    diagnostics: Diagnostics;
};

/**
 * One thing that the user or the model does. It has exactly one of the first seven keys.
 */
export type ScenarioStep = {
    /**
     * The user sends this.
     */
    prompt?: ScenarioText;
    /**
     * The user runs one of the plugin's commands or skills. Its name, and then its arguments.
     */
    command?: ScenarioText;
    /**
     * The model runs this in the scratch project.
     */
    shell?: ScenarioText;
    /**
     * The model writes a file with the host's own tool.
     */
    write?: {
        path: RelativePath;
        text: string;
    };
    /**
     * The model calls one of the plugin's tools, as `server/tool`. With one server, the tool's name will do.
     */
    tool?: ScenarioText;
    /**
     * The model uses one of the plugin's skills.
     */
    skill?: ScenarioText;
    /**
     * The model answers, and so tries to end its turn.
     */
    say?: ScenarioText;
    /**
     * The arguments of `tool`.
     */
    input?: JsonObject;
    /**
     * What the user says to the forms of `tool`.
     */
    answers?: ScriptedAnswers;
    hosts?: ScenarioHosts;
    expect?: ScenarioExpectation;
};

export type ScenarioText = string;

/**
 * One text or several.
 */
export type ScenarioTexts = ScenarioText | Array<ScenarioText>;

/**
 * An emitted script.
 */
export type ScriptExecutable = {
    routeId: RouteId;
    path: RelativePath;
    /**
     * The words that go before a copied script's path, from its `#!` line. Node runs any other.
     */
    interpreter?: Array<string>;
};

/**
 * A script.
 */
export type ScriptRoute = {
    id: RouteId;
    kind: 'script';
    source: RelativePath;
    hosts: Array<Target>;
    form: 'plain' | 'rendered' | 'copied';
};

/**
 * The emitted script.
 */
export type ScriptSurface = {
    kind: 'script';
    args?: Arguments;
};

/**
 * The answer to one question. `accept`, `decline` and `cancel` are the user's, and `model` is the model's.
 */
export type ScriptedAnswer = 'decline' | 'cancel' | {
    /**
     * The fields of the form.
     */
    accept: JsonObject;
} | {
    model: string;
};

/**
 * The answers to a route's elicitation and sampling requests, in the order of asking.
 */
export type ScriptedAnswers = Array<ScriptedAnswer>;

/**
 * Scripts by name. Each is a path, or an entry with the targets that get it.
 */
export type ScriptsConfig = {
    [key: string]: string | {
        entry: string;
        targets?: Array<Target>;
    };
};

/**
 * A position in a stream. The first is 1, and each next one is 1 more.
 */
export type Sequence = number;

/**
 * What a server without compiled routes said that it offers.
 */
export type ServerListing = {
    server: string;
    transport: 'stdio' | 'streamable-http' | 'sse' | 'websocket';
    /**
     * A remote server's address, with its variables unexpanded.
     */
    url?: string;
    state: ListingState;
    protocolVersion?: string;
    /**
     * While the state is `listing` or `failed`, those that it listed last.
     */
    routes: Array<McpRoute>;
    diagnostics: Diagnostics;
};

/**
 * The listing of a server without compiled routes changed, so read the application again.
 */
export type ServerListingEvent = ProjectEventBase & {
    type: 'server.listing';
    payload: {
        server: string;
        state: ListingState;
    };
};

/**
 * One server's listing in the active epoch.
 */
export type ServerListingResponse = {
    listing: ServerListing;
};

/**
 * One MCP server and its routes.
 */
export type ServerRoutes = {
    name: string;
    routes: Array<McpRoute>;
};

/**
 * Who the server is, and the token that opens its operations.
 */
export type Session = {
    /**
     * The server's own origin.
     */
    origin: string;
    token: string;
    /**
     * Changes with each start. Cursors and invocation ids belong to one instance.
     */
    instanceId: string;
    hosts: Array<HostSummary>;
    /**
     * How to run this agent-bundle on this project from a POSIX shell.
     */
    shell?: {
        /**
         * The project's folder.
         */
        folder: string;
        /**
         * What starts the program in that folder, already quoted.
         */
        command: string;
    };
    /**
     * The other origins that may use this server. Absent when there are none.
     */
    devOrigins?: Array<string>;
};

export type SetEvalAgent200 = {
    path: string;
    replaced: boolean;
};

/**
 * A SHA-256 digest in lower-case hexadecimal.
 */
export type Sha256 = string;

/**
 * One try at a better version.
 */
export type SkillAttempt = {
    /**
     * Absent when the editor made none.
     */
    candidate?: string;
    /**
     * The editor's own account of its change.
     */
    summary: string;
    changes: Array<EvalFileChange>;
    comparison?: EvalComparison;
    /**
     * Why it was not taken. The winner has none.
     */
    reason?: string;
};

/**
 * One step of an improvement. It has one field, and the last has `result`.
 */
export type SkillImproveMessage = {
    /**
     * It has started. `streamEvalRun` follows it.
     */
    run?: EvalRun;
    edit?: {
        attempt: number;
        editor: string;
    };
    result?: SkillImprovement;
};

/**
 * What to improve, and how to measure it.
 */
export type SkillImproveRequest = {
    /**
     * The version to edit. A candidate still has to beat the current one.
     */
    from: string;
    /**
     * How many candidates may be tried.
     */
    budget: number;
    /**
     * The default is `editor`, or else the first measured agent.
     */
    editor?: string;
    /**
     * Prove a candidate, and leave the source as it is.
     */
    dryRun?: boolean;
    agents?: Array<string>;
    caseIds?: Array<string>;
    samples?: number;
    rerun?: boolean;
    concurrency?: number;
    maxCostUsd?: number;
};

/**
 * How an improvement ended.
 */
export type SkillImprovement = {
    /**
     * The version that the source was at the start.
     */
    base: string;
    attempts: Array<SkillAttempt>;
    winner?: string;
    switched: boolean;
    /**
     * Of the editor and all runs, where they reported it.
     */
    costUsd?: number;
    /**
     * Under a cost cap, the turns that reported no cost.
     */
    unpriced?: number;
    diagnostics: Diagnostics;
};

/**
 * The skills of one epoch.
 */
export type SkillList = {
    epochId: EpochId;
    skills: Array<PluginDocument>;
};

/**
 * A file that ships beside a SKILL.md.
 */
export type SkillResource = {
    /**
     * Its path in the skill's folder.
     */
    name: RelativePath;
    /**
     * Its path in the artifact.
     */
    path: RelativePath;
    bytes: Count;
};

/**
 * What a switch changed, or would.
 */
export type SkillSwitch = {
    version: string;
    dryRun: boolean;
    changes: Array<EvalFileChange>;
    /**
     * Paths that stay unlike the version: ignored files, and their rules.
     */
    kept: Array<string>;
    /**
     * Whether the source was a draft.
     */
    unsaved: boolean;
    /**
     * The version that the draft was saved as first.
     */
    savedAs?: string;
};

/**
 * The whole document, first with its fallbacks in place (`shell`) and last without (`complete`).
 */
export type SnapshotEvent = {
    type: 'shell' | 'complete';
    sequence: Sequence;
    document: AgentDocument;
};

/**
 * The watcher saw these files change. At most 100 are named.
 */
export type SourceChangedEvent = ProjectEventBase & {
    type: 'source.changed';
    payload: {
        paths: Array<string>;
    };
};

/**
 * The source as the last build found it.
 */
export type SourceStatus = {
    state: 'unknown' | 'ready' | 'invalid';
    revision?: Sha256;
    diagnostics: Diagnostics;
};

/**
 * A build ended, and this is what it made of the source.
 */
export type SourceStatusEvent = ProjectEventBase & {
    type: 'source.status';
    payload: SourceStatus;
};

/**
 * `.agent-bundle/captures/<executionId>.json`, which a hook of a development install writes.
 */
export type SpooledEvent = {
    version: 1;
    executionId: string;
    routeId: string;
    host?: Host;
    /**
     * The folder of the epoch that ran.
     */
    root: string;
    /**
     * The project's folder, where the host names it in a variable.
     */
    hostRoot?: string;
    /**
     * What the host wrote to the hook, parsed. Absent when it was too large or not JSON.
     */
    envelope?: unknown;
};

/**
 * The whole state at one moment.
 */
export type StateAtRevision = {
    revision: Count;
    /**
     * As the route's code sees it.
     */
    state: unknown;
};

/**
 * Durable state at one revision, stored as `<revision>.json`.
 */
export type StateCommit = {
    format: 1;
    id: string;
    /**
     * The `version` of the definition that wrote it.
     */
    version: number;
    /**
     * The workspace of a state that is kept for each.
     */
    workspace?: string;
    receipt: StateReceipt;
    /**
     * The whole state.
     */
    state: unknown;
};

/**
 * How long the state lasts. `workspace-durable` is the same as `user`.
 */
export type StateLifetime = 'request' | 'process' | 'workspace' | 'user' | 'workspace-durable';

/**
 * The plugin's state, and what the dev server has stored of it.
 */
export type StateListing = {
    /**
     * Absent when the active build has no state.
     */
    definition?: StateRoute;
    /**
     * First that of the dev server's workspace, or the user's. Empty for a state that is kept in memory.
     */
    stored: Array<StoredState>;
};

/**
 * What `defineState` is given, with a mark in place of each schema and function.
 */
export type StateOutline = {
    id: string;
    lifetime: StateLifetime;
    schema: {
        '~standard': boolean;
    };
    /**
     * The state at revision 0.
     */
    initial: unknown;
    events: {
        [key: string]: {
            '~standard': boolean;
        };
    };
    reduce: {
        function: boolean;
    };
    version?: number;
    migrations?: {
        [key: string]: {
            function: boolean;
        };
    };
};

/**
 * Proof that an event was committed. It is also one line of `keys/<key's first three digits>.jsonl`.
 */
export type StateReceipt = {
    revision: number;
    /**
     * A digest of the idempotency key.
     */
    key: string;
    /**
     * A digest of the event's name and payload.
     */
    event: string;
};

/**
 * One folder of durable state, from the file system's metadata alone.
 */
export type StateReport = {
    path: string;
    files: Count;
    bytes: Count;
    modifiedAt?: Timestamp;
};

/**
 * The plugin's state.
 */
export type StateRoute = {
    id: string;
    lifetime: StateLifetime;
    version: number;
    source: RelativePath;
};

/**
 * The project's status.
 */
export type StatusResponse = {
    status: ProjectStatus;
};

/**
 * One state on disk. At revision 0 nothing is stored, and routes see `initial`.
 */
export type StoredState = {
    id: StoredStateId;
    /**
     * The workspace that it is kept for.
     */
    workspace?: string;
    revision: Count;
    /**
     * The `version` of the definition that wrote it.
     */
    version?: number;
    /**
     * The whole state, before any migration.
     */
    state?: unknown;
    /**
     * Why it cannot be read.
     */
    problem?: Diagnostic;
};

/**
 * Stands for one stored state. A request never gives its folder.
 */
export type StoredStateId = string;

/**
 * The way that a route is run.
 */
export type Surface = McpSurface | CliSurface | EventSurface | ScriptSurface | UnitRenderSurface;

/**
 * A kind of machine. A field that is absent may have any value.
 */
export type System = {
    /**
     * The other fields as one word, such as `linux-x64-glibc`.
     */
    name: string;
    /**
     * As Node's `process.platform`.
     */
    os?: string;
    /**
     * As Node's `process.arch`.
     */
    cpu?: string;
    /**
     * On Linux, `glibc` or `musl`.
     */
    libc?: string;
    /**
     * Node's `process.versions.modules`, for an addon that fits one major version of Node.
     */
    abi?: string;
};

/**
 * The machines that a plugin's whole packages run on. Absent when any machine will do.
 */
export type Systems = Array<System>;

/**
 * What a build can be emitted for. `portable` is the host-neutral Agent Plugins format.
 */
export type Target = 'claude' | 'codex' | 'cursor' | 'portable';

/**
 * The targets to use in place of the plugin's own.
 */
export type TargetChoice = Array<Target>;

/**
 * Text for the host to read, as if it were typed. Keys such as Enter are control characters in it.
 */
export type TerminalInput = {
    data: string;
};

/**
 * A terminal's size in characters.
 */
export type TerminalSize = {
    cols: number;
    rows: number;
};

/**
 * Ending a host has no options.
 */
export type TerminalStop = {
    [key: string]: never;
};

/**
 * Text by name.
 */
export type TextMap = {
    [key: string]: string;
};

/**
 * Plain text, Markdown, or context that is meant for the model alone.
 */
export type TextNode = {
    kind: 'text' | 'markdown' | 'context';
    text: string;
};

/**
 * An instant in UTC, to the millisecond.
 */
export type Timestamp = string;

/**
 * One measured phase.
 */
export type Timing = {
    /**
     * `render`, `handler`, `projection`, `providers`, `provider:<name>`, or `elapsed` for a run that did not complete.
     */
    phase: string;
    startedAt: Timestamp;
    durationMs: DurationMs;
};

/**
 * MCP's hints about what a tool does.
 */
export type ToolAnnotations = {
    title?: string;
    readOnlyHint?: boolean;
    destructiveHint?: boolean;
    idempotentHint?: boolean;
    openWorldHint?: boolean;
};

/**
 * What `defineTool` is given, with its schemas as JSON Schema.
 */
export type ToolConfig = {
    title?: string;
    description?: string;
    annotations?: ToolAnnotations;
    inputSchema?: JsonObject;
    inputJsonSchema?: JsonObject;
    resultSchema?: JsonObject;
    /**
     * The name of an App of the same server.
     */
    app?: string;
    /**
     * Only the server's Apps may call it.
     */
    visibility?: 'app';
    exitCode?: 'result';
    execution?: ToolExecution;
    render?: RenderOptions;
};

/**
 * Whether a call of a tool may run as a task. The default is `forbidden`.
 */
export type ToolExecution = {
    taskSupport?: 'forbidden' | 'optional' | 'required';
};

/**
 * The tools to run for: `shell`, `file.read`, `file.write`, `mcp`, `agent`, or `<host>:<Name>`.
 */
export type ToolSelectors = Array<string>;

/**
 * One row of the timeline. It holds no payload, document, credential, stack or absolute path.
 */
export type TraceEntry = {
    /**
     * Unlike `sequence`, it is never used again after a restart.
     */
    id: string;
    sequence: Sequence;
    occurredAt: Timestamp;
    source: 'invocation' | 'kernel' | 'mcp' | 'hook' | 'session' | 'log' | 'diagnostic';
    /**
     * A dotted name that its source owns, such as `invocation.completed`.
     */
    kind: string;
    summary: string;
    correlation: Correlation;
    /**
     * `warning` is for what ended without a fault and did not go through, such as a hook that denied.
     */
    status?: 'ok' | 'warning' | 'error' | 'running';
    durationMs?: DurationMs;
    details?: JsonObject;
    /**
     * The Workbench path of the full record.
     */
    href?: string;
};

/**
 * Stands where entries were lost.
 */
export type TraceGap = {
    type: 'trace.gap';
    requestedAfterSequence: Count;
    firstAvailableSequence: Sequence;
    droppedCount: number;
};

/**
 * One line of the trace stream. Only a gap has `type`.
 */
export type TraceMessage = TraceEntry | TraceGap;

/**
 * The retained entries after a cursor.
 */
export type TraceReplay = {
    entries: Array<TraceEntry>;
    latestSequence: Count;
    gap?: TraceGap;
};

/**
 * The live source with disposable state. It previews a component, and proves nothing about the artifact.
 */
export type UnitRenderSurface = {
    kind: 'unit-render';
    /**
     * A rendered script's `argv`, or a command's arguments.
     */
    args?: Arguments;
    /**
     * Values for the request context's axes.
     */
    context?: {
        host?: JsonObject;
        session?: JsonObject;
        workspace?: JsonObject;
        lineage?: JsonObject;
        terminal?: JsonObject;
    };
};

/**
 * Present for a host that no test can run, so that all said of it rests on its documentation.
 */
export type Unobserved = true;

/**
 * The options that a user sets, by the key under which routes and hooks read them.
 */
export type UserConfig = {
    [key: string]: OptionConfig;
};

/**
 * One option of a built plugin.
 */
export type UserOption = {
    key: string;
    /**
     * The environment variable that sets it in every host.
     */
    variable: string;
    config: OptionConfig;
};

/**
 * Options in the order in which the config declares them.
 */
export type UserOptions = Array<UserOption>;

/**
 * What running one epoch's hooks and servers showed.
 */
export type Validation = {
    epochId: EpochId;
    diagnostics: Diagnostics;
};

/**
 * What `validate` found, and what it looked at.
 */
export type ValidationReport = {
    passed: boolean;
    diagnostics: Diagnostics;
    /**
     * Whether `run` would add a hook or a server to the checks.
     */
    hasUnrunCode: boolean;
    /**
     * With `fix`, each file that was changed. The diagnostics are those that remain.
     */
    fixes?: Array<FileFix>;
    /**
     * For a marketplace, its plugins.
     */
    plugins?: Array<MarketplacePlugin>;
    /**
     * For each host, the kind of each leaf that it gets, and of each that it misses.
     */
    coverage: Array<{
        host: Host;
        given: Array<LeafKind>;
        missed: Array<LeafKind>;
    }>;
};

/**
 * What a host would do with a hook's exit code and output.
 */
export type Verdict = {
    effect: VerdictEffect;
    reason?: string;
    /**
     * With `end-turn` before a call, what becomes of that call first. Only `block` and `defer` stop it.
     */
    callEffect?: VerdictEffect;
    /**
     * Present when the host blocks over a fault of the hook, and not on its decision.
     */
    failure?: string;
    /**
     * Text that reaches the model, after the host's cut.
     */
    context?: string;
    /**
     * Text that reaches the model as the user's first message.
     */
    userMessage?: string;
    updatedInput?: JsonObject;
    /**
     * What the model gets in place of the tool's result.
     */
    replacedResult?: unknown;
    /**
     * The fields that the host would not honour.
     */
    ignored?: Array<string>;
    /**
     * The fields whose effect in this host is not known.
     */
    unchecked?: Array<string>;
    /**
     * The texts that the host shortens, each with its characters before that.
     */
    cut?: Array<{
        field: 'context' | 'reason';
        length: Count;
    }>;
    /**
     * The hook's output sent it to the background.
     */
    background?: boolean;
    /**
     * The fields of a merged verdict that depend on the order in which the hooks finish.
     */
    racing?: Array<string>;
};

/**
 * What a host does after a hook. `ignored-error` means that it counts the hook as failed, and goes on. `defer` ends a headless run before the call, which waits for the run to be resumed.
 */
export type VerdictEffect = 'continue' | 'allow' | 'ask' | 'block' | 'end-turn' | 'defer' | 'ignored-error';

/**
 * The address of a page.
 */
export type WebAddress = string;

/**
 * The actions that need no consent.
 */
export type WebAllowance = Array<'call-tool' | 'download-file' | 'open-external-link' | 'request-display-mode'>;

/**
 * One App at `/web/<server>/<name>`.
 */
export type WebApp = {
    server: string;
    name: string;
    resourceUri: string;
    /**
     * Absent when no tool names the App, or when only its handwritten server knows which does.
     */
    tool?: string;
    input: JsonObject;
    allow: WebAllowance;
};

/**
 * A new binding for a page of its own, and what became of its tool's call.
 */
export type WebAppOpened = {
    preview: AppPreview;
    lifecycle: AppLifecycle;
    opening: {
        /**
         * `started`: the tool is called for this page. `reused`: the page gets the outcome of an earlier
         * page's call. `withheld`: an earlier call failed or its result is no longer kept, and it may have
         * changed something, so the App is told that the call was cancelled. `unapproved`: the tool may change
         * something and the user has not said to call it, so the App is told the same. `none`: no tool names the App.
         *
         */
        call: 'started' | 'reused' | 'withheld' | 'unapproved' | 'none';
        /**
         * Whether opening the page again changes nothing.
         */
        readOnly: boolean;
        /**
         * For `withheld` and `unapproved`: what to tell the user.
         */
        notice?: string;
        /**
         * For `unapproved`: what the tool would get.
         */
        input?: JsonObject;
    };
};

/**
 * How to open an App on a page of its own.
 */
export type WebAppRequest = {
    /**
     * The page's `?target=`, as it stands.
     */
    target?: string;
    /**
     * For an opening that no user asked for. A tool that is not read-only is not called, despite `allow`.
     */
    onlyIfReadOnly?: boolean;
    /**
     * The user has approved the call that an `unapproved` opening of this epoch showed.
     */
    approvedEpochId?: EpochId;
    host: AppHostContext;
};

/**
 * The Apps that `dev` serves at `/web/<server>/<app>`.
 */
export type WebConfig = {
    open?: WebOpening;
    apps: Array<string | {
        app: string;
        /**
         * The tool that opens it. The default is the only one that names it.
         */
        tool?: string;
        input?: JsonObject;
        allow?: WebAllowance;
    }>;
};

/**
 * The config's `web`, with its defaults filled in.
 */
export type WebExposure = {
    open: WebOpening;
    apps: Array<WebApp>;
};

/**
 * Whether `dev` opens the Apps in a browser. The default is `never`.
 */
export type WebOpening = 'browser' | 'never';

/**
 * The folder that a run took for the user's project.
 */
export type Workspace = {
    /**
     * `dev` is the dev server's workspace, `caller` the folder that `invoke` or a test named, `event` that of
     * a replayed event, `project` the plugin's own, and `scratch` a temporary one that went with the run.
     *
     */
    source: 'dev' | 'caller' | 'event' | 'project' | 'scratch';
    path: string;
    /**
     * Where the host of a replayed event was started, if the agent had moved on.
     */
    hostRoot?: string;
    /**
     * Runs another request there, while this invocation is kept.
     */
    id?: WorkspaceId;
};

/**
 * Stands for a folder that `invoke` or a host named. A request never gives a path.
 */
export type WorkspaceId = string;

export type WriteTypes200 = {
    diagnostics: Diagnostics;
    path?: string;
};
