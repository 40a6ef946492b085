// Generated from spec/ by `npm run generate`. Do not edit.
export interface paths {
    "/api/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read this document
         * @description Needs no credential and no `Origin`. A foreign `Origin` is still refused.
         */
        get: operations["getSpec"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/project/admissions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Trade a link's code for a browser key
         * @description The code is the one in the link that `dev` prints, or a single-use one from `createHandoff`.
         */
        post: operations["admitBrowser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/project/handoffs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a single-use link to the Workbench
         * @description `agent-bundle open` uses this. The code is good once, for five minutes.
         */
        post: operations["createHandoff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/project/session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Start a session
         * @description Gives the token of this server process to an admitted browser or a token holder, and sets the session cookie.
         */
        get: operations["getSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/project/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the state of the source, the build and the artifact */
        get: operations["getStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/project/rebuild": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Build now
         * @description Answers when a build that began after this request has ended. A failed build is a 200 whose status says so.
         */
        post: operations["rebuild"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/project/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow project events
         * @description Retained events after the cursor, then live ones, without end. Each event's SSE id is its sequence.
         */
        get: operations["streamProjectEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/application": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what the plugin contains
         * @description Read from the last good build. After a failed build the state is `stale`, not empty.
         */
        get: operations["getApplication"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/routes/manifest": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the manifest of the active epoch */
        get: operations["getManifest"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/routes/invocations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List recent invocations
         * @description Newest first. The server keeps the last 200 that have ended, and all that have not.
         */
        get: operations["listInvocations"];
        put?: never;
        /**
         * Run a route
         * @description Runs the route from the files of the active epoch, in a process of its own. One runs for each
         *     core (two at least), and up to 64 more wait their turn. The body may be up to 2 MiB.
         *
         *     It waits for the build of any earlier save, and is refused with AB8257 if that failed.
         *
         *     A route that throws, crashes or hangs is not a refusal: the answer is a 200 whose invocation
         *     has the status `failed` and a diagnostic.
         */
        post: operations["createInvocation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/routes/invocations/{invocationId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one invocation */
        get: operations["getInvocation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/routes/invocations/{invocationId}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow one invocation
         * @description Retained messages after the cursor, then live ones. The stream ends after `final`.
         */
        get: operations["streamInvocation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/routes/invocations/{invocationId}/answers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answer the question that an invocation waits on
         * @description The route goes on from its question. An answer that does not fit is refused (AB4822), and the question stays.
         */
        post: operations["answerInvocation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/routes/invocations/{invocationId}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop a running or queued invocation */
        post: operations["cancelInvocation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the plugin's stored state
         * @description The state of this server's runs and hosts, in `.agent-bundle/state`. An installed copy has its own.
         */
        get: operations["listState"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/state/{stateId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Reset one stored state
         * @description Removes it with its idempotency keys, so that the next request starts from `initial`.
         */
        delete: operations["resetState"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/fixtures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Save an invocation or an input as a fixture
         * @description Writes `fixtures/<kind>/<route path>/<name>.json` in the project. A name that is taken, in any
         *     letter case, is refused with AB4803 unless `overwrite` is true. The body may be up to 2 MiB.
         *
         *     From an invocation, it expects the outcome, text, value and verdicts of that run. Folders of this
         *     machine become placeholders, and credentials are left out.
         */
        post: operations["saveFixture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/trace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the retained trace
         * @description The server keeps 4,096 entries and 2 MiB, and starts empty.
         */
        get: operations["replayTrace"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/trace/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow the trace
         * @description Retained entries after the cursor, then live ones, without end. A reader that falls behind gets a gap.
         */
        get: operations["streamTrace"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/logs/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the retained log records
         * @description The server keeps 2,048 records and 2 MiB, and starts empty.
         */
        get: operations["replayLogs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/logs/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow the log
         * @description Retained records after the cursor, then live ones, without end. A reader that falls behind gets a gap.
         */
        get: operations["streamLogs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/artifacts/epochs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the retained epochs
         * @description The server keeps the newest five, and any older one that is in use. The list is empty until a build succeeds.
         */
        get: operations["listEpochs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/artifacts/epochs/{epochId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the files of one epoch
         * @description Hashes, modes and provenance come from the epoch's manifest.
         */
        get: operations["getEpoch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/artifacts/epochs/{epochId}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read one file of an epoch
         * @description Only a path that `getEpoch` lists can be read, and its content must match the recorded hash.
         *     A binary file, or one over 2 MiB, is described without its content.
         */
        get: operations["getEpochFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/artifacts/diff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Compare two epochs
         * @description File by file, by hash and mode. For the changed lines, read a file from each with `getEpochFile`.
         */
        get: operations["diffEpochs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the skills of a build */
        get: operations["listSkills"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/skills/{skillId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one skill as it was emitted */
        get: operations["getSkill"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/documents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what a model is given of a skill, command, agent, rule or tool */
        get: operations["getDocument"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/routes/source": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the source file of a leaf
         * @description The epoch names the file. Its text is what the project holds now, which may be newer.
         */
        get: operations["getLeafSource"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List terminals and the hosts that can start */
        get: operations["listHostSessions"];
        put?: never;
        /**
         * Start a host in a terminal
         * @description The server chooses the executable, its arguments, its folder and its variables. Four hosts can run at once.
         */
        post: operations["launchHostSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{sessionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a session */
        get: operations["getHostSession"];
        put?: never;
        post?: never;
        /**
         * Forget an ended session
         * @description A running session is refused. Terminate it first.
         */
        delete: operations["deleteHostSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{sessionId}/input": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Type up to 16 KiB
         * @description While the host has 1 MiB of input still to read, more is refused with 409.
         */
        post: operations["writeHostSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{sessionId}/resize": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resize the terminal */
        post: operations["resizeHostSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{sessionId}/terminate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End the host
         * @description Its process group gets SIGTERM, and SIGKILL two seconds later. A session that has ended is left as it is.
         */
        post: operations["terminateHostSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{sessionId}/restart": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a session
         * @description Ends the host if it still runs, and starts it again in a new session.
         */
        post: operations["restartHostSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sessions/{sessionId}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow the backlog, then live output */
        get: operations["streamHostSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/trace/receipts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report one run of a hook
         * @description For hooks, not browsers: the request comes from loopback, carries no `Origin`, and holds at most
         *     16 KiB. The receipt becomes trace entries, and cannot be read back.
         */
        post: operations["postReceipt"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/discovery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Look at the hosts on this machine
         * @description Changes no setting of any host. An answer may be three seconds old.
         */
        get: operations["discoverHosts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/discovery/{host}/handshake": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the MCP servers of a host's epoch, and initialize them
         * @description Without a development install in that host, the active epoch is tried. State is disposable.
         */
        post: operations["tryHandshake"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/project/adoption": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read which epoch hosts are given, and the state of the contract gate */
        get: operations["getAdoption"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/servers/{serverName}/listing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read what a server without compiled routes has listed
         * @description It contacts nothing. A `server.listing` event says when to read it again.
         */
        get: operations["getServerListing"];
        put?: never;
        /**
         * Start or contact a server, and list what it offers
         * @description Only this, and running one of its routes, contacts a remote server.
         */
        post: operations["listServer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the open sessions and the servers to open one on */
        get: operations["listMcpSessions"];
        put?: never;
        /**
         * Start or contact a server, and shake hands
         * @description The session keeps its epoch on disk. Of 16 sessions, the one that has been unused longest makes way for a new one.
         */
        post: operations["openMcpSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions/{sessionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a session */
        get: operations["getMcpSession"];
        put?: never;
        post?: never;
        /**
         * End a session and its server
         * @description Running operations fail, and the session lets go of its epoch.
         */
        delete: operations["closeMcpSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions/{sessionId}/connection": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what the server said of itself */
        get: operations["getMcpConnection"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions/{sessionId}/catalog": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask the server for every page of its lists
         * @description A list may hold 10,000 items.
         */
        get: operations["getMcpCatalog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions/{sessionId}/config": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the server's launch, without secrets */
        get: operations["getMcpConfig"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions/{sessionId}/trace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a session's retained frames and output
         * @description A session keeps 4,096 entries and 4 MiB.
         */
        get: operations["replayMcpSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions/{sessionId}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow a session's frames and output */
        get: operations["streamMcpSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions/{sessionId}/restart": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the server again, on the same epoch
         * @description Running operations fail. Questions, subscriptions and the log level are dropped; the entries stay.
         */
        post: operations["restartMcpSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions/{sessionId}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a running operation
         * @description Name it by the `requestId` that `runMcpOperation` was given, or that the session lists under `running`.
         */
        post: operations["cancelMcpOperation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions/{sessionId}/operations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send one request and wait for its answer
         * @description Progress starts the session's timeout again, and an open question stops it. A cancelled operation is refused with 409 (AB8019). Dropping the connection cancels it too.
         */
        post: operations["runMcpOperation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions/{sessionId}/answers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answer an elicitation
         * @description The session lists its open questions under `questions`.
         */
        post: operations["answerMcpQuestion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inspector/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find the user's MCP Inspector, and say whether it runs */
        get: operations["getInspectorStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/inspector/launch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start the user's MCP Inspector on loopback
         * @description It is given the session's launch config, and ends with that session.
         */
        post: operations["launchInspector"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/project/validation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run the checks that execute the plugin
         * @description What `validate --run` adds, on the active epoch: script syntax, each hook on its fixtures, and each
         *     stdio server. What needs no execution is already in the build's diagnostics. Requests for one epoch
         *     that overlap share one run. It is refused with AB8232 without an epoch, and with AB8257 after a
         *     failed build.
         */
        post: operations["runValidation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/project/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run every fixture, and probe the servers
         * @description What `agent-bundle check` does, on the active epoch. The failures stay among the application's
         *     diagnostics until the build or a fixture changes. Requests that overlap share one run.
         */
        post: operations["runCheck"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/captures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the events that hosts fired
         * @description Newest first, without their envelopes. The server keeps the last 200 captures, up to 32 MiB in all,
         *     and the last 10 epochs that they ran on. All are deleted when it stops.
         */
        get: operations["listCaptures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/captures/{executionId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one captured event, with its envelope */
        get: operations["getCapture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/captures/{executionId}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run a captured event again
         * @description Gives the envelope to the same host's wrapper, as an ordinary invocation. The handler runs for real,
         *     on the project's state as it is now. An epoch that is gone is refused with AB8271.
         */
        post: operations["replayCapture"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/cases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the cases */
        get: operations["listEvalCases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/agents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the configured agents */
        get: operations["listEvalAgents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the saved Skill and Eval versions */
        get: operations["listEvalVersions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the scorecard
         * @description The newest evidence of every version and agent, from all runs of an Eval version.
         */
        get: operations["getEvalResults"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the runs */
        get: operations["listEvalRuns"];
        put?: never;
        /**
         * Start a run
         * @description Saves the source as a Skill version and an Eval version, and runs those. One server has 16 runs under
         *     way at most.
         */
        post: operations["startEvalRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/runs/{runId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a run, its samples and its scorecard */
        get: operations["getEvalRun"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/runs/{runId}/grade": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grade a run's output
         * @description Uses the graders in `.workbench/` as they are now. No agent runs again, but a rubric asks its judge.
         */
        post: operations["gradeEvalRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/runs/{runId}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel a run
         * @description Works on a run of any process. Finished samples are kept.
         */
        post: operations["cancelEvalRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/runs/{runId}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a run again from its stored plan
         * @description Samples that finished are reused.
         */
        post: operations["retryEvalRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/runs/{runId}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a run's events */
        get: operations["listEvalEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/runs/{runId}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a run
         * @description Events after the cursor, then live ones. It ends with `run.completed`, `run.failed` or `run.cancelled`,
         *     which is sent even when the cursor is already there.
         */
        get: operations["streamEvalRun"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/runs/{runId}/jobs/{jobId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a sample's transcript, grade and file list */
        get: operations["getEvalJob"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/runs/{runId}/artifacts/{ref}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a sample's file
         * @description Plain text and raster images are served inline, and all else, HTML and SVG included, as a download.
         *     Every answer has `nosniff` and a sandbox policy.
         */
        get: operations["getEvalArtifact"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/evals/comparisons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Compare two runs
         * @description Runs of different Eval versions are refused with AB9011. To compare two versions of one run, name that
         *     run on both sides.
         */
        get: operations["compareEvalRuns"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/servers/{serverName}/launches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the ways in which the published build can start a server
         * @description A target that cannot start the server is left out. Open an MCP session with `epochId` and a `target`.
         */
        get: operations["listAppLaunches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/sessions/{sessionId}/apps": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Bind an App to an MCP session
         * @description It answers once the App has been read, while the tool still runs. Follow `streamApp` next. The App gets
         *     the tool input, and then one result or one cancellation. The binding ends with its session.
         */
        post: operations["openApp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/apps/{bindingId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * End a binding at once
         * @description Its requests and its opening call are cancelled. The App is not told.
         */
        delete: operations["deleteApp"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/apps/{bindingId}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow all that the page must do and show for an App
         * @description A binding ends three minutes after its last follower, message or change of host context.
         */
        get: operations["streamApp"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/apps/{bindingId}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Relay one message from the frame
         * @description An App reaches its own server alone, and of its tools only those that are visible to Apps. A denied
         *     consent is the error -32001. `notifications/cancelled` ends only a request that this App made.
         *     A request over 256 KiB is answered with an error; a body over 1 MiB is refused.
         */
        post: operations["sendAppMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/apps/{bindingId}/host-context": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the theme, size or other host context
         * @description Keys that are left out keep their values. The App is told what changed.
         */
        post: operations["setAppHostContext"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/apps/{bindingId}/consent": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List what waits for consent */
        get: operations["listAppChallenges"];
        put?: never;
        /** Approve or deny one challenge */
        post: operations["decideAppChallenge"];
        /** Take back what was approved for the session */
        delete: operations["revokeAppGrants"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/apps/{bindingId}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Cancel the opening call
         * @description The App gets `ui/notifications/tool-cancelled`, unless the call has ended already.
         */
        post: operations["cancelAppCall"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/mcp/apps/{bindingId}/close": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask the App to tear down, and end the binding
         * @description The App gets `ui/resource-teardown`. The binding ends when it answers, or after two seconds.
         */
        post: operations["closeApp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/web/{serverName}/{appName}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open an App that `web.apps` or `serve-app` exposes
         * @description The page at `/web/<server>/<app>` is the Workbench's document. It is admitted in the same way, calls this,
         *     and follows `streamApp`. `serve-app` has only this, `admitBrowser`, `getSession` and the operations on a
         *     binding. A tool that is not read-only needs `approvedEpochId` or the App's `allow`, and then runs once for
         *     each build, launch, App and input. When launches differ and no target is given, the message of the 409 names each choice as `?target=<target>`.
         */
        post: operations["openWebApp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description What an admitted browser keeps. */
        Admission: {
            browserKey: string;
        };
        /**
         * @description The code from a Workbench link.
         * @example {
         *       "code": "3q2-7wV0nJ8mXo1b"
         *     }
         */
        AdmissionRequest: {
            code: string;
        };
        /** @description The state of the contract gate. */
        AdoptionResponse: {
            adoption: components["schemas"]["AdoptionStatus"];
        };
        /** @description Which epoch hosts are given, and what the contract gate made of the newest one. */
        AdoptionStatus: {
            /**
             * @description It is `off` without `dev.contracts`, and until a build has succeeded.
             * @enum {string}
             */
            state: "off" | "checking" | "passed" | "failed";
            epochId?: components["schemas"]["EpochId"];
            adoptedEpochId?: components["schemas"]["EpochId"];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /**
         * @description What a route rendered, before any host's format is applied.
         * @example {
         *       "version": 1,
         *       "status": "success",
         *       "root": {
         *         "kind": "result",
         *         "children": [
         *           {
         *             "kind": "text",
         *             "text": "Measured."
         *           }
         *         ]
         *       },
         *       "value": {
         *         "size": 5
         *       }
         *     }
         */
        AgentDocument: {
            /** @constant */
            version: 1;
            /** @enum {string} */
            status: "success" | "represented-error" | "failed";
            root: components["schemas"]["DocumentNode"];
            /** @description The structured result. */
            value?: unknown;
        };
        /**
         * @description The name of one App in one frame, bound to one MCP session.
         * @example ab_0123456789abcdef0123456789abcdef
         */
        AppBindingId: string;
        /**
         * @description An action, or a browser permission that lasts as long as the document.
         * @enum {string}
         */
        AppCapability: "call-tool" | "download-file" | "open-external-link" | "request-display-mode" | "camera" | "microphone" | "geolocation" | "clipboard-write";
        /** @description A question for the user. It is denied at `expiresAt`, 30 seconds after it was asked. */
        AppChallenge: {
            id: string;
            expiresAt: components["schemas"]["Timestamp"];
            request: {
                capability: components["schemas"]["AppCapability"];
                /** @enum {string} */
                scope: "action" | "document";
                /** @description One line, such as `Call the tool add`. It holds the App's text. */
                summary: string;
                /** @description `{name, arguments}`, `{url}`, `{files: [name]}` or `{mode}`. Empty for a permission. */
                details: components["schemas"]["JsonObject"];
                /** @description What approval for the session would cover, such as `every call of the tool add`. Without it, there is none. */
                grant?: string;
                actionFingerprint: components["schemas"]["Sha256"];
            };
        };
        /** @description The challenges that wait for an answer, oldest first. */
        AppChallenges: {
            challenges: components["schemas"]["AppChallenge"][];
        };
        /**
         * @description `rebuilt` is for `/web` alone: a new build was published. `abandoned` means that no page followed it.
         * @enum {string}
         */
        AppCloseReason: "requested" | "session-closed" | "rebuilt" | "abandoned";
        /**
         * @description The user's answer to one challenge.
         * @example {
         *       "challengeId": "1",
         *       "approved": false
         *     }
         */
        AppConsentRequest: {
            challengeId: string;
            approved: boolean;
            /** @description Also approve the challenge's `grant`, if it has one, for this App until its MCP session ends. */
            forSession?: boolean;
        };
        /** @description The origins that an App may reach. Hosts block every other. */
        AppCsp: {
            /** @description For `fetch` and WebSockets. */
            connectDomains?: components["schemas"]["AppOrigins"];
            /** @description For scripts, styles, images, fonts and media. */
            resourceDomains?: components["schemas"]["AppOrigins"];
            /** @description For nested frames. */
            frameDomains?: components["schemas"]["AppOrigins"];
            /** @description For the document's base URL. */
            baseUriDomains?: components["schemas"]["AppOrigins"];
        };
        AppDisplayEffect: {
            /** @constant */
            kind: "display-mode";
            mode: components["schemas"]["AppDisplayMode"];
        };
        /**
         * @description Where the App is shown. `pip` is picture-in-picture.
         * @enum {string}
         */
        AppDisplayMode: "inline" | "fullscreen" | "pip";
        AppDownloadEffect: {
            /** @constant */
            kind: "download";
            files: {
                name: string;
                mimeType: string;
                base64: string;
            }[];
        };
        /** @description What the page must now do for the App. Consent has been given, and the App has its answer. */
        AppEffect: components["schemas"]["AppLinkEffect"] | components["schemas"]["AppDownloadEffect"] | components["schemas"]["AppDisplayEffect"];
        /** @description One numbered thing that the page must do or show for an App. */
        AppEvent: {
            /** @constant */
            type: "frame";
            sequence: components["schemas"]["Sequence"];
            frame: components["schemas"]["AppFrame"];
        } | {
            /** @constant */
            type: "message";
            sequence: components["schemas"]["Sequence"];
            message: components["schemas"]["JsonObject"];
        } | {
            /** @constant */
            type: "consent";
            sequence: components["schemas"]["Sequence"];
            challenges: components["schemas"]["AppChallenge"][];
            /** @description All that is approved for the session. */
            grants: string[];
        } | {
            /** @constant */
            type: "outcome";
            sequence: components["schemas"]["Sequence"];
            outcome: components["schemas"]["AppOutcome"];
        } | {
            /** @constant */
            type: "effect";
            sequence: components["schemas"]["Sequence"];
            effect: components["schemas"]["AppEffect"];
        } | {
            /** @constant */
            type: "violation";
            sequence: components["schemas"]["Sequence"];
            violation: components["schemas"]["AppViolation"];
        } | {
            /** @constant */
            type: "diagnostics";
            sequence: components["schemas"]["Sequence"];
            diagnostics: components["schemas"]["Diagnostics"];
        } | {
            /** @constant */
            type: "build";
            sequence: components["schemas"]["Sequence"];
            errors: components["schemas"]["Diagnostics"];
        } | {
            /** @constant */
            type: "lifecycle";
            sequence: components["schemas"]["Sequence"];
            lifecycle: components["schemas"]["AppLifecycle"];
            reason?: components["schemas"]["AppCloseReason"];
        };
        /**
         * @description While a client follows the binding's stream, this comes at once and `messages` is empty. Otherwise it
         *     comes when the request has been answered or waits for consent, with the messages not yet handed out.
         */
        AppExchange: {
            /** @description False when it had no effect, as with a message that is not JSON-RPC or a challenge that is over. */
            accepted: boolean;
            messages: components["schemas"]["JsonObject"][];
            lifecycle: components["schemas"]["AppLifecycle"];
        };
        /**
         * @description How to mount the sandbox proxy: `<iframe src={url} allow={allow} sandbox="allow-scripts allow-same-origin allow-forms">`.
         *     The page is then a pipe. Each `message` event whose source is that frame and whose origin is `origin`
         *     goes to `sendAppMessage`, one after the other, `ui/notifications/sandbox-proxy-ready` included. Each
         *     `message` of the stream is posted to the frame, with `origin` as the target.
         */
        AppFrame: {
            url: string;
            origin: string;
            /** @description The permissions that were declared and approved. It may be empty. */
            allow: string;
        };
        /** @description What the App is told about its surroundings. The server adds `toolInfo`, `userAgent` and `platform`. */
        AppHostContext: {
            /** @enum {string} */
            theme?: "light" | "dark";
            locale?: string;
            timeZone?: string;
            displayMode?: components["schemas"]["AppDisplayMode"];
            /** @description The modes that the page can show. An App that asks for another keeps its mode. */
            availableDisplayModes?: components["schemas"]["AppDisplayMode"][];
            /** @description For each axis, the fixed size or the most that the frame grows to, in CSS pixels. */
            containerDimensions?: {
                width?: number;
                maxWidth?: number;
                height?: number;
                maxHeight?: number;
            };
            styles?: {
                /** @description The CSS variables of MCP Apps, such as `--color-background-primary`. Other names are left out. */
                variables?: {
                    [key: string]: string;
                };
            };
        };
        /**
         * @description The parts of the host context that have changed.
         * @example {
         *       "host": {
         *         "theme": "light"
         *       }
         *     }
         */
        AppHostContextRequest: {
            host: components["schemas"]["AppHostContext"];
        };
        /** @description The targets that start a server in the same way. */
        AppLaunch: {
            /** @description A digest of how the server starts. */
            id: string;
            /** @description The one to open a session with. An installed host comes first. */
            target: components["schemas"]["Target"];
            targets: components["schemas"]["Target"][];
            /** @description Whether the server is reached at a URL. */
            remote: boolean;
        };
        /** @description The distinct ways in which one epoch starts a server. */
        AppLaunches: {
            epochId: components["schemas"]["EpochId"];
            launches: components["schemas"]["AppLaunch"][];
        };
        /**
         * @description `created` until the App has finished `ui/initialize`, then `initialized`. `closing` while it has
         *     been asked to tear down. A `closed` binding is gone, and its operations answer 404.
         * @enum {string}
         */
        AppLifecycle: "created" | "initialized" | "closing" | "closed";
        AppLinkEffect: {
            /** @constant */
            kind: "open-link";
            /** @description An http, https or mailto URL. Open it with `noopener`. */
            url: string;
        };
        /**
         * @description What the frame has posted to the page.
         * @example {
         *       "message": {
         *         "jsonrpc": "2.0",
         *         "id": 1,
         *         "method": "ping"
         *       }
         *     }
         */
        AppMessageRequest: {
            /** @description One JSON-RPC message from the frame, of at most 256 KiB. */
            message: components["schemas"]["JsonObject"];
        };
        /**
         * @description With `toolName`, the App is the one that the tool names, and the server calls the tool with `input`
         *     unless `result` is given. With `resourceUri` alone, the App opens with no call. One of the two is required.
         * @example {
         *       "toolName": "show",
         *       "input": {},
         *       "host": {
         *         "theme": "dark"
         *       }
         *     }
         */
        AppOpenRequest: {
            toolName?: string;
            resourceUri?: string;
            input?: components["schemas"]["JsonObject"];
            /** @description The `CallToolResult` of a call that was made already. */
            result?: components["schemas"]["JsonObject"];
            /**
             * @description For a call that no user asked for. Unless this session's server lists the tool as read-only, it is
             *     refused with AB8283.
             */
            onlyIfReadOnly?: boolean;
            host: components["schemas"]["AppHostContext"];
        };
        /** @description A new binding. */
        AppOpened: {
            preview: components["schemas"]["AppPreview"];
            lifecycle: components["schemas"]["AppLifecycle"];
        };
        /** @description Origins such as `https://cdn.example.com` or `https://*.example.com`. */
        AppOrigins: string[];
        /** @description How the opening call ended. A protocol error is a result with `isError`. */
        AppOutcome: {
            /** @constant */
            status: "result";
            result: components["schemas"]["JsonObject"];
        } | {
            /** @constant */
            status: "cancelled";
            reason: string;
        };
        /** @description The browser permissions that an App asks for, each as `{}`. */
        AppPermissions: {
            camera?: Record<string, never>;
            microphone?: Record<string, never>;
            geolocation?: Record<string, never>;
            clipboardWrite?: Record<string, never>;
        };
        /** @description One bound App, with what it comes from and what it is allowed. */
        AppPreview: {
            bindingId: components["schemas"]["AppBindingId"];
            sessionId: string;
            epochId: components["schemas"]["EpochId"];
            serverName: string;
            target: components["schemas"]["Target"];
            toolName?: string;
            resourceUri: string;
            /** @description The Content Security Policy that the App runs under. */
            policy: string;
            /** @description The browser permissions that the App declares. */
            permissions: components["schemas"]["AppCapability"][];
            /** @description What the App declares in `csp` and does not get, because it is no public https origin. */
            refusedDomains: string[];
            prefersBorder?: boolean;
            /** @description Absent while permissions wait for consent. The stream's `frame` event comes in either case. */
            frame?: components["schemas"]["AppFrame"];
        };
        /** @description One message of a binding's stream. */
        AppStreamMessage: components["schemas"]["AppEvent"] | components["schemas"]["ReplayGap"] | {
            /** @constant */
            type: "end";
        };
        /** @description Something that the browser blocked. Each is reported once, and at most 100 for a binding. */
        AppViolation: {
            /**
             * @example connect-src
             * @example sandbox
             */
            directive: string;
            /** @description A URL, or a word such as `eval`. */
            blocked: string;
            /** @description What was blocked, and what to do about it. */
            message: string;
        };
        /** @description The compiled plugin. It is `stale` after a failed build, and `unavailable` until one has succeeded. */
        Application: {
            /** @enum {string} */
            state: "fresh" | "stale" | "unavailable";
            epochId?: components["schemas"]["EpochId"];
            /** @description Why the state is not `fresh`. */
            message?: string;
            /** @description The project's fixtures, and one for each hook that has none, while `runCheck` or the gate has yet to run them on this build. */
            uncheckedFixtures?: components["schemas"]["Count"];
            systems?: components["schemas"]["Systems"];
            diagnostics: components["schemas"]["Diagnostics"];
            leaves: components["schemas"]["Leaf"][];
        };
        /** @description The application list. */
        ApplicationResponse: {
            application: components["schemas"]["Application"];
        };
        /** @description Command-line arguments. No shell reads them. */
        Arguments: string[];
        /** @description A new epoch is published and active. */
        ArtifactAvailableEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "artifact.available";
            payload: {
                epoch: components["schemas"]["Epoch"];
            };
        };
        /** @description One emitted file. */
        ArtifactFile: {
            path: components["schemas"]["RelativePath"];
            bytes: components["schemas"]["Count"];
            sha256: components["schemas"]["Sha256"];
            kind: components["schemas"]["ArtifactFileKind"];
            /** @description 493 (0755) for an executable file; absent for any other. */
            mode?: number;
            /**
             * @description In an epoch of a plain plugin, a file that git ignores. A run may need it, and it is never installed.
             * @constant
             */
            ignored?: true;
        };
        /**
         * @description How a file was made. A `package` file belongs to an npm package that ships whole.
         * @enum {string}
         */
        ArtifactFileKind: "bundle" | "copy" | "generated" | "package";
        /** @description One epoch and what it holds. */
        ArtifactResponse: {
            artifact: {
                epoch: components["schemas"]["Epoch"];
                /** @description Every file, the manifest among them, in order of path. */
                files: components["schemas"]["EpochFile"][];
            };
        };
        /** @description Which epoch runs. It is `stale` when newer source failed to build. */
        ArtifactStatus: {
            /** @enum {string} */
            state: "missing" | "active" | "stale";
            activeEpoch?: components["schemas"]["Epoch"];
            currentSourceRevision?: components["schemas"]["Sha256"];
        };
        /** @description The last event of every build, whatever its outcome. */
        ArtifactStatusEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "artifact.status";
            payload: components["schemas"]["ArtifactStatus"];
        };
        /** @description A question that a route put to the user or to the model. */
        AskedQuestion: {
            /** @enum {string} */
            to: "user" | "model";
            /** @description What the user is told, or the text of the model's messages. */
            message: string;
            /** @description The user's form. */
            requestedSchema?: components["schemas"]["JsonObject"];
            /** @description A page for the user to visit. The server's text, unchecked. */
            url?: string;
            /** @description The model's system prompt. */
            system?: string;
            /** @description Absent for the question at which the run stopped. */
            answer?: components["schemas"]["ScriptedAnswer"];
        };
        /** @description The emitted command line. */
        BinExecutable: {
            name: string;
            path: components["schemas"]["RelativePath"];
        };
        /** @description One run of the compiler. */
        BuildAttempt: {
            id: string;
            /** @enum {string} */
            outcome: "running" | "succeeded" | "failed";
            startedAt: components["schemas"]["Timestamp"];
            completedAt?: components["schemas"]["Timestamp"];
            /** @description What the attempt read. Known once it has ended. */
            sourceRevision?: components["schemas"]["Sha256"];
            diagnostics: components["schemas"]["Diagnostics"];
            /** @description The epoch that is active after a success. A build that changed no file keeps the epoch. */
            result?: {
                epoch: components["schemas"]["Epoch"];
            };
        };
        /** @description A build began, or ended without an epoch. */
        BuildEvent: components["schemas"]["ProjectEventBase"] & {
            /** @enum {string} */
            type: "build.started" | "build.failed";
            payload: {
                attempt: components["schemas"]["BuildAttempt"];
            };
        };
        /** @description What the compiler is doing. */
        BuildStatus: {
            /** @enum {string} */
            state: "idle" | "building" | "failed";
            activeAttempt?: components["schemas"]["BuildAttempt"];
            lastAttempt?: components["schemas"]["BuildAttempt"];
        };
        /** @description An event that a host fired at a hook of the development install. */
        Capture: {
            /** @description The same as in the receipt's trace entries. */
            executionId: string;
            routeId: components["schemas"]["RouteId"];
            host?: components["schemas"]["Host"];
            startedAt: components["schemas"]["Timestamp"];
            /** @description How the hook ended for the host: `continue`, `allow`, `ask`, `deny` or `failed`. */
            outcome: string;
            /** @description False when the envelope was over 1 MiB or was not JSON. */
            hasEnvelope: boolean;
            /** @description Absent when the hook did not run from an epoch. */
            epochId?: components["schemas"]["EpochId"];
            /** @description Whether it can still be replayed on that epoch. */
            epochRetained: boolean;
        };
        CaptureList: {
            /** @description False while `dev.captureEvents` is false. */
            enabled: boolean;
            captures: components["schemas"]["Capture"][];
        };
        CaptureResponse: {
            capture: components["schemas"]["Capture"];
            /** @description What the host wrote to the hook. Nothing in it is redacted. */
            envelope?: unknown;
            /** @description The project's folder, where the host named it in a variable. */
            hostRoot?: string;
        };
        /** @description A run of `runCheck` ended, so the application's diagnostics may have changed. */
        CheckFinishedEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "check.finished";
            payload: {
                [key: string]: unknown;
            };
        };
        /** @description What `agent-bundle check` makes of one epoch. */
        CheckResponse: {
            epochId: components["schemas"]["EpochId"];
            results: components["schemas"]["CheckResult"][];
        };
        /** @description One thing that `agent-bundle check` tried, or left out. */
        CheckResult: {
            /** @enum {string} */
            kind: "build" | "fixture" | "listing" | "rejection" | "unchecked";
            /** @description The key of the leaf. */
            subject: string;
            name: string;
            /** @enum {string} */
            status: "passed" | "failed" | "skipped";
            durationMs: components["schemas"]["DurationMs"];
            source?: components["schemas"]["RelativePath"];
            /** @description Why it was skipped. */
            reason?: string;
            differences: components["schemas"]["Difference"][];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /** @description How one key of a command's input is written on the command line. */
        CliArgument: {
            /** @description The key in the input. */
            key: string;
            /** @description A flag is `--<name>`, and `--no-<name>` for a false boolean. */
            name: string;
            /** @description Other names of a flag. One letter takes one dash. */
            aliases?: string[];
            /** @enum {string} */
            type: "string" | "number" | "integer" | "boolean";
            /** @description The value is an array: a flag repeats, and a positional takes the rest. */
            multiple: boolean;
            required: boolean;
            description?: string;
            choices?: unknown[];
            /** @description The projection's default, or else the schema's. */
            default?: unknown;
        };
        /** @description What a command or script printed, and how it ended. */
        CliProjection: {
            exitCode: number;
            /** @description Its standard output. */
            text: string;
            /** @description What `--json` prints. */
            json?: unknown;
        };
        /** @description A command of the bin: a route of its own, or a tool's projection. */
        CliRoute: {
            id: components["schemas"]["RouteId"];
            /** @enum {string} */
            kind: "cli" | "tool";
            /** @description The command's path, joined with spaces. */
            command: string;
            source: components["schemas"]["RelativePath"];
            /** @description A tool's `.cli.ts` file. */
            projection?: components["schemas"]["RelativePath"];
            description?: string;
            /** @description Other names for the command's last word. */
            aliases: string[];
            inputSchema?: components["schemas"]["JsonObject"];
            resultSchema?: components["schemas"]["JsonObject"];
            positionals: components["schemas"]["CliArgument"][];
            /** @description A key that is neither a flag nor a positional can be given with `--input` alone. */
            flags: components["schemas"]["CliArgument"][];
            /** @description It runs only with `--yes`. */
            confirm: boolean;
            /** @constant */
            exitCode?: "result";
            /** @description The route's own time limit. */
            maxElapsedMs?: number;
        };
        /** @description The emitted bin. */
        CliSurface: {
            /** @constant */
            kind: "cli";
            /** @description The command's path, joined with spaces. */
            command: string;
            args?: components["schemas"]["Arguments"];
        };
        /** @description Whether the client offers elicitation and sampling. By default it offers elicitation, and sampling only where an answer is the model's, or where a run without a fixture waits for answers. */
        ClientAbilities: {
            ask?: boolean;
            sample?: boolean;
        };
        /** @description An App that was compiled to one HTML file. */
        CompiledApp: {
            id: components["schemas"]["RouteId"];
            server: string;
            name: string;
            resourceUri: string;
            path: components["schemas"]["RelativePath"];
            source: components["schemas"]["RelativePath"];
            csp?: components["schemas"]["AppCsp"];
            permissions?: components["schemas"]["AppPermissions"];
        };
        /** @description One fact about a request and where it came from, or why it is not known. */
        ContextAxis: {
            /** @constant */
            state: "available";
            source: string;
            /** @description The fact. */
            value: unknown;
        } | {
            /** @constant */
            state: "unavailable";
            reason: string;
        };
        /** @description The contract gate began or ended a check, or hosts were given an epoch. */
        ContractStatusEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "dev.contract.status";
            payload: components["schemas"]["AdoptionStatus"];
        };
        /** @description The identities that an entry is known to belong to. */
        Correlation: {
            /** @description Chosen by the caller, to find its own entries. */
            correlationId?: string;
            conversationId?: string;
            /** @description The host's session. */
            sessionId?: string;
            /** @description A run that the server started. */
            invocationId?: string;
            /** @description One run of a hook. */
            executionId?: string;
            /** @description One connection to an MCP server. */
            mcpSessionId?: string;
            /** @description The JSON-RPC id within that connection. */
            mcpRequestId?: string;
            requestId?: string;
            routeId?: string;
            epochId?: string;
            host?: string;
        };
        /** @description A name that the client makes up, to find its own work in the trace. */
        CorrelationId: string;
        /** @description A whole number that may be zero. */
        Count: number;
        /** @description The development install in one host. */
        DevInstall: {
            host: components["schemas"]["Host"];
            /** @enum {string} */
            state: "pending" | "synced" | "failed";
            /** @description The folder that the host reads. */
            destination: string;
            /** @description What the host calls the install. */
            pluginId?: string;
            epochId?: components["schemas"]["EpochId"];
            /** @description What the user must do in a running host for the last edit to apply. */
            action?: string;
            /** @description Why the host did not run the install, or its hooks, at the time of the sync. */
            obstacle?: components["schemas"]["Diagnostic"];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /**
         * @description One problem, with its cause, its place and its fix.
         * @example {
         *       "code": "AB4700",
         *       "severity": "error",
         *       "message": "Unexpected token",
         *       "recovery": "Fix the syntax at the marked place.",
         *       "sourcePath": "src/mcp/notes/tools/add.tsx",
         *       "line": 4,
         *       "column": 11
         *     }
         */
        Diagnostic: {
            /** @description A row of the diagnostics catalog. */
            code: string;
            /** @enum {string} */
            severity: "error" | "warning" | "info";
            /** @description What happened. */
            message: string;
            /** @description What to do about it. */
            recovery?: string;
            /** @description The file, relative to the project root. */
            sourcePath?: string;
            line?: number;
            column?: number;
            /** @description The lines around the place, as plain text. */
            frame?: string;
            /** @description For bad input, a JSON Pointer to the field. */
            pointer?: string;
            /** @description The targets that it concerns, when it does not concern all. */
            hosts?: components["schemas"]["Target"][];
            mend?: components["schemas"]["Mend"];
            /** @description The author has accepted it, which makes its severity `info`. */
            accepted?: {
                reason: string;
                /**
                 * @description What it would be otherwise.
                 * @enum {string}
                 */
                severity: "error" | "warning" | "info";
            };
            /** @description From `validate`, a name that edits elsewhere in the file do not change. */
            id?: string;
            /** @description From `validate` of a marketplace, the entries that it concerns. */
            plugins?: string[];
        };
        /** @description Problems, in the order that they were found. */
        Diagnostics: components["schemas"]["Diagnostic"][];
        /** @description One place where a run departs from its fixture. */
        Difference: {
            /** @description Such as `result.items[0].name`. */
            path: string;
            /** @description What the fixture has. Absent when the run gave a key too many. */
            expected?: unknown;
            /** @description What the run gave. Absent when it gave nothing there. */
            actual?: unknown;
        };
        /** @description Every host that agent-bundle installs into. */
        DiscoveryResponse: {
            hosts: components["schemas"]["HostDiagnosis"][];
        };
        /** @description The files that tell how to install the artifact. */
        Distribution: {
            instructions: components["schemas"]["RelativePath"];
            installer?: components["schemas"]["RelativePath"];
        };
        /** @description One node. Its `kind` is its `Agent.*` component's name in lower case. */
        DocumentNode: components["schemas"]["ResultNode"] | components["schemas"]["TextNode"] | components["schemas"]["JsonNode"] | components["schemas"]["ProgressNode"] | components["schemas"]["MediaNode"] | components["schemas"]["ResourceNode"] | components["schemas"]["ErrorNode"];
        /** @description Something that one target does not get. */
        Drop: {
            /** @description The key of the leaf. */
            leaf: string;
            host: components["schemas"]["Target"];
            reason: string;
        };
        /** @description Measured milliseconds. 0 is a measurement; what was not measured has no duration. */
        DurationMs: number;
        /** @description A skill, command, agent or rule as the artifact holds it. */
        EmittedDocument: {
            path: components["schemas"]["RelativePath"];
            /** @description The whole file. */
            text: string;
            /** @description The YAML between the fences. It may be empty. */
            frontmatter: string;
            /** @description The Markdown after the frontmatter. */
            body: string;
            /** @description Whether each text was cut, at 500,000 characters. */
            truncated: boolean;
            resources: components["schemas"]["SkillResource"][];
        };
        /** @description One published build: a folder with a manifest, which no later build changes. */
        Epoch: {
            id: components["schemas"]["EpochId"];
            createdAt: components["schemas"]["Timestamp"];
            /** @description Covers every source file that the build read. */
            projectRevision: components["schemas"]["Sha256"];
            /** @description Covers the evaluated config. */
            configDigest: components["schemas"]["Sha256"];
            /** @description Covers the routes and their schemas, but not their code. */
            modelDigest: components["schemas"]["Sha256"];
            /** @description For each target, a digest of the files that its host reads. */
            targetDigests: {
                [key: string]: components["schemas"]["Sha256"];
            };
            manifestPath: components["schemas"]["RelativePath"];
            userConfig?: components["schemas"]["UserOptions"];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /**
         * @description How the candidate differs from the base. Each path is in one list, and each list is in order of path.
         * @example {
         *       "base": "ep_mk3v9a1c4f2e",
         *       "candidate": "ep_mk3vb07d91aa",
         *       "added": [
         *         {
         *           "path": "skills/triage/SKILL.md",
         *           "bytes": 6,
         *           "sha256": "66a045b452102c59d840ec097d59d9467e13a3f34f6494e539ffd32c1bb35f18",
         *           "kind": "generated",
         *           "mode": 420,
         *           "sourceInputs": [
         *             "src/skills/triage/SKILL.md"
         *           ]
         *         }
         *       ],
         *       "removed": [],
         *       "changed": [],
         *       "unchanged": [
         *         ".mcp.json"
         *       ]
         *     }
         */
        EpochDiff: {
            base: components["schemas"]["EpochId"];
            candidate: components["schemas"]["EpochId"];
            added: components["schemas"]["EpochFile"][];
            removed: components["schemas"]["EpochFile"][];
            /** @description Files whose content or mode differs. */
            changed: {
                path: components["schemas"]["RelativePath"];
                before: components["schemas"]["EpochFile"];
                after: components["schemas"]["EpochFile"];
            }[];
            unchanged: components["schemas"]["RelativePath"][];
        };
        /** @description The comparison of two epochs. */
        EpochDiffResponse: {
            diff: components["schemas"]["EpochDiff"];
        };
        /**
         * @description One file of an epoch, as its manifest records it.
         * @example {
         *       "path": "skills/triage/SKILL.md",
         *       "bytes": 6,
         *       "sha256": "66a045b452102c59d840ec097d59d9467e13a3f34f6494e539ffd32c1bb35f18",
         *       "kind": "generated",
         *       "mode": 420,
         *       "sourceInputs": [
         *         "src/skills/triage/SKILL.md"
         *       ]
         *     }
         */
        EpochFile: {
            path: components["schemas"]["RelativePath"];
            bytes: components["schemas"]["Count"];
            sha256: components["schemas"]["Sha256"];
            kind: components["schemas"]["ArtifactFileKind"];
            /** @description The mode that it ships with: 493 (0755) or 420 (0644). */
            mode: number;
            /** @description Its `compiler.provenance` row. The manifest has no row for itself. */
            sourceInputs: components["schemas"]["RelativePath"][];
        };
        /**
         * @description A file of an epoch, with its text if it has any.
         * @example {
         *       "file": {
         *         "path": "skills/triage/SKILL.md",
         *         "bytes": 6,
         *         "sha256": "66a045b452102c59d840ec097d59d9467e13a3f34f6494e539ffd32c1bb35f18",
         *         "kind": "generated",
         *         "mode": 420,
         *         "sourceInputs": [
         *           "src/skills/triage/SKILL.md"
         *         ]
         *       },
         *       "format": "text",
         *       "text": "Hello\n"
         *     }
         */
        EpochFileContent: {
            file: components["schemas"]["EpochFile"];
            /**
             * @description `too-large` is over 2 MiB. `binary` is not UTF-8, or holds a NUL.
             * @enum {string}
             */
            format: "text" | "binary" | "too-large";
            /** @description The whole file, when the format is `text`. */
            text?: string;
        };
        /**
         * @description The name of one published build.
         * @example ep_mk3v9a1c4f2e
         */
        EpochId: string;
        /** @description The retained epochs, newest first. The first is the active one. */
        EpochList: {
            epochs: components["schemas"]["Epoch"][];
        };
        /** @description An error that is part of the result. A rejected Suspense boundary has the code `boundary`. */
        ErrorNode: {
            /** @constant */
            kind: "error";
            code: string;
            message: string;
        };
        /**
         * @description What runs an agent.
         * @enum {string}
         */
        EvalAdapterName: "local" | "command" | "claude" | "codex";
        /** @description The configured agents, without their commands. */
        EvalAgentList: {
            agents: {
                name: string;
                adapter: components["schemas"]["EvalAdapterName"];
                model?: string;
                /** @description False for one that runs a host and its model. */
                deterministic: boolean;
                /** @description False for `judge` and `editor`, which `all` leaves out. */
                measured: boolean;
            }[];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /** @description One claim about what the agent was seen to do. It has exactly one field. */
        EvalAssertion: {
            exitCode?: number;
            mcp?: {
                server?: string;
                tool: string;
                /** @description Matched as a subset. */
                input?: components["schemas"]["JsonObject"];
                /** @description The default is true. */
                called?: boolean;
            };
            skill?: {
                name: string;
                /** @description The default is true. */
                used?: boolean;
            };
            hook?: {
                /** @description Such as `tool/before`, or the host's own name. */
                event: string;
                decision?: components["schemas"]["EvalHookDecision"];
                /** @description The default is true. */
                seen?: boolean;
            };
            file?: {
                /** @description From the working folder. */
                path: components["schemas"]["RelativePath"];
                /** @description The default is true. */
                exists?: boolean;
                contains?: string;
                /** @description White space at either end does not count. */
                equals?: string;
                /** @description A JavaScript regular expression. */
                matches?: string;
            };
            answer?: {
                contains?: string;
                /** @description White space at either end does not count. */
                equals?: string;
                /** @description A JavaScript regular expression. */
                matches?: string;
            };
        };
        /** @description The cases in `.workbench/` as they are now. */
        EvalCaseList: {
            cases: components["schemas"]["EvalCaseSummary"][];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /** @description One case, without its files. */
        EvalCaseSummary: {
            id: string;
            description?: string;
            prompt: string;
            grader: components["schemas"]["EvalGraderName"];
            assertions: components["schemas"]["EvalAssertion"][];
            /** @description Whether it lacks something that a launch needs. */
            draft: boolean;
            sourcePath: string;
        };
        /** @description What one grader, criterion or assertion found. */
        EvalCheck: {
            name: string;
            outcome: components["schemas"]["EvalOutcome"];
            score?: components["schemas"]["EvalScore"];
            message?: string;
            modelGraded?: boolean;
            /** @description It is inconclusive for something that was not kept. */
            lacksEvidence?: boolean;
        };
        /** @description One side of a comparison. Its score is over the cases that both sides have a score for. */
        EvalComparedSide: {
            runId: components["schemas"]["EvalRunId"];
            version: string;
            stats: components["schemas"]["EvalStats"];
        };
        /** @description The candidate against the base. */
        EvalComparison: {
            eval: string;
            base: components["schemas"]["EvalComparedSide"];
            candidate: components["schemas"]["EvalComparedSide"];
            difference: components["schemas"]["EvalDifference"];
            /** @description Agents whose settings differ between the two runs. */
            changedAgents: string[];
            cases: {
                caseId: string;
                baseAgent: string;
                candidateAgent: string;
                base: components["schemas"]["EvalStats"];
                candidate: components["schemas"]["EvalStats"];
                difference: components["schemas"]["EvalDifference"];
            }[];
        };
        /** @description One score minus another, over the cases that both have a score for. */
        EvalDifference: {
            verdict: components["schemas"]["EvalVerdict"];
            value?: number;
            /** @description It allows for any score where a sample has none. */
            interval?: components["schemas"]["EvalInterval"];
            /** @description Why the sides are not comparable, or which cases go against the verdict. */
            reason?: string;
        };
        /**
         * @description One line of a run's journal. The last is `run.completed`, `run.failed` or `run.cancelled`. A run
         *     whose process died is read as ending in a `run.failed` with `interrupted`.
         */
        EvalEvent: {
            sequence: components["schemas"]["Sequence"];
            /** @enum {string} */
            type: "run.started" | "sample.started" | "sample.finished" | "run.completed" | "run.failed" | "run.cancelled";
            at: components["schemas"]["Timestamp"];
            progress: components["schemas"]["EvalProgress"];
            /** @description In `sample.started`. A reused sample has none. */
            slot?: components["schemas"]["EvalSlot"];
            /** @description In `sample.finished`. */
            sample?: components["schemas"]["EvalSample"];
            interrupted?: boolean;
            /** @description Why the run stopped early. */
            diagnostic?: components["schemas"]["Diagnostic"];
        };
        /** @description A run's events after a cursor, 1,000 at most. */
        EvalEventList: {
            events: components["schemas"]["EvalEvent"][];
            cursor: components["schemas"]["Count"];
        };
        /** @description One sample's run. */
        EvalExecution: {
            /** @enum {integer} */
            format: 1 | 2 | 3;
            /** @constant */
            kind: "execution";
            id: components["schemas"]["EvalJobId"];
            /** @description The digest of its inputs. */
            key: components["schemas"]["Sha256"];
            /** @description The digest of what it depends on that no version holds, such as packages and the host's version. */
            conditions?: components["schemas"]["Sha256"];
            /** @description The run that made it. Others may reuse it. */
            runId: components["schemas"]["EvalRunId"];
            slot: components["schemas"]["EvalSlot"];
            startedAt: components["schemas"]["Timestamp"];
            durationMs: components["schemas"]["DurationMs"];
            /**
             * @description `error`: the agent could not do its work, so this says nothing of the plugin.
             * @enum {string}
             */
            ending: "completed" | "timeout" | "error";
            diagnostic?: components["schemas"]["Diagnostic"];
            /** @description The agent's last word. */
            answer: string;
            events: components["schemas"]["RunEvent"][];
            /** @description The messages, calls, results and hooks of `events`, as a flat list of texts. */
            transcript: components["schemas"]["EvalTranscriptEntry"][];
            observed: components["schemas"]["EvalObserved"];
            /** @description The working folder at the end. */
            files: components["schemas"]["EvalStoredFile"][];
            emptyFolders?: components["schemas"]["RelativePath"][];
            /** @description Paths that were not kept. `.` is all the rest. */
            omitted?: string[];
            /** @description The digest of all that it was given beside the version, ignored files and variables included. */
            inputs?: components["schemas"]["Sha256"];
            /** @description What the agent did to the working folder, after `setup`. */
            changes?: components["schemas"]["EvalFileChange"][];
            /** @description Each holds an `EvalListing`. */
            listings?: components["schemas"]["EvalStoredFile"][];
            /** @description For `answer`, the stored `events` or `transcript`, `observed` and `changes`, in order. */
            hidden?: components["schemas"]["EvalHidden"][];
        };
        /** @description How a path differs between two lists of files. */
        EvalFileChange: {
            path: string;
            /** @enum {string} */
            change: "added" | "changed" | "removed";
        };
        /** @description One judgment of an execution. */
        EvalGrade: {
            /** @enum {integer} */
            format: 1 | 2 | 3;
            /** @constant */
            kind: "grade";
            id: components["schemas"]["EvalJobId"];
            /** @description The digest of its inputs. */
            key: components["schemas"]["Sha256"];
            /** @description The digest of what it depends on that no version holds, such as packages and the host's version. */
            conditions?: components["schemas"]["Sha256"];
            runId: components["schemas"]["EvalRunId"];
            executionId: components["schemas"]["EvalJobId"];
            startedAt: components["schemas"]["Timestamp"];
            durationMs: components["schemas"]["DurationMs"];
            grader: components["schemas"]["EvalGraderName"];
            outcome: components["schemas"]["EvalOutcome"];
            /** @description Absent when inconclusive. */
            score?: components["schemas"]["EvalScore"];
            modelGraded: boolean;
            checks: components["schemas"]["EvalCheck"][];
            events: components["schemas"]["RunEvent"][];
            /** @description The messages, calls, results and hooks of `events`, as a flat list of texts. */
            transcript: components["schemas"]["EvalTranscriptEntry"][];
            usage?: components["schemas"]["EvalUsage"];
            /** @description What the grader wrote. */
            files: components["schemas"]["EvalStoredFile"][];
        };
        /**
         * @description How to grade a run.
         * @example {}
         */
        EvalGradeRequest: {
            /** @description Make new evidence even where there is some to reuse. */
            rerun?: boolean;
        };
        /**
         * @description How output is judged.
         * @enum {string}
         */
        EvalGraderName: "none" | "tests" | "command" | "rubric";
        /** @description Stands for one `[hidden]`, so that a grader can be given the credential where it is still at hand. */
        EvalHidden: {
            /** @description A short digest. Absent where the text itself said `[hidden]`. */
            check?: string;
            /** @description Of a token that was known by its shape alone: its prefix, and `*` for the rest. */
            form?: string;
        };
        /**
         * @description What a hook decided. `error` is a hook that failed.
         * @enum {string}
         */
        EvalHookDecision: "continue" | "allow" | "ask" | "deny" | "error";
        /** @description A 95% confidence interval. */
        EvalInterval: {
            low: number;
            high: number;
        };
        /** @description An execution, and the grade that was asked for or else its newest under the run's Eval. */
        EvalJobDetail: {
            runId: components["schemas"]["EvalRunId"];
            execution: components["schemas"]["EvalExecution"];
            grade?: components["schemas"]["EvalGrade"];
            artifacts: {
                ref: string;
                path: string;
                size: components["schemas"]["Count"];
                /** @enum {string} */
                from: "execution" | "grade";
                /** @description What it is served as. */
                mediaType: string;
            }[];
        };
        /**
         * @description The name of one execution or one grade.
         * @example job_5f0c2a9be1d3mk3v9a1c4f2
         */
        EvalJobId: string;
        /** @description The name of a case, an agent or a version. */
        EvalName: string;
        /** @description What an agent was seen to do. An absent field was not observed, which differs from an empty one. */
        EvalObserved: {
            exitCode?: number;
            mcpCalls?: {
                /** @description As the plugin names it, without the host's prefix. */
                server: string;
                tool: string;
                input?: components["schemas"]["JsonObject"];
                isError?: boolean;
            }[];
            /** @description Those used, without the plugin's prefix. */
            skills?: string[];
            hooks?: {
                /**
                 * @description `none`: the version has no hooks. `not-run`: it has, and nothing shows that the host ran them.
                 * @enum {string}
                 */
                state: "ran" | "not-run" | "none";
                /** @description Why they did not run. */
                reason?: string;
                decisions: {
                    /** @description Such as `tool/before`. */
                    event: string;
                    nativeEvent?: string;
                    routeId?: string;
                    /** @description Absent when the hook ran and its decision was not seen. */
                    decision?: components["schemas"]["EvalHookDecision"];
                    /** @description Whether a hook that failed stopped the action for that. */
                    denies?: boolean;
                }[];
                /** @description The events and ids of the version's hooks whose runs cannot be seen. */
                unwatched?: string[];
            };
            usage?: components["schemas"]["EvalUsage"];
            /** @description The model that answered. */
            model?: string;
            hostVersion?: string;
        };
        /**
         * @description `inconclusive`: the grader broke, or the evidence is too weak to say.
         * @enum {string}
         */
        EvalOutcome: "passed" | "failed" | "inconclusive";
        /** @description A run's counts so far. `costUsd` is what it has itself spent, judges included. */
        EvalProgress: {
            total: components["schemas"]["Count"];
            finished: components["schemas"]["Count"];
            reused: components["schemas"]["Count"];
            passed: components["schemas"]["Count"];
            failed: components["schemas"]["Count"];
            inconclusive: components["schemas"]["Count"];
            ungraded: components["schemas"]["Count"];
            costUsd?: number;
            /** @description Under a cost cap, the agents' and judges' turns that reported no cost, and so were not counted. */
            unpriced?: components["schemas"]["Count"];
        };
        /** @description One scorecard for each Eval version that was asked for, and what is wrong with runs that cannot be read. */
        EvalResults: {
            scorecards: components["schemas"]["EvalScorecard"][];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /** @description A run and its state. */
        EvalRun: {
            id: components["schemas"]["EvalRunId"];
            kind: components["schemas"]["EvalRunKind"];
            /**
             * @description `completed` says that every sample ended, not that it passed.
             * @enum {string}
             */
            status: "running" | "completed" | "failed" | "cancelled" | "interrupted";
            createdAt: components["schemas"]["Timestamp"];
            endedAt?: components["schemas"]["Timestamp"];
            /** @description Such as `eval-v1`. */
            eval: string;
            versions: string[];
            agents: string[];
            caseIds: string[];
            samples: number;
            progress: components["schemas"]["EvalProgress"];
            shard?: components["schemas"]["EvalShard"];
            maxCostUsd?: number;
            retryOf?: components["schemas"]["EvalRunId"];
            gradeOf?: components["schemas"]["EvalRunId"];
            mergeOf?: components["schemas"]["EvalRunId"][];
            diagnostic?: components["schemas"]["Diagnostic"];
        };
        /** @description A run with its finished samples. They carry grades that were made later under the same Eval. */
        EvalRunDetail: {
            run: components["schemas"]["EvalRun"];
            samples: components["schemas"]["EvalSample"][];
            scorecard: components["schemas"]["EvalScorecard"];
            /** @description The samples that were under way when it stopped. Each can be read as a job, with its events up to then. */
            unfinished?: {
                slot: components["schemas"]["EvalSlot"];
                executionId: components["schemas"]["EvalJobId"];
            }[];
        };
        /**
         * @description The name of a run. Later runs sort after earlier ones.
         * @example run_mk3v9a1c4f2e
         */
        EvalRunId: string;
        /**
         * @description Whether a run makes output, judges output that is there, or does both.
         * @enum {string}
         */
        EvalRunKind: "run" | "grade" | "run-and-grade";
        /** @description Runs, newest first, and what is wrong with those that cannot be read. */
        EvalRunList: {
            runs: components["schemas"]["EvalRun"][];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /**
         * @description What to run. It can name configured agents only, and never a command, a model or a folder.
         * @example {
         *       "agents": [
         *         "default"
         *       ],
         *       "samples": 1,
         *       "grade": true
         *     }
         */
        EvalRunRequest: {
            /** @description The default is all. */
            caseIds?: components["schemas"]["EvalSelector"];
            /** @description The default is `default`, or the only agent. */
            agents?: components["schemas"]["EvalSelector"];
            /** @description `current`, `none`, or ids such as `v2`. */
            versions?: components["schemas"]["EvalSelector"];
            /** @description For each case. The default is 1. */
            samples?: number;
            /** @description Grade each sample as it ends. */
            grade?: boolean;
            /** @description Make new evidence even where there is some to reuse. */
            rerun?: boolean;
            /** @description The default is 4. */
            concurrency?: number;
            /** @description No sample starts once this is spent. */
            maxCostUsd?: number;
        };
        /** @description One run. */
        EvalRunResponse: {
            run: components["schemas"]["EvalRun"];
        };
        /** @description One execution and its grade, in brief. */
        EvalSample: {
            slot: components["schemas"]["EvalSlot"];
            /** @enum {string} */
            status: "passed" | "failed" | "inconclusive" | "ungraded";
            executionId: components["schemas"]["EvalJobId"];
            gradeId?: components["schemas"]["EvalJobId"];
            /** @description Whether this run made no new evidence for it. */
            reused: boolean;
            score?: components["schemas"]["EvalScore"];
            modelGraded?: boolean;
            hooksNotRun?: boolean;
            /** @description Why it did not pass. */
            reason?: string;
            /** @description The agent's time. */
            durationMs: components["schemas"]["DurationMs"];
            /** @description The agent's, without the judge's. */
            usage?: components["schemas"]["EvalUsage"];
            /** @description The model that answered. */
            model?: string;
            hostVersion?: string;
            /** @description The start of its execution's. */
            conditions?: string;
            /** @description The start of its execution's. */
            inputs?: string;
            /** @description The start of its grade's. */
            gradeConditions?: string;
        };
        /** @description From 0, the worst, to 1. */
        EvalScore: number;
        /** @description Versions by agents by cases, under one Eval. */
        EvalScorecard: {
            /** @description Such as `eval-v1`, or `draft` for source that has not been run. */
            eval: string;
            /** @description The id of the Skill version that the source is now, or `draft`. */
            current?: string;
            caseIds: string[];
            rows: {
                version: string;
                agent: string;
                /** @description Whether the agent's settings or the included skills have changed since these samples. */
                earlierSettings?: boolean;
                total: components["schemas"]["EvalStats"];
                /** @description Against `none` with the same agent. */
                overBaseline?: components["schemas"]["EvalDifference"];
                cases: {
                    caseId: string;
                    stats: components["schemas"]["EvalStats"];
                    /** @description The newest with a sample of it. */
                    runId?: components["schemas"]["EvalRunId"];
                }[];
            }[];
        };
        /** @description Names, or `all`. */
        EvalSelector: components["schemas"]["EvalName"][];
        /** @description One of `count` equal parts of a plan's samples. */
        EvalShard: {
            index: number;
            count: number;
        };
        /** @description The place of one sample in a scorecard. */
        EvalSlot: {
            version: components["schemas"]["EvalVersionName"];
            agent: string;
            caseId: string;
            index: number;
        };
        /** @description Some samples, summed up. Only those that passed or failed count in the score. */
        EvalStats: {
            samples: components["schemas"]["Count"];
            passed: components["schemas"]["Count"];
            failed: components["schemas"]["Count"];
            inconclusive: components["schemas"]["Count"];
            ungraded: components["schemas"]["Count"];
            /** @description Each case weighs the same. */
            score?: components["schemas"]["EvalScore"];
            /** @description It allows for any score where a sample is inconclusive. */
            interval?: components["schemas"]["EvalInterval"];
            /** @description Whether a model gave any of the scores. */
            modelGraded: boolean;
            hooksNotRun: components["schemas"]["Count"];
            meanDurationMs?: components["schemas"]["DurationMs"];
            /** @description Over the samples that reported them. */
            meanTokens?: number;
            /** @description Over the samples that reported it. */
            meanCostUsd?: number;
        };
        /** @description A file whose content is kept under its digest. */
        EvalStoredFile: {
            path: components["schemas"]["RelativePath"];
            sha256: components["schemas"]["Sha256"];
            size: components["schemas"]["Count"];
            executable?: boolean;
        };
        /** @description One step of a conversation. `system` is what a process printed beside it. */
        EvalTranscriptEntry: {
            /** @enum {string} */
            role: "user" | "assistant" | "tool-call" | "tool-result" | "hook" | "system";
            text: string;
            /** @description The tool, the event or the stream. */
            name?: string;
            isError?: boolean;
        };
        /** @description What an agent reported. What it did not report is absent, not 0. */
        EvalUsage: {
            /** @description Cached ones included. */
            inputTokens?: components["schemas"]["Count"];
            outputTokens?: components["schemas"]["Count"];
            costUsd?: number;
        };
        /**
         * @description Whether the interval of a difference lies above 0, below it, or across it. `not-comparable`: the sides differ
         *     in their cases or agents, or samples without a score could overturn the result.
         * @enum {string}
         */
        EvalVerdict: "better" | "worse" | "too-few-samples" | "not-comparable";
        /** @description Saved versions, oldest first. Where none is current, the source is a draft. */
        EvalVersionList: {
            skills: components["schemas"]["EvalVersionSummary"][];
            evals: components["schemas"]["EvalVersionSummary"][];
            /** @description Those that `versions.yaml` gives. */
            names: string[];
            /** @description What `versions.yaml` measures when no version is selected, with `all` spelled out. */
            default?: string[];
        };
        /** @description `none` is the baseline with no plugin. Otherwise an id such as `v2`; on disk, that version's digest. */
        EvalVersionName: string;
        /** @description A saved Skill version or Eval version. */
        EvalVersionSummary: {
            id: string;
            digest: components["schemas"]["Sha256"];
            createdAt: components["schemas"]["Timestamp"];
            parent?: string;
            note?: string;
            fileCount: components["schemas"]["Count"];
            /** @description Whether the source is this version now. */
            current: boolean;
        };
        /** @description How an event's handler runs. */
        EventExecution: {
            /** @description `shared` if it is so in any host. */
            runtime: components["schemas"]["HookRuntime"];
            /** @enum {string} */
            handler: "lightweight" | "gate" | "rendered";
            /** @description The source of a gate's view. */
            view?: components["schemas"]["RelativePath"];
            /** @description The wrapper that takes a canonical payload. */
            entry?: components["schemas"]["RelativePath"];
        };
        /**
         * @description An event, in the spelling that all hosts share.
         * @enum {string}
         */
        EventFamily: "session/start" | "session/end" | "prompt/submit" | "tool/before" | "tool/after" | "tool/failure" | "stop" | "stop/failure" | "agent/start" | "agent/stop" | "agent/idle" | "compact/before" | "compact/after" | "permission/request" | "permission/denied" | "workspace/open" | "file/change" | "config/change" | "task/create" | "task/complete" | "model-switch/before" | "model-switch/after";
        /** @description A handler of one event family, on every host that has the event. */
        EventRoute: {
            id: components["schemas"]["RouteId"];
            /** @constant */
            kind: "event-route";
            event: components["schemas"]["EventFamily"];
            source: components["schemas"]["RelativePath"];
            hosts: components["schemas"]["Host"][];
            execution: components["schemas"]["EventExecution"];
            /** @description The route's own time limit. */
            maxElapsedMs?: number;
        };
        /** @description A host's hook wrapper. With `host`, the input is that host's native envelope. */
        EventSurface: {
            /** @constant */
            kind: "event";
            host?: components["schemas"]["Host"];
            fixtureId?: components["schemas"]["FixtureId"];
            /** @description Run each of the plugin's hooks that the host starts for this envelope, and give the merged verdict. */
            together?: boolean;
        };
        /** @description What `agent-bundle check` demands of a run. */
        Expectation: {
            /** @description The outcome's kind, or some of its fields. The default is `success`. */
            outcome?: components["schemas"]["OutcomeKind"] | {
                kind: components["schemas"]["OutcomeKind"];
                exitCode?: number;
                summary?: string;
            };
            /** @description Matched as a subset: an object may have more keys, and an array no more items. */
            result?: unknown;
            /** @description The whole result, or null for none. */
            value?: unknown;
            /** @description The whole text: the document as Markdown, or what a command or a plain hook printed. */
            text?: string;
            /** @description The whole state after the run, in which `{{any}}` alone stands for any value. The run gets a disposable state. */
            state?: unknown;
            /** @description The message of each question that the route asks, in order. */
            questions?: string[];
            /** @description The whole verdict of each host that is named, without `ignored`, `unchecked`, `cut`, `racing`, `failure`, `background` and `callEffect`. */
            verdicts?: {
                claude?: components["schemas"]["Verdict"];
                codex?: components["schemas"]["Verdict"];
                cursor?: components["schemas"]["Verdict"];
            };
        };
        /** @description An invocation that has ended. */
        FinalInvocationResponse: {
            invocation: components["schemas"]["Invocation"];
        };
        /** @description A project fixture's name, or `<canonical or host>/<name>` for a built-in one. */
        FixtureId: string;
        /** @description An input that a route can be run with. Of a surface's built-in fixtures, the first is its default. */
        FixtureListing: {
            id: components["schemas"]["FixtureId"];
            name: string;
            /** @enum {string} */
            origin: "built-in" | "project";
            /** @description A project fixture's file. */
            source?: components["schemas"]["RelativePath"];
            /** @description The input. */
            input: unknown;
            surface?: components["schemas"]["Surface"];
            workspace?: components["schemas"]["FixtureWorkspace"];
            expect?: components["schemas"]["Expectation"];
        };
        /** @description The name of a new fixture's file, without `.json`. */
        FixtureName: string;
        /** @description A saved fixture. */
        FixtureResponse: {
            routeId: components["schemas"]["RouteId"];
            fixture: components["schemas"]["FixtureListing"];
            /** @description Whether it holds a copy of the state that the run started from. */
            hasState?: boolean;
            /** @description How many credentials of the input were saved as dummies. */
            replacedCredentials?: components["schemas"]["Count"];
        };
        /**
         * @description Where a fixture runs. The default is `scratch` with `files` or in a plain plugin, and otherwise `project`.
         * @enum {string}
         */
        FixtureWorkspace: "project" | "scratch";
        /** @description A fixture was added, changed or removed. No build follows, so read the application again. */
        FixturesChangedEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "fixtures.changed";
            payload: {
                [key: string]: unknown;
            };
        };
        /** @description Whether a host would start a hook for an envelope, and how the hook ended. A compiled hook has it only if it would not fire. */
        HandlerRun: {
            /** @description A handler that would not fire is not run. */
            fires: boolean;
            whyNot?: string;
            /** @description As it is written, with any `args`. */
            command: string;
            /** @description Absent when it did not run or was stopped. */
            exitCode?: number;
            durationMs?: components["schemas"]["DurationMs"];
        };
        /** @description A link that admits one browser. */
        Handoff: {
            /** @description The Workbench's URL with the code in its query. */
            url: string;
            code: string;
            expiresAt: components["schemas"]["Timestamp"];
        };
        /** @description Whether the stdio servers of an epoch answer `initialize`. It is `skipped` when there are none. */
        Handshake: {
            /** @enum {string} */
            state: "passed" | "failed" | "skipped";
            epochId?: components["schemas"]["EpochId"];
            /** @description The servers that were tried. */
            servers: string[];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /** @description The result of one handshake. */
        HandshakeResponse: {
            handshake: components["schemas"]["Handshake"];
        };
        /** @description One command that a host runs for one event. */
        HookExecutable: {
            id: string;
            routeId: components["schemas"]["RouteId"];
            /** @enum {string} */
            kind: "event-route" | "config";
            event: components["schemas"]["EventFamily"];
            host: components["schemas"]["Host"];
            /** @description The event in the host's spelling. */
            nativeEvent: string;
            path: components["schemas"]["RelativePath"];
            source: components["schemas"]["RelativePath"];
            matcher?: string;
            timeoutSeconds?: number;
            /** @description Whether the hook denies when it fails. */
            guard?: boolean;
            /** @description Present when the host calls a tool, named as this hook's `id`, in place of the wrapper. */
            shared?: {
                server: string;
                /** @description The envelope's fields that the call passes on. */
                fields: string[];
            };
            /** @description Why a hook that asks for the shared runtime has a wrapper. */
            whyNotShared?: string;
        };
        /** @description One hook's share of a merged verdict. A handler that only its host can run has no `verdict`. */
        HookPart: {
            routeId: components["schemas"]["RouteId"];
            exitCode?: number;
            verdict?: components["schemas"]["Verdict"];
        };
        /**
         * @description What a hook reports of one run under a host. It holds no payload, output or error message.
         * @example {
         *       "version": 1,
         *       "startedAt": "2026-01-15T09:30:00.000Z",
         *       "durationMs": 4,
         *       "execution": {
         *         "executionId": "exe_5f0c2a9be1d34c77",
         *         "event": "tool/before",
         *         "host": "claude",
         *         "nativeEvent": "PreToolUse"
         *       },
         *       "identity": {
         *         "sessionId": "0b6f1c1e-7a52-4d0b-9c57-2f3f5a0e8d41"
         *       },
         *       "lineage": {},
         *       "events": [
         *         {
         *           "kind": "handler.outcome",
         *           "phase": "handler",
         *           "at": "2026-01-15T09:30:00.004Z",
         *           "sequence": 1,
         *           "outcome": "deny"
         *         }
         *       ]
         *     }
         */
        HookReceipt: {
            /** @constant */
            version: 1;
            startedAt: components["schemas"]["Timestamp"];
            durationMs?: components["schemas"]["DurationMs"];
            /** @description Which hook ran. Without `routeId`, it is the event's own route. A plain plugin's hook may be on an event of no family. */
            execution: {
                executionId: components["schemas"]["OpaqueId"];
                routeId?: components["schemas"]["RouteId"];
                event?: components["schemas"]["EventFamily"];
                host: components["schemas"]["Host"];
                nativeEvent: components["schemas"]["OpaqueId"];
                epochId?: components["schemas"]["EpochId"];
            };
            /** @description The host's own ids. `requestId` is that of the tool call. */
            identity: {
                sessionId?: components["schemas"]["OpaqueId"];
                conversationId?: components["schemas"]["OpaqueId"];
                requestId?: components["schemas"]["OpaqueId"];
            };
            /** @description Empty outside a subagent. */
            lineage: {
                agentId?: components["schemas"]["OpaqueId"];
                agentType?: components["schemas"]["OpaqueId"];
            };
            /** @description The Workbench terminal that the host runs in. */
            devSession?: string;
            /**
             * @description The decision that a compiled hook gave, before it was put in the host's words.
             * @enum {string}
             */
            outcome?: "continue" | "allow" | "ask" | "deny";
            /** @description What the host does with a plain hook's exit code and output. */
            effect?: components["schemas"]["VerdictEffect"];
            /** @description How many fields of that output the host ignores. */
            ignoredFields?: components["schemas"]["Count"];
            /** @description The steps of the run. One of the kind `failure` means that the hook failed. */
            events: components["schemas"]["KernelEvent"][];
        };
        /**
         * @description `standalone` is a process for each event, and the default. `shared` is the plugin's running server, where the host can call it.
         * @enum {string}
         */
        HookRuntime: "standalone" | "shared";
        /**
         * @description Whether a host that reviews hooks will run this plugin's. `modified` ones were trusted before an edit.
         * @enum {string}
         */
        HookTrust: "trusted" | "untrusted" | "modified" | "unknown";
        /**
         * @description A target that fires hooks.
         * @enum {string}
         */
        Host: "claude" | "codex" | "cursor";
        /** @description What one host is told, and what it would do. */
        HostAnswer: {
            host: components["schemas"]["Host"];
            unobserved?: components["schemas"]["Unobserved"];
            /** @description The JSON that the wrapper printed. */
            native?: unknown;
            verdict: components["schemas"]["Verdict"];
            /** @description Present for a plain plugin's hook. */
            handler?: components["schemas"]["HandlerRun"];
            /** @description The plugin's other hooks that fire for this envelope. They were not run, and may change the verdict. */
            others?: components["schemas"]["RouteId"][];
            /** @description Present when the hooks ran together, in the order of their files. `verdict` is then the merged one. */
            parts?: components["schemas"]["HookPart"][];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /** @description Whether a host can be started in a terminal now. */
        HostAvailability: {
            host: components["schemas"]["Host"];
            launchable: boolean;
            /** @description Why it cannot start. */
            reason?: string;
            executable?: string;
        };
        /** @description One host on this machine, and what it has of this plugin. */
        HostDiagnosis: {
            host: components["schemas"]["Host"];
            unobserved?: components["schemas"]["Unobserved"];
            found: boolean;
            home: string;
            executable?: string;
            version?: string;
            /**
             * @description How the host has this plugin.
             * @enum {string}
             */
            attached: "development" | "installed" | "none";
            pluginPath?: string;
            epochId?: components["schemas"]["EpochId"];
            hookTrust?: components["schemas"]["HookTrust"];
            obstacle?: components["schemas"]["InstallObstacle"];
            step?: components["schemas"]["HostStep"];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /** @description How one host offers a leaf to its model. Tokens are estimated, at four bytes each. */
        HostOffer: {
            host: components["schemas"]["Host"];
            /** @description Whether the host was seen to behave so. */
            observed: boolean;
            /** @description What the leaf is called in the host, where that is known. */
            name?: string;
            /** @description What every conversation carries. */
            listedTokens: components["schemas"]["Count"];
            /** @description What using it adds. */
            loadedTokens: components["schemas"]["Count"];
            /** @description What is listed, and what is loaded later. */
            note: string;
            /** @description Whether a successful tool result's `structuredContent` replaces its `content`. Absent when unknown. */
            structuredOnly?: boolean;
        };
        /** @description The documents through which one target finds the plugin. */
        HostProjection: {
            host: components["schemas"]["Target"];
            documents: components["schemas"]["RelativePath"][];
            /** @description The name of the marketplace that lists it. */
            marketplace?: string;
        };
        /** @description A host that runs, or ran, in a terminal of the server. */
        HostSession: {
            id: components["schemas"]["HostSessionId"];
            host: components["schemas"]["Host"];
            /**
             * @description `exited`: the host ended by itself. `terminated`: the server ended it.
             * @enum {string}
             */
            state: "running" | "exited" | "terminated";
            startedAt: components["schemas"]["Timestamp"];
            cols: number;
            rows: number;
            /** @description What the host works on, and the plugin that it runs. */
            authority: {
                projectRoot: string;
                epochId: string;
                install: string;
            };
            endedAt?: components["schemas"]["Timestamp"];
            exitCode?: number;
            /** @description The name of the signal that ended the host, such as SIGKILL. */
            signal?: string;
            /** @description Absent once the host has ended. */
            pid?: number;
            /** @description The first prompt, if the launch gave one. */
            prompt?: string;
            /** @description The session that this one replaced. */
            restartOf?: components["schemas"]["HostSessionId"];
            step?: components["schemas"]["HostStep"];
            /** @description The host's own session id, which names its group in Trace. */
            traceSessionId?: string;
        };
        /**
         * @description The name of one terminal. It is not the host's own session id.
         * @example hs_0123456789abcdef
         */
        HostSessionId: string;
        /**
         * @description The host to start, and the size of its terminal in characters.
         * @example {
         *       "host": "claude",
         *       "cols": 80,
         *       "rows": 24
         *     }
         */
        HostSessionLaunch: {
            host: components["schemas"]["Host"];
            cols: number;
            rows: number;
            /** @description The first prompt. It cannot be blank, or start with a hyphen, which the host would take for a flag. */
            prompt?: string;
        };
        /** @description The terminals, running or ended, and the hosts that a new one could run. */
        HostSessionList: {
            sessions: components["schemas"]["HostSession"][];
            hosts: components["schemas"]["HostAvailability"][];
        };
        /** @description One message of a terminal's stream: the session's state, or a piece of its output. */
        HostSessionMessage: {
            /** @enum {string} */
            type: "state" | "end";
            session: components["schemas"]["HostSession"];
        } | {
            /** @enum {string} */
            type: "output";
            /** @description Base64. Each connection starts with the backlog, so clear the screen first. */
            data: string;
            /** @description A reader has had these bytes before. Do not answer the terminal queries in them again. */
            replayed?: boolean;
        };
        /** @description One session. */
        HostSessionResponse: {
            session: components["schemas"]["HostSession"];
        };
        /** @description What the user must do in a host session that opened before the installed files last changed. */
        HostStep: {
            action: string;
            changedAt: components["schemas"]["Timestamp"];
        };
        /** @description What a host is called, and what can be done with it. */
        HostSummary: {
            id: components["schemas"]["Host"];
            /** @description What a sentence calls it. */
            label: string;
            /** @description What a button or a column calls it. */
            shortLabel: string;
            /** @description If false, all that is said of it rests on its documentation. */
            observed: boolean;
            abilities: ("install" | "terminal" | "runs")[];
        };
        /** @description The development install in one host changed. */
        HostSyncEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "dev.host.sync";
            payload: components["schemas"]["DevInstall"];
        };
        /**
         * @description What to open the Inspector on. A request never names a command.
         * @example {}
         */
        InspectorLaunch: {
            sessionId?: components["schemas"]["McpSessionId"];
        };
        /** @description The Inspector's status. */
        InspectorResponse: {
            status: components["schemas"]["InspectorStatus"];
        };
        /** @description The standalone MCP Inspector, as the user has installed it. */
        InspectorStatus: {
            /** @enum {string} */
            state: "unavailable" | "idle" | "starting" | "running";
            version?: string;
            /** @description Where it runs, with its own token. */
            url?: string;
            /** @description The session whose server it was given. */
            sessionId?: components["schemas"]["McpSessionId"];
            /** @description Why it is unavailable. */
            diagnostic?: components["schemas"]["Diagnostic"];
        };
        /**
         * @description Why a host that has a plugin does not run it, or its hooks. `unchecked` is when it would not say.
         * @enum {string}
         */
        InstallObstacle: "disabled" | "hooks-off" | "untrusted" | "unchecked";
        /** @description A build is due. */
        InvalidationEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "invalidation";
            payload: {
                /** @enum {string} */
                reason: "startup" | "watch" | "request";
                paths?: string[];
            };
        };
        /** @description The full record of an invocation that has ended. */
        Invocation: components["schemas"]["InvocationSummary"] & {
            /** @description Absent when the run ended before it had one. */
            context?: components["schemas"]["RequestContext"];
            /** @description The retained render events. They always fold to the latest document. */
            events: components["schemas"]["RenderEvent"][];
            /** @description The final document, or the latest that a stopped run reached. */
            document?: components["schemas"]["AgentDocument"];
            /** @description The document's value. */
            result?: unknown;
            /** @description What the route asked, in order. Absent when it asked nothing. */
            questions?: components["schemas"]["AskedQuestion"][];
            /** @description Absent when the route did not use the state, and was given none. */
            state?: components["schemas"]["RunState"];
            /** @description Where the run departs from its project fixture. */
            differences?: components["schemas"]["Difference"][];
            retention?: components["schemas"]["Retention"];
            trace?: components["schemas"]["KernelEvent"][];
            providers: components["schemas"]["ProviderReport"][];
            projection: components["schemas"]["Projection"];
            /** @description Absent when it printed nothing. */
            output?: components["schemas"]["ProcessOutput"];
        };
        /**
         * @description The answer to an open question.
         * @example {
         *       "questionId": "0b6f3c1e-5a7d-4c2b-9e41-7d8a2f6b3c90",
         *       "answer": "decline"
         *     }
         */
        InvocationAnswer: {
            questionId: string;
            answer: components["schemas"]["ScriptedAnswer"];
        };
        /** @description The event that a run was given. */
        InvocationEvent: {
            event: string;
            host?: components["schemas"]["Host"];
            canonical?: components["schemas"]["JsonObject"];
            native?: components["schemas"]["JsonObject"];
        };
        /**
         * @description The name of one run, for as long as this server process keeps it.
         * @example inv_5f0c2a9be1d34c77
         */
        InvocationId: string;
        /** @description What is known of an invocation from its start. */
        InvocationIdentity: {
            id: components["schemas"]["InvocationId"];
            routeId: components["schemas"]["RouteId"];
            surface: components["schemas"]["Surface"];
            epochId: components["schemas"]["EpochId"];
            startedAt: components["schemas"]["Timestamp"];
            /** @description The fixture that gave the input. */
            fixtureId?: components["schemas"]["FixtureId"];
            correlationId?: components["schemas"]["CorrelationId"];
        };
        /** @description Invocations, newest first. */
        InvocationList: {
            invocations: components["schemas"]["InvocationListing"][];
        };
        /** @description An invocation without its documents. */
        InvocationListing: components["schemas"]["RunningInvocation"] | components["schemas"]["InvocationSummary"];
        /** @description One message of an invocation's stream. Its `sequence` is its SSE id and the cursor to resume from. */
        InvocationMessage: {
            /** @constant */
            type: "render";
            sequence: components["schemas"]["Sequence"];
            event: components["schemas"]["RenderEvent"];
        } | {
            /** @constant */
            type: "trace";
            sequence: components["schemas"]["Sequence"];
            event: components["schemas"]["KernelEvent"];
        } | {
            /** @constant */
            type: "question";
            sequence: components["schemas"]["Sequence"];
            /** @description Absent once the question is over. */
            open?: components["schemas"]["OpenQuestion"];
        } | {
            /** @constant */
            type: "truncated";
        } | {
            /** @constant */
            type: "final";
            invocation: components["schemas"]["Invocation"];
        };
        /**
         * @description Which route to run, and with what.
         * @example {
         *       "routeId": "tool:notes/add",
         *       "input": {
         *         "text": "Ship it"
         *       }
         *     }
         * @example {
         *       "routeId": "tool:notes/add",
         *       "input": {
         *         "text": "Ship it"
         *       },
         *       "surface": {
         *         "kind": "mcp"
         *       },
         *       "stream": true
         *     }
         */
        InvocationRequest: {
            routeId: components["schemas"]["RouteId"];
            /** @description Any JSON value, nested 64 deep at most. The default is the fixture's, then an event's default fixture, then `{}`. */
            input?: unknown;
            /** @description Gives the input, the surface, the state and the answers, where the request does not. */
            fixtureId?: components["schemas"]["FixtureId"];
            /** @description Runs with a disposable state that starts as this, and leaves the stored one alone. */
            state?: unknown;
            answers?: components["schemas"]["ScriptedAnswers"];
            can?: components["schemas"]["ClientAbilities"];
            /** @description Goes before the server's variables, and after a fixture's own. The invocation does not record it. */
            userConfig?: components["schemas"]["OptionValues"];
            /** @description The default follows the route's kind, and is never `unit-render`. */
            surface?: components["schemas"]["Surface"];
            correlationId?: components["schemas"]["CorrelationId"];
            /** @description Run only if this is still the active epoch. Otherwise the answer is AB8239, and nothing runs. */
            epochId?: components["schemas"]["EpochId"];
            /** @description Run the last good build if the source does not build. Without this or `epochId`, the answer is AB8257. */
            lastGood?: boolean;
            /** @description Where to run. The default is the dev server's workspace, and a project fixture has its own. */
            workspaceId?: components["schemas"]["WorkspaceId"];
            /**
             * @description Answer 202 at once, instead of 200 at the end.
             * @default false
             */
            stream?: boolean;
            /** @description With `stream`, a question that `answers` do not reach goes to the stream, and the run waits for `answerInvocation`. */
            waitsForAnswers?: boolean;
        };
        /** @description An invocation in any state. */
        InvocationResponse: {
            invocation: components["schemas"]["RunningInvocation"] | components["schemas"]["Invocation"];
        };
        /** @description An invocation that has ended. `status` says whether the run completed; only one that did has an `outcome`. */
        InvocationSummary: components["schemas"]["InvocationIdentity"] & {
            /** @enum {string} */
            status: "succeeded" | "failed" | "cancelled";
            outcome?: components["schemas"]["Outcome"];
            /** @enum {string} */
            kind: "tool" | "resource" | "prompt" | "event-route" | "cli" | "script";
            source: components["schemas"]["RelativePath"];
            sourceRevision: components["schemas"]["Sha256"];
            manifestDigest: components["schemas"]["Sha256"];
            completedAt: components["schemas"]["Timestamp"];
            /** @description The input that the route was given. */
            input: unknown;
            /** @description The request's `state`. Like `answers` and `can`, it is absent where `fixtureId` gave it. */
            seed?: unknown;
            answers?: components["schemas"]["ScriptedAnswers"];
            can?: components["schemas"]["ClientAbilities"];
            /** @description Absent when the run never began. */
            workspace?: components["schemas"]["Workspace"];
            /**
             * @description Whether the run is as its project fixture expects. Absent unless it took all from one.
             * @enum {string}
             */
            fixtureStatus?: "passed" | "failed";
            event?: components["schemas"]["InvocationEvent"];
            diagnostics: components["schemas"]["Diagnostics"];
            timings: components["schemas"]["Timing"][];
        };
        /** @description A JSON value. */
        JsonNode: {
            /** @constant */
            kind: "json";
            /** @description Any JSON value. */
            value: unknown;
        };
        /** @description Any JSON object. */
        JsonObject: {
            [key: string]: unknown;
        };
        /** @description One step that the runtime inside a plugin took. It never holds a payload or an error's message. */
        KernelEvent: {
            /** @enum {string} */
            kind: "execute.start" | "handler.start" | "handler.outcome" | "providers.start" | "providers.finish" | "render.start" | "render.finish" | "failure";
            /** @enum {string} */
            phase: "execute" | "handler" | "providers" | "render";
            at: components["schemas"]["Timestamp"];
            sequence: components["schemas"]["Sequence"];
            durationMs?: components["schemas"]["DurationMs"];
            /** @enum {string} */
            outcome?: "continue" | "deny" | "render";
            count?: components["schemas"]["Count"];
            error?: {
                name: string;
                code?: string;
            };
        };
        /** @description A wrapper around routes. */
        LayoutRoute: {
            id: components["schemas"]["RouteId"];
            /** @constant */
            kind: "layout";
            source: components["schemas"]["RelativePath"];
        };
        /**
         * @description One thing that the plugin offers.
         * @example {
         *       "key": "tool:notes/add",
         *       "kind": "tool",
         *       "name": "add",
         *       "hosts": [
         *         "claude",
         *         "codex",
         *         "cursor"
         *       ],
         *       "execution": "invoke",
         *       "href": "/routes/mcp/notes/tool/add",
         *       "routeId": "tool:notes/add",
         *       "server": "notes",
         *       "surfaces": [
         *         {
         *           "kind": "mcp"
         *         }
         *       ]
         *     }
         */
        Leaf: {
            /** @description Unique, and the same across builds. For a route it is the route id. */
            key: string;
            kind: components["schemas"]["LeafKind"];
            name: string;
            /** @description The targets that get it. */
            hosts: components["schemas"]["Target"][];
            /** @description For a plain plugin's document, what each host that loads it calls it. */
            hostNames?: components["schemas"]["TextMap"];
            /** @enum {string} */
            execution: "invoke" | "preview" | "document";
            /** @description Its path in the Workbench. */
            href: string;
            routeId?: components["schemas"]["RouteId"];
            /** @description The MCP server that it belongs to. */
            server?: string;
            source?: components["schemas"]["RelativePath"];
            title?: string;
            description?: string;
            /** @description JSON Schema of the input. A resource's input is its URI template's variables. */
            inputSchema?: components["schemas"]["JsonObject"];
            /** @description JSON Schema of the structured result. */
            resultSchema?: components["schemas"]["JsonObject"];
            annotations?: components["schemas"]["ToolAnnotations"];
            /** @description A resource's URI or URI template, or an App's URI. */
            uri?: string;
            /** @description For a tool, the `uri` of the App that shows its result. */
            appUri?: string;
            /** @description For an App, the tools that name it. */
            tools?: components["schemas"]["RouteId"][];
            /** @description An event's family, or a hook's event in its host's spelling. */
            event?: string;
            /** @description For a hook that asks for the shared runtime, how each host runs it. */
            runtimes?: {
                host: components["schemas"]["Host"];
                runtime: components["schemas"]["HookRuntime"];
                /** @description The server that answers a shared hook. */
                server?: string;
                /** @description Why it is not shared. */
                reason?: string;
            }[];
            dropped?: components["schemas"]["Drop"][];
            fixtures?: components["schemas"]["FixtureListing"][];
            /** @description The surfaces that it can run through. The first is the default. */
            surfaces?: components["schemas"]["Surface"][];
        };
        /**
         * @description What a leaf is.
         * @enum {string}
         */
        LeafKind: "server" | "tool" | "resource" | "prompt" | "app" | "event" | "hook" | "cli" | "script" | "skill" | "command" | "agent" | "workflow" | "rule";
        /** @description What a model is given of a leaf. A tool has no `document`. */
        LeafReading: {
            epochId: components["schemas"]["EpochId"];
            offers: components["schemas"]["HostOffer"][];
            document?: components["schemas"]["EmittedDocument"];
        };
        /** @description The source file of a leaf. */
        LeafSource: {
            epochId: components["schemas"]["EpochId"];
            path: components["schemas"]["RelativePath"];
            text: string;
            /** @description Whether the text was cut, at 500,000 characters. */
            truncated: boolean;
        };
        /**
         * @description A remote server is `unasked` until the user asks for it.
         * @enum {string}
         */
        ListingState: "unasked" | "listing" | "listed" | "failed";
        /** @description One line of the log stream. Only a gap has `type`. */
        LogMessage: components["schemas"]["LogRecord"] | components["schemas"]["ReplayGap"];
        /** @description One thing that a part of the framework reported, 64 KiB at most. */
        LogRecord: {
            /** @description Unlike `sequence`, it is never used again after a restart. */
            id: string;
            sequence: components["schemas"]["Sequence"];
            occurredAt: components["schemas"]["Timestamp"];
            /** @enum {string} */
            producer: "project" | "build" | "diagnostic" | "mcp" | "hook" | "eval";
            kind: string;
            /** @enum {string} */
            level: "debug" | "info" | "warning" | "error";
            summary: string;
            context: components["schemas"]["Correlation"];
            details: components["schemas"]["JsonObject"];
        };
        /** @description The retained records after a cursor. */
        LogReplay: {
            /** @description The newest sequence, to follow from. */
            cursor: components["schemas"]["Count"];
            records: components["schemas"]["LogRecord"][];
            gap?: components["schemas"]["ReplayGap"];
        };
        /** @description A replay of the log. */
        LogReplayResponse: {
            replay: components["schemas"]["LogReplay"];
        };
        /** @description `agent-bundle.manifest.json`: every file of an artifact, and all that a tool needs to run it. Keys are sorted. */
        Manifest: {
            /** @constant */
            manifestVersion: 1;
            /**
             * @description Present when the files are a plain plugin's own.
             * @constant
             */
            origin?: "native";
            /** @description A plain plugin's installed packages. They are not among `files`; each is a link to the author's folder. */
            linkedFolders?: components["schemas"]["RelativePath"][];
            application: {
                id: string;
                name: string;
                version: string;
                description?: string;
            };
            runtime: {
                /** @description The range of Node versions that the emitted code runs on. */
                node: string;
                systems?: components["schemas"]["Systems"];
            };
            /** @description Every file but the manifest itself, in order of path. */
            files: components["schemas"]["ArtifactFile"][];
            projections: components["schemas"]["HostProjection"][];
            routes: {
                digest: components["schemas"]["Sha256"];
                servers: components["schemas"]["ServerRoutes"][];
                events: components["schemas"]["EventRoute"][];
                cli: components["schemas"]["CliRoute"][];
                scripts: components["schemas"]["ScriptRoute"][];
                providers: components["schemas"]["ProviderRoute"][];
                layouts: components["schemas"]["LayoutRoute"][];
                state?: components["schemas"]["StateRoute"];
            };
            documents: components["schemas"]["PluginDocument"][];
            executables: {
                mcpServers: components["schemas"]["McpExecutable"][];
                hooks: components["schemas"]["HookExecutable"][];
                nativeHooks?: components["schemas"]["NativeHook"][];
                bins: components["schemas"]["BinExecutable"][];
                scripts: components["schemas"]["ScriptExecutable"][];
            };
            userConfig?: components["schemas"]["UserOptions"];
            apps?: components["schemas"]["CompiledApp"][];
            web?: components["schemas"]["WebExposure"];
            drops: components["schemas"]["Drop"][];
            distribution?: components["schemas"]["Distribution"];
            compiler: {
                producer: {
                    name: string;
                    version: string;
                };
                project: {
                    revision: components["schemas"]["Sha256"];
                    configDigest: components["schemas"]["Sha256"];
                };
                provenance: components["schemas"]["Provenance"][];
            };
        };
        /** @description A manifest and its epoch. */
        ManifestResponse: {
            epochId: components["schemas"]["EpochId"];
            manifest: components["schemas"]["Manifest"];
        };
        /** @description Whether anything still waited. False when it had ended first, or never was. */
        McpAcceptance: {
            accepted: boolean;
        };
        /**
         * @description The answer to a question. With `accept`, `content` must fit the requested schema (AB8114).
         * @example {
         *       "questionId": "1",
         *       "action": "accept",
         *       "content": {
         *         "name": "notes"
         *       }
         *     }
         */
        McpAnswer: {
            questionId: string;
            /** @enum {string} */
            action: "accept" | "decline" | "cancel";
            content?: components["schemas"]["JsonObject"];
        };
        /**
         * @description The operation to cancel.
         * @example {
         *       "requestId": "call-1"
         *     }
         */
        McpCancel: {
            requestId: components["schemas"]["McpRequestId"];
        };
        /** @description Every page of the four lists, with each item as the server gave it. */
        McpCatalog: {
            tools: components["schemas"]["JsonObject"][];
            resources: components["schemas"]["JsonObject"][];
            resourceTemplates: components["schemas"]["JsonObject"][];
            prompts: components["schemas"]["JsonObject"][];
        };
        McpChangeEntry: components["schemas"]["McpStamp"] & components["schemas"]["McpChangeEvent"];
        /** @description The session, after its connection, questions, subscriptions or log level changed. */
        McpChangeEvent: {
            /** @constant */
            kind: "session";
            session: components["schemas"]["McpSession"];
        };
        /** @description Asks for values that complete an argument of a prompt or a resource template. */
        McpCompletion: {
            /** @constant */
            operation: "completion/complete";
            ref: {
                /** @constant */
                type: "ref/prompt";
                name: string;
            } | {
                /** @constant */
                type: "ref/resource";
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
            requestId?: components["schemas"]["McpRequestId"];
            correlationId?: components["schemas"]["CorrelationId"];
        };
        /** @description A session's launch config. */
        McpConfigResponse: {
            config: components["schemas"]["McpLaunchConfig"];
        };
        /** @description The link to the server, and what the server said of itself. */
        McpConnection: {
            /**
             * @description After `ended` the server is gone, and a restart brings it back. `closed` is for good.
             * @enum {string}
             */
            state: "connecting" | "open" | "ended" | "closed";
            transport: components["schemas"]["McpTransport"];
            protocolVersion?: string;
            serverInfo?: components["schemas"]["JsonObject"];
            capabilities?: components["schemas"]["JsonObject"];
            instructions?: string;
            /** @description Why it ended or closed. */
            reason?: string;
        };
        /** @description A session's connection. */
        McpConnectionResponse: {
            connection: components["schemas"]["McpConnection"];
        };
        /** @description How one MCP server is reached. It has either `launch` or `remote`. A plain plugin has a name twice where its hosts are told different things. */
        McpExecutable: {
            name: string;
            hosts: components["schemas"]["Target"][];
            /** @description Absent for a generated server. */
            source?: components["schemas"]["RelativePath"];
            launch?: components["schemas"]["McpLaunch"];
            remote?: components["schemas"]["McpRemote"];
            /** @description By key, what each `${user_config.*}` that it names is until the user sets it. */
            optionDefaults?: {
                [key: string]: string;
            };
            /** @description The only tools that its hosts load. */
            onlyTools?: string[];
            /** @description Tools that its hosts do not load. */
            exceptTools?: string[];
            /**
             * @description Its hosts wait for it before the first request.
             * @constant
             */
            awaited?: true;
            /**
             * @description Its hosts put its tools' definitions in every request.
             * @constant
             */
            alwaysLoad?: true;
            /**
             * @description Its hosts read it by the rules of the portable format.
             * @constant
             */
            portable?: true;
            /**
             * @description Its text is a plain plugin's own, so each host's rules for variables and `cwd` apply.
             * @constant
             */
            asWritten?: true;
        };
        McpFrameEntry: components["schemas"]["McpStamp"] & components["schemas"]["McpFrameEvent"];
        McpFrameEvent: {
            /** @constant */
            kind: "frame";
            /** @enum {string} */
            direction: "sent" | "received";
            message: components["schemas"]["JsonObject"];
            /** @description The size of a frame over 256 KiB, of which `message` keeps only the id and method. */
            omittedBytes?: number;
        };
        /** @description A stdio server: either `entry` or `command`. Its text may hold `${PLUGIN_ROOT}`, `${NAME}` and `${NAME:-default}`. */
        McpLaunch: {
            /** @description A module for Node to run. */
            entry?: components["schemas"]["RelativePath"];
            /** @description Any other program. */
            command?: string;
            /** @description The module that a generated server hands each request to. */
            worker?: components["schemas"]["RelativePath"];
            args: string[];
            env: components["schemas"]["TextMap"];
            /** @description Where it runs, from the plugin's folder. */
            cwd?: string;
            /** @description Variables to pass on, for a host that passes on few by itself. */
            forwarded?: string[];
            /** @description The options whose variables its text names. */
            userConfig?: components["schemas"]["UserOptions"];
            /** @description A module that applies all of this, for a host that cannot. */
            launcher?: components["schemas"]["RelativePath"];
        };
        /** @description How another client can reach the same server. No value comes from the dev server's environment. */
        McpLaunchConfig: {
            transport: components["schemas"]["McpTransport"];
            command?: string;
            args?: string[];
            cwd?: string;
            env?: {
                [key: string]: string;
            };
            url?: string;
            /** @description What was left out or masked, such as `env.API_KEY` or `headers.Authorization`. */
            omitted: string[];
        };
        /** @description Sets the least severe level that the server logs. */
        McpLevelChange: {
            /** @constant */
            operation: "logging/setLevel";
            level: components["schemas"]["McpLogLevel"];
            requestId?: components["schemas"]["McpRequestId"];
            correlationId?: components["schemas"]["CorrelationId"];
        };
        /** @description One page of a list. */
        McpListPage: {
            /** @enum {string} */
            operation: "tools/list" | "resources/list" | "resources/templates/list" | "prompts/list" | "tasks/list";
            cursor?: string;
            requestId?: components["schemas"]["McpRequestId"];
            correlationId?: components["schemas"]["CorrelationId"];
        };
        /**
         * @description The severity of a server's log message.
         * @enum {string}
         */
        McpLogLevel: "debug" | "info" | "notice" | "warning" | "error" | "critical" | "alert" | "emergency";
        McpLoggingEntry: components["schemas"]["McpStamp"] & components["schemas"]["McpLoggingEvent"];
        McpLoggingEvent: {
            /** @constant */
            kind: "logging";
            level: string;
            logger?: string;
            /** @description Any JSON value. */
            data: unknown;
        };
        /**
         * @description One request to the server.
         * @example {
         *       "operation": "tools/list"
         *     }
         */
        McpOperation: components["schemas"]["McpPing"] | components["schemas"]["McpListPage"] | components["schemas"]["McpResourceRequest"] | components["schemas"]["McpPromptRequest"] | components["schemas"]["McpToolCall"] | components["schemas"]["McpCompletion"] | components["schemas"]["McpLevelChange"] | components["schemas"]["McpTaskRequest"];
        McpOperationEntry: components["schemas"]["McpStamp"] & components["schemas"]["McpOperationEvent"];
        McpOperationEvent: {
            /** @constant */
            kind: "operation";
            requestId: components["schemas"]["McpRequestId"];
            operation: string;
            subject?: string;
            /** @enum {string} */
            status: "running" | "succeeded" | "failed" | "cancelled";
            durationMs?: components["schemas"]["DurationMs"];
        };
        /** @description The server's answer, which has either `result` or `error`. */
        McpOperationResponse: {
            requestId: components["schemas"]["McpRequestId"];
            durationMs: components["schemas"]["DurationMs"];
            result?: components["schemas"]["JsonObject"];
            /** @description The JSON-RPC error. */
            error?: components["schemas"]["JsonObject"];
            /** @description The task that a call began. */
            task?: components["schemas"]["JsonObject"];
        };
        McpOutputEntry: components["schemas"]["McpStamp"] & components["schemas"]["McpOutputEvent"];
        /** @description `stdout` is a line that was no JSON-RPC message. */
        McpOutputEvent: {
            /** @enum {string} */
            kind: "stderr" | "stdout";
            text: string;
        };
        /** @description `initialize` gives the handshake's result again, and sends nothing. */
        McpPing: {
            /** @enum {string} */
            operation: "initialize" | "ping";
            requestId?: components["schemas"]["McpRequestId"];
            correlationId?: components["schemas"]["CorrelationId"];
        };
        McpProgressEntry: components["schemas"]["McpStamp"] & components["schemas"]["McpProgressEvent"];
        McpProgressEvent: {
            /** @constant */
            kind: "progress";
            requestId: components["schemas"]["McpRequestId"];
            progress: number;
            total?: number;
            message?: string;
        };
        /** @description Gets a prompt. */
        McpPromptRequest: {
            /** @constant */
            operation: "prompts/get";
            name: string;
            arguments?: {
                [key: string]: string;
            };
            requestId?: components["schemas"]["McpRequestId"];
            correlationId?: components["schemas"]["CorrelationId"];
        };
        /** @description An elicitation or a sampling request that waits for `answerMcpQuestion`. */
        McpQuestion: {
            id: string;
            askedAt: components["schemas"]["Timestamp"];
            /** @enum {string} */
            mode: "form" | "url" | "sampling";
            message: string;
            requestedSchema?: components["schemas"]["JsonObject"];
            /** @description The server's text, unchecked. Nothing opens it. */
            url?: string;
            /** @description The parameters of a sampling request. Its form has one field, the model's `text`. */
            sampling?: components["schemas"]["JsonObject"];
            /** @description The operation that waits, where that is known. */
            requestId?: components["schemas"]["McpRequestId"];
        };
        /** @description A server that is reached over HTTP. Its text may hold `${NAME}` and `${NAME:-default}`. */
        McpRemote: {
            /** @enum {string} */
            transport: "streamable-http" | "sse" | "websocket";
            url: string;
            headers: components["schemas"]["TextMap"];
            /** @description Headers that are filled in from the environment, even by a host that expands nothing else. */
            variableHeaders?: components["schemas"]["TextMap"];
        };
        /** @description The caller's name for one operation, by which it can be cancelled. It is not the JSON-RPC id. */
        McpRequestId: string;
        /** @description Reads a resource, or starts or stops its updates. */
        McpResourceRequest: {
            /** @enum {string} */
            operation: "resources/read" | "resources/subscribe" | "resources/unsubscribe";
            uri: string;
            requestId?: components["schemas"]["McpRequestId"];
            correlationId?: components["schemas"]["CorrelationId"];
        };
        /**
         * @description What to change at a restart.
         * @example {}
         */
        McpRestart: {
            revision?: components["schemas"]["McpRevision"];
        };
        /**
         * @description The protocol revision to ask for. `auto` opens as hosts do, with the newest that the server has.
         * @enum {string}
         */
        McpRevision: "auto" | "2026-07-28" | "2025-11-25" | "2025-06-18" | "2025-03-26" | "2024-11-05";
        /** @description A tool, resource or prompt. */
        McpRoute: {
            id: components["schemas"]["RouteId"];
            /** @enum {string} */
            kind: "tool" | "resource" | "prompt";
            name: string;
            source: components["schemas"]["RelativePath"];
            title?: string;
            description?: string;
            inputSchema?: components["schemas"]["JsonObject"];
            resultSchema?: components["schemas"]["JsonObject"];
            annotations?: components["schemas"]["ToolAnnotations"];
            uri?: string;
            mimeType?: string;
            /** @description The App that shows a tool's result: its `_meta.ui.resourceUri`. */
            appUri?: string;
            /** @constant */
            exitCode?: "result";
            execution?: components["schemas"]["ToolExecution"];
            /** @description The route's own time limit. */
            maxElapsedMs?: number;
            /** @description A listed tool's `_meta`. */
            meta?: components["schemas"]["JsonObject"];
            /** @description For a listed tool, the hosts of its server that do not load it. */
            dropped?: components["schemas"]["Drop"][];
        };
        /** @description An operation that has not ended. */
        McpRunningOperation: {
            requestId: components["schemas"]["McpRequestId"];
            operation: string;
            /** @description The tool, prompt, URI or task. */
            subject?: string;
            startedAt: components["schemas"]["Timestamp"];
        };
        /** @description A server that a session can be opened on. */
        McpServerChoice: {
            name: string;
            transport: components["schemas"]["McpTransport"];
            targets: components["schemas"]["Target"][];
        };
        /** @description One connection to one server of one epoch. */
        McpSession: {
            id: components["schemas"]["McpSessionId"];
            binding: components["schemas"]["McpSessionBinding"];
            connection: components["schemas"]["McpConnection"];
            revision: components["schemas"]["McpRevision"];
            timeoutMs: number;
            createdAt: components["schemas"]["Timestamp"];
            running: components["schemas"]["McpRunningOperation"][];
            questions: components["schemas"]["McpQuestion"][];
            /** @description The subscribed resource URIs. */
            subscriptions: string[];
            logLevel?: components["schemas"]["McpLogLevel"];
        };
        /** @description What a session is pinned to for as long as it lasts. */
        McpSessionBinding: {
            epochId: components["schemas"]["EpochId"];
            target: components["schemas"]["Target"];
            serverName: string;
        };
        /** @description One numbered event of a session. Unlike Trace, it holds payloads. */
        McpSessionEntry: components["schemas"]["McpFrameEntry"] | components["schemas"]["McpOutputEntry"] | components["schemas"]["McpProgressEntry"] | components["schemas"]["McpLoggingEntry"] | components["schemas"]["McpOperationEntry"] | components["schemas"]["McpChangeEntry"];
        /**
         * @description The name of one Protocol session.
         * @example mcp_5f0c2a9be1d34c77
         */
        McpSessionId: string;
        /** @description The open sessions, newest first, and the servers of the active epoch. */
        McpSessionList: {
            sessions: components["schemas"]["McpSession"][];
            epochId?: components["schemas"]["EpochId"];
            servers: components["schemas"]["McpServerChoice"][];
        };
        /** @description One line of a session's stream. An entry has `kind`; a gap and the end have `type`. */
        McpSessionMessage: components["schemas"]["McpSessionEntry"] | components["schemas"]["ReplayGap"] | {
            /** @constant */
            type: "end";
        };
        /** @description A session's retained entries after a cursor. */
        McpSessionReplay: {
            entries: components["schemas"]["McpSessionEntry"][];
            latestSequence: components["schemas"]["Count"];
            gap?: components["schemas"]["ReplayGap"];
        };
        /**
         * @description Which server to open, and how.
         * @example {
         *       "serverName": "notes"
         *     }
         */
        McpSessionRequest: {
            /** @description The default is the active epoch. */
            epochId?: components["schemas"]["EpochId"];
            /** @description The default is the server's first. */
            target?: components["schemas"]["Target"];
            serverName: string;
            revision?: components["schemas"]["McpRevision"];
            /** @description Whether the server may ask the model, for which the caller then answers. The default is false. */
            offersSampling?: boolean;
            /** @description How long the server may be silent about a request. The default is 30 s. */
            timeoutMs?: number;
        };
        /** @description One session. */
        McpSessionResponse: {
            session: components["schemas"]["McpSession"];
        };
        /** @description An entry's place in its session. */
        McpStamp: {
            sequence: components["schemas"]["Sequence"];
            occurredAt: components["schemas"]["Timestamp"];
        };
        /** @description The route's compiled MCP server. */
        McpSurface: {
            /** @constant */
            kind: "mcp";
        };
        /** @description `tasks/result` waits for the task to end, and raises its questions meanwhile. */
        McpTaskRequest: {
            /** @enum {string} */
            operation: "tasks/get" | "tasks/result" | "tasks/cancel";
            taskId: string;
            requestId?: components["schemas"]["McpRequestId"];
            correlationId?: components["schemas"]["CorrelationId"];
        };
        /** @description Calls a tool. */
        McpToolCall: {
            /** @constant */
            operation: "tools/call";
            name: string;
            arguments?: components["schemas"]["JsonObject"];
            /** @description Asks for a task in place of the result. Either revision's task is then at `task` in the response. */
            task?: {
                ttl?: number;
            };
            requestId?: components["schemas"]["McpRequestId"];
            correlationId?: components["schemas"]["CorrelationId"];
        };
        /**
         * @description How a server is reached.
         * @enum {string}
         */
        McpTransport: "stdio" | "streamable-http" | "sse" | "websocket";
        /** @description An image or a sound. */
        MediaNode: {
            /** @enum {string} */
            kind: "image" | "audio";
            /** @description The bytes in base64. */
            data: string;
            mimeType: string;
        };
        /** @description The one right change to a file, which `validate --fix` makes. It has `edit` or `change`. */
        Mend: {
            /** @description The file, relative to the project root. */
            path: string;
            /** @description Replaces `from`, which starts at this place, with `to`. */
            edit?: {
                line: number;
                column: number;
                from: string;
                to: string;
            };
            /** @enum {string} */
            change?: "drop-bom" | "use-lf" | "make-executable";
        };
        /** @description What one host gives its model of a tool's result, without the host's own labels. */
        ModelResult: {
            host: components["schemas"]["Host"];
            /** @description What is no text is only named, as `[image]` or `[a file]`, and `[…]` marks a cut. */
            text: string;
            /** @description What the host leaves out, a sentence each. */
            losses: string[];
            /** @description When the text would differ, and what is not checked. */
            notes?: string[];
        };
        /** @description One handler of a plain plugin, as one host reads it. Hosts that read the same handler share its `routeId`. */
        NativeHook: {
            routeId: components["schemas"]["RouteId"];
            host: components["schemas"]["Host"];
            /** @description The event as the file spells it. */
            nativeEvent: string;
            /** @description `command`, or a type that cannot be run here, such as `prompt`. */
            type: string;
            /** @description What the host gives to a shell. */
            command?: string;
            /** @description With these, the host starts `command` without a shell. */
            args?: string[];
            matcher?: string;
            /** @description Absent when the host's default holds. */
            timeoutSeconds?: number;
            /** @description The handler's `if`: a permission rule that the call must meet. */
            condition?: string;
            /** @description The host does not wait for the handler. */
            background?: boolean;
            /** @description The host blocks when the handler fails. */
            failClosed?: boolean;
            /** @description The shell that the handler asks for. */
            shell?: string;
            /** @description What a model is asked. */
            prompt?: string;
            /** @description The tokens of context above which the host cuts. 0 means no cut. */
            contextLimit?: number;
            /** @description Present when the host does not load the handler, which then never fires. */
            whyNotLoaded?: string;
            /** @description The handler's keys that have no effect on a run for this host. */
            unapplied?: string[];
            source: components["schemas"]["RelativePath"];
            /** @description A JSON Pointer to the handler in `source`. */
            pointer: string;
        };
        /** @description A name that a host or a wrapper made. It has no room for a path or a sentence. */
        OpaqueId: string;
        /** @description The question that an invocation waits on. */
        OpenQuestion: {
            id: string;
            question: components["schemas"]["AskedQuestion"];
        };
        /** @description One thing that the user of a plugin sets. */
        OptionConfig: {
            /** @enum {string} */
            type: "string" | "number" | "boolean";
            /** @description A name for people. The default is its key. */
            title?: string;
            /** @description What it is for, and where to get it. */
            description: string;
            /** @description Whether reading it fails while it is not set. */
            required?: boolean;
            /** @description Whether it is a secret. */
            sensitive?: boolean;
            default?: components["schemas"]["OptionValue"];
            /** @description The only values that a string may have. */
            options?: string[];
            min?: number;
            max?: number;
        };
        /** @description What an option is set to. */
        OptionValue: string | number | boolean;
        /** @description Values for the plugin's `userConfig`, by key. Give a secret a made-up one. */
        OptionValues: {
            [key: string]: components["schemas"]["OptionValue"];
        };
        /** @description What a completed run meant, as its surface judges it. */
        Outcome: {
            /** @constant */
            kind: "success";
        } | {
            /** @constant */
            kind: "represented-error";
            summary: string;
        } | {
            /** @constant */
            kind: "process-exit";
            exitCode: number;
        };
        /**
         * @description What a completed run meant.
         * @enum {string}
         */
        OutcomeKind: "success" | "represented-error" | "process-exit";
        /** @description A Markdown file that hosts read, or a workflow's script. */
        PluginDocument: {
            /** @enum {string} */
            kind: "skill" | "command" | "agent" | "workflow" | "rule";
            name: string;
            /** @description By host, what that host calls it, such as `kit:review`. Only a plain plugin's documents have these. */
            hostNames?: components["schemas"]["TextMap"];
            /** @description By host, the folder or file that it was found from, where that is not the standard folder. */
            hostPlaces?: components["schemas"]["TextMap"];
            description?: string;
            path: components["schemas"]["RelativePath"];
            source: components["schemas"]["RelativePath"];
            hosts: components["schemas"]["Target"][];
        };
        /** @description What the route's process printed, 64 KiB of each stream at most. */
        ProcessOutput: {
            stdout: string;
            stderr: string;
            truncated?: boolean;
        };
        /** @description How far some work has come. */
        Progress: {
            completed: number;
            total?: number;
            message?: string;
        };
        /** @description A call of `progress.report()`. */
        ProgressEvent: components["schemas"]["Progress"] & {
            /** @constant */
            type: "progress";
            sequence: components["schemas"]["Sequence"];
        };
        /** @description Progress shown in place, usually as a Suspense fallback. */
        ProgressNode: components["schemas"]["Progress"] & {
            /** @constant */
            kind: "progress";
        };
        /** @description Something that happened to the project. */
        ProjectEvent: components["schemas"]["SourceChangedEvent"] | components["schemas"]["InvalidationEvent"] | components["schemas"]["BuildEvent"] | components["schemas"]["SourceStatusEvent"] | components["schemas"]["ArtifactAvailableEvent"] | components["schemas"]["ArtifactStatusEvent"] | components["schemas"]["RouteInvocationEvent"] | components["schemas"]["FixturesChangedEvent"] | components["schemas"]["CheckFinishedEvent"] | components["schemas"]["ContractStatusEvent"] | components["schemas"]["HostSyncEvent"] | components["schemas"]["ServerListingEvent"] | components["schemas"]["ProxyFaultsEvent"] | components["schemas"]["RouteFaultsEvent"];
        /** @description What every project event carries. */
        ProjectEventBase: {
            sequence: components["schemas"]["Sequence"];
            occurredAt: components["schemas"]["Timestamp"];
            epochId?: components["schemas"]["EpochId"];
        };
        /** @description One message of the project event stream. */
        ProjectEventMessage: components["schemas"]["ProjectEvent"] | components["schemas"]["ReplayGap"];
        /**
         * @description The whole state of the project.
         * @example {
         *       "name": "notes",
         *       "source": {
         *         "state": "unknown",
         *         "diagnostics": []
         *       },
         *       "build": {
         *         "state": "idle"
         *       },
         *       "artifact": {
         *         "state": "missing"
         *       }
         *     }
         */
        ProjectStatus: {
            /** @description The plugin's name, or its folder's until a build has succeeded. */
            name: string;
            source: components["schemas"]["SourceStatus"];
            build: components["schemas"]["BuildStatus"];
            artifact: components["schemas"]["ArtifactStatus"];
        };
        /** @description The result in the format of the surface. */
        Projection: {
            /** @description The JSON-RPC result that the MCP server sends, or `{error}` where it sends an error. */
            mcp?: components["schemas"]["JsonObject"];
            /** @description For a tool, and each host in which that has been observed. */
            model?: components["schemas"]["ModelResult"][];
            cli?: components["schemas"]["CliProjection"];
            hosts?: components["schemas"]["HostAnswer"][];
        };
        /** @description The project files that one emitted file derives from. */
        Provenance: {
            path: components["schemas"]["RelativePath"];
            sourceInputs: components["schemas"]["RelativePath"][];
        };
        /** @description A provider that the run asked for, or, when the run reported nothing, one that it might have. */
        ProviderReport: {
            id: string;
            name: string;
            /** @enum {string} */
            status: "mounted" | "failed" | "unobserved";
            durationMs?: components["schemas"]["DurationMs"];
            message?: string;
        };
        /** @description A value that routes load on demand. */
        ProviderRoute: {
            id: components["schemas"]["RouteId"];
            /** @constant */
            kind: "provider";
            /** @description What `provider()` is given. */
            name: string;
            source: components["schemas"]["RelativePath"];
        };
        /** @description A fault of a server that a host is connected to began or ended, so read the application again. */
        ProxyFaultsEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "proxy.faults";
            payload: {
                server: string;
            };
        };
        /**
         * @description A request to build now.
         * @example {}
         * @example {
         *       "paths": [
         *         "src/mcp/notes/tools/add.tsx"
         *       ]
         *     }
         */
        RebuildRequest: {
            /** @description The files that changed, for the record. The build looks at every input whatever this says. */
            paths?: components["schemas"]["RelativePath"][];
        };
        /**
         * @description The body of every response that is not a success.
         * @example {
         *       "diagnostic": {
         *         "code": "AB8003",
         *         "severity": "error",
         *         "message": "Request origin is not this foreground server."
         *       }
         *     }
         */
        Refusal: {
            diagnostic: components["schemas"]["Diagnostic"];
        };
        /**
         * @description A relative path with forward slashes and no empty, `.` or `..` segment.
         * @example src/mcp/notes/tools/add.tsx
         */
        RelativePath: string;
        /** @description A boundary rejected, or, without `boundaryId`, the root did. */
        RenderErrorEvent: {
            /** @constant */
            type: "error";
            sequence: components["schemas"]["Sequence"];
            boundaryId?: string;
            error: {
                code: string;
                message: string;
            };
        };
        /** @description One step of a render. */
        RenderEvent: components["schemas"]["SnapshotEvent"] | components["schemas"]["ReplaceEvent"] | components["schemas"]["ProgressEvent"] | components["schemas"]["RenderErrorEvent"];
        /** @description The whole document, after one Suspense boundary has settled. */
        ReplaceEvent: {
            /** @constant */
            type: "replace";
            sequence: components["schemas"]["Sequence"];
            boundaryId: string;
            document: components["schemas"]["AgentDocument"];
        };
        /** @description Stands where messages were lost, because the reader was slower than the retention window. */
        ReplayGap: {
            /** @constant */
            type: "replay.gap";
            requestedAfterSequence: components["schemas"]["Count"];
            earliestAvailableSequence: components["schemas"]["Sequence"];
            latestDroppedSequence: components["schemas"]["Sequence"];
        };
        /**
         * @description Which epoch to run a captured event on, and whether to wait for it.
         * @example {
         *       "epoch": "newest"
         *     }
         */
        ReplayRequest: {
            /**
             * @description The epoch that the host ran, which is the default, or the active one.
             * @enum {string}
             */
            epoch?: "captured" | "newest";
            /** @description Answer with 202 at once, as `createInvocation` does. */
            stream?: boolean;
        };
        /** @description What a handler could know about its request. */
        RequestContext: {
            invocation: components["schemas"]["JsonObject"];
            host: components["schemas"]["ContextAxis"];
            session: components["schemas"]["ContextAxis"];
            workspace: components["schemas"]["ContextAxis"];
            plugin: components["schemas"]["ContextAxis"];
            lineage: components["schemas"]["ContextAxis"];
            terminal: components["schemas"]["ContextAxis"];
        };
        /** @description A link to an MCP resource, or with `text` or `blob` the resource itself. */
        ResourceNode: {
            /** @constant */
            kind: "resource";
            name: string;
            uri: string;
            mimeType?: string;
            text?: string;
            /** @description The bytes in base64. */
            blob?: string;
        };
        /** @description A group of nodes. */
        ResultNode: {
            /** @constant */
            kind: "result";
            children: components["schemas"]["DocumentNode"][];
            metadata?: components["schemas"]["JsonObject"];
        };
        /** @description Present when render events were evicted from the window of 256 events and 2 MiB. */
        Retention: {
            producedEvents: components["schemas"]["Count"];
            evictedEvents: components["schemas"]["Count"];
            evictedBytes: components["schemas"]["Count"];
            retainedBytes: components["schemas"]["Count"];
        };
        /** @description A route failed on the active epoch, or ran well after failing, so read the application again. */
        RouteFaultsEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "route.faults";
            payload: {
                routeId: string;
            };
        };
        /**
         * @description The name of one operation: its kind, a colon, and its path.
         * @example tool:notes/add
         */
        RouteId: string;
        /** @description An invocation began or ended. Narrow on `status` before reading completion fields. */
        RouteInvocationEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "route.invocation";
            payload: {
                invocation: components["schemas"]["InvocationListing"];
            };
        };
        /** @description Closes the question that is its parent. */
        RunAnswer: components["schemas"]["RunEventBase"] & {
            /** @constant */
            type: "answer";
            /** @description Absent when the host withdrew the question. */
            reply?: components["schemas"]["RunReply"];
        };
        /** @description The end of a turn, after which the agent waits for a prompt, or of the run, which is its last event. */
        RunEnd: components["schemas"]["RunEventBase"] & {
            /** @constant */
            type: "end";
            /** @enum {string} */
            of: "turn" | "run";
            /** @enum {string} */
            status: "completed" | "failed" | "cancelled";
            /** @description Why it did not complete. */
            reason?: string;
            exitCode?: number;
            session?: components["schemas"]["RunSession"];
        };
        /** @description One thing that happened in an agent's run. */
        RunEvent: components["schemas"]["RunMessage"] | components["schemas"]["RunToolCall"] | components["schemas"]["RunToolResult"] | components["schemas"]["RunHook"] | components["schemas"]["RunPlan"] | components["schemas"]["RunQuestion"] | components["schemas"]["RunAnswer"] | components["schemas"]["RunUsage"] | components["schemas"]["RunEnd"];
        /** @description What every event of a run carries. */
        RunEventBase: {
            id: components["schemas"]["RunEventId"];
            /** @description The earlier event that it belongs to. A tool call has its hooks, questions, result and subagent, and a question its answer. */
            parent?: components["schemas"]["RunEventId"];
            time: components["schemas"]["Timestamp"];
        };
        /** @description An event's place in its run, from 1. */
        RunEventId: number;
        /** @description One run of one hook, as the host tells it. */
        RunHook: components["schemas"]["RunEventBase"] & {
            /** @constant */
            type: "hook";
            /** @description As a hook file names it, such as `PreToolUse`. */
            event: string;
            /** @description The host's own word, such as `success` or `blocked`. */
            status: string;
            /** @description Whether that word is any other than the one for success. */
            isError?: boolean;
            /** @description What the hook or the host said. */
            text: string;
            /** @description The call that it ran for, where that is certain. */
            callId?: string;
            exitCode?: number;
            durationMs?: components["schemas"]["DurationMs"];
            /** @description The file that declares it. */
            source?: string;
        };
        /** @description A whole message. `system` is what the host added or said, or what a process printed. */
        RunMessage: components["schemas"]["RunEventBase"] & {
            /** @constant */
            type: "message";
            /** @enum {string} */
            role: "user" | "assistant" | "system";
            text: string;
            /** @description The stream that it was printed on, such as `stderr`. */
            name?: string;
            /** @description The skill that it loads, as the host names it. */
            skill?: string;
            isError?: boolean;
        };
        /** @description The agent's whole plan, after a change to it. */
        RunPlan: components["schemas"]["RunEventBase"] & {
            /** @constant */
            type: "plan";
            steps: {
                text: string;
                /** @enum {string} */
                status: "pending" | "in_progress" | "completed";
            }[];
        };
        /** @description The run waits for an answer. */
        RunQuestion: components["schemas"]["RunEventBase"] & {
            /** @constant */
            type: "question";
            /**
             * @description `permission`: may a call run? `choice`: the model asks. `form`: an MCP server asks.
             * @enum {string}
             */
            kind: "permission" | "choice" | "form";
            text: string;
            callId?: string;
            choices?: {
                text: string;
                options: string[];
            }[];
            /** @description Of a form's content. */
            schema?: components["schemas"]["JsonObject"];
        };
        /** @description What is said to a question. */
        RunReply: {
            /** @description False refuses the call, or declines to answer. */
            allow: boolean;
            /** @description Why not, for a host that tells the model. */
            reason?: string;
            /** @description For each of the question's `choices`, the options or other words that were chosen. */
            chosen?: string[][];
            /** @description A filled form. */
            content?: components["schemas"]["JsonObject"];
            /** @description Without `allow`, a form was closed and not declined. */
            isDismissed?: boolean;
        };
        /** @description What the host has said of itself. */
        RunSession: {
            /** @description What a later run resumes. */
            id?: string;
            model?: string;
            hostVersion?: string;
        };
        /** @description The state as a run first saw it, and as it last did. */
        RunState: {
            before: components["schemas"]["StateAtRevision"];
            after: components["schemas"]["StateAtRevision"];
            /** @description Whether it was a disposable state of the run's own. */
            isSeeded?: boolean;
        };
        /** @description The model asks for a tool. */
        RunToolCall: components["schemas"]["RunEventBase"] & {
            /** @constant */
            type: "tool-call";
            /** @description The model's id for the call, or the host's for one that a script made. */
            callId: string;
            /** @description A shell command is `Bash` in every host. */
            name: string;
            input: components["schemas"]["JsonObject"];
        };
        /** @description How a call ended. */
        RunToolResult: components["schemas"]["RunEventBase"] & {
            /** @constant */
            type: "tool-result";
            callId: string;
            /**
             * @description `refused`: the tool did not run, because of a hook, a rule, an answer or a bad call.
             * @enum {string}
             */
            status: "completed" | "failed" | "refused";
            text: string;
            /** @description The server that answered, as the host names it, and the tool, as the server does. */
            mcp?: {
                server: string;
                tool: string;
            };
        };
        /** @description What was spent since the last such event, so that a run's are added up. */
        RunUsage: components["schemas"]["RunEventBase"] & {
            /** @constant */
            type: "usage";
            /** @description Cached ones included. */
            inputTokens?: components["schemas"]["Count"];
            cachedInputTokens?: components["schemas"]["Count"];
            outputTokens?: components["schemas"]["Count"];
            /** @description Absent where the host knows no price. */
            costUsd?: number;
        };
        /** @description An invocation that is running or queued. */
        RunningInvocation: components["schemas"]["InvocationIdentity"] & {
            /** @constant */
            status: "running";
        };
        /** @description An invocation that has not ended. */
        RunningInvocationResponse: {
            invocation: components["schemas"]["RunningInvocation"];
        };
        /**
         * @description An invocation to keep as a fixture, or an input.
         * @example {
         *       "name": "ship-it",
         *       "routeId": "tool:notes/add",
         *       "input": {
         *         "text": "Ship it"
         *       },
         *       "overwrite": true
         *     }
         */
        SaveFixtureRequest: {
            name: components["schemas"]["FixtureName"];
            invocationId: components["schemas"]["InvocationId"];
            /** @description The default is all that the invocation gave. */
            expect?: components["schemas"]["Expectation"];
            /** @description The default is `project` for a run in the project's folder, unless of a destructive tool. */
            workspace?: components["schemas"]["FixtureWorkspace"];
            /** @description Replace a fixture of the same name. */
            overwrite?: boolean;
        } | {
            name: components["schemas"]["FixtureName"];
            routeId: components["schemas"]["RouteId"];
            /** @description Any JSON value, nested 64 deep at most. */
            input: unknown;
            surface?: components["schemas"]["Surface"];
            expect?: components["schemas"]["Expectation"];
            /** @description Replace a fixture of the same name. */
            overwrite?: boolean;
        };
        /** @description An emitted script. */
        ScriptExecutable: {
            routeId: components["schemas"]["RouteId"];
            path: components["schemas"]["RelativePath"];
            /** @description The words that go before a copied script's path, from its `#!` line. Node runs any other. */
            interpreter?: string[];
        };
        /** @description A script. */
        ScriptRoute: {
            id: components["schemas"]["RouteId"];
            /** @constant */
            kind: "script";
            source: components["schemas"]["RelativePath"];
            hosts: components["schemas"]["Target"][];
            /** @enum {string} */
            form: "plain" | "rendered" | "copied";
        };
        /** @description The emitted script. */
        ScriptSurface: {
            /** @constant */
            kind: "script";
            args?: components["schemas"]["Arguments"];
        };
        /** @description The answer to one question. `accept`, `decline` and `cancel` are the user's, and `model` is the model's. */
        ScriptedAnswer: ("decline" | "cancel") | {
            /** @description The fields of the form. */
            accept: components["schemas"]["JsonObject"];
        } | {
            model: string;
        };
        /** @description The answers to a route's elicitation and sampling requests, in the order of asking. */
        ScriptedAnswers: components["schemas"]["ScriptedAnswer"][];
        /** @description A position in a stream. The first is 1, and each next one is 1 more. */
        Sequence: number;
        /** @description What a server without compiled routes said that it offers. */
        ServerListing: {
            server: string;
            /** @enum {string} */
            transport: "stdio" | "streamable-http" | "sse" | "websocket";
            /** @description A remote server's address, with its variables unexpanded. */
            url?: string;
            state: components["schemas"]["ListingState"];
            protocolVersion?: string;
            /** @description While the state is `listing` or `failed`, those that it listed last. */
            routes: components["schemas"]["McpRoute"][];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /** @description The listing of a server without compiled routes changed, so read the application again. */
        ServerListingEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "server.listing";
            payload: {
                server: string;
                state: components["schemas"]["ListingState"];
            };
        };
        /** @description One server's listing in the active epoch. */
        ServerListingResponse: {
            listing: components["schemas"]["ServerListing"];
        };
        /** @description One MCP server and its routes. */
        ServerRoutes: {
            name: string;
            routes: components["schemas"]["McpRoute"][];
        };
        /** @description Who the server is, and the token that opens its operations. */
        Session: {
            /** @description The server's own origin. */
            origin: string;
            token: string;
            /** @description Changes with each start. Cursors and invocation ids belong to one instance. */
            instanceId: string;
            hosts: components["schemas"]["HostSummary"][];
            /** @description How to run this agent-bundle on this project from a POSIX shell. */
            shell?: {
                /** @description The project's folder. */
                folder: string;
                /** @description What starts the program in that folder, already quoted. */
                command: string;
            };
            /** @description The other origins that may use this server. Absent when there are none. */
            devOrigins?: string[];
        };
        /** @description A SHA-256 digest in lower-case hexadecimal. */
        Sha256: string;
        /** @description The skills of one epoch. */
        SkillList: {
            epochId: components["schemas"]["EpochId"];
            skills: components["schemas"]["PluginDocument"][];
        };
        /** @description A file that ships beside a SKILL.md. */
        SkillResource: {
            /** @description Its path in the skill's folder. */
            name: components["schemas"]["RelativePath"];
            /** @description Its path in the artifact. */
            path: components["schemas"]["RelativePath"];
            bytes: components["schemas"]["Count"];
        };
        /** @description The whole document, first with its fallbacks in place (`shell`) and last without (`complete`). */
        SnapshotEvent: {
            /** @enum {string} */
            type: "shell" | "complete";
            sequence: components["schemas"]["Sequence"];
            document: components["schemas"]["AgentDocument"];
        };
        /** @description The watcher saw these files change. At most 100 are named. */
        SourceChangedEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "source.changed";
            payload: {
                paths: string[];
            };
        };
        /** @description The source as the last build found it. */
        SourceStatus: {
            /** @enum {string} */
            state: "unknown" | "ready" | "invalid";
            revision?: components["schemas"]["Sha256"];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /** @description A build ended, and this is what it made of the source. */
        SourceStatusEvent: components["schemas"]["ProjectEventBase"] & {
            /** @constant */
            type: "source.status";
            payload: components["schemas"]["SourceStatus"];
        };
        /** @description The whole state at one moment. */
        StateAtRevision: {
            revision: components["schemas"]["Count"];
            /** @description As the route's code sees it. */
            state: unknown;
        };
        /**
         * @description How long the state lasts. `workspace-durable` is the same as `user`.
         * @enum {string}
         */
        StateLifetime: "request" | "process" | "workspace" | "user" | "workspace-durable";
        /** @description The plugin's state, and what the dev server has stored of it. */
        StateListing: {
            /** @description Absent when the active build has no state. */
            definition?: components["schemas"]["StateRoute"];
            /** @description First that of the dev server's workspace, or the user's. Empty for a state that is kept in memory. */
            stored: components["schemas"]["StoredState"][];
        };
        /** @description The plugin's state. */
        StateRoute: {
            id: string;
            lifetime: components["schemas"]["StateLifetime"];
            version: number;
            source: components["schemas"]["RelativePath"];
        };
        /** @description The project's status. */
        StatusResponse: {
            status: components["schemas"]["ProjectStatus"];
        };
        /** @description One state on disk. At revision 0 nothing is stored, and routes see `initial`. */
        StoredState: {
            id: components["schemas"]["StoredStateId"];
            /** @description The workspace that it is kept for. */
            workspace?: string;
            revision: components["schemas"]["Count"];
            /** @description The `version` of the definition that wrote it. */
            version?: number;
            /** @description The whole state, before any migration. */
            state?: unknown;
            /** @description Why it cannot be read. */
            problem?: components["schemas"]["Diagnostic"];
        };
        /** @description Stands for one stored state. A request never gives its folder. */
        StoredStateId: string;
        /** @description The way that a route is run. */
        Surface: components["schemas"]["McpSurface"] | components["schemas"]["CliSurface"] | components["schemas"]["EventSurface"] | components["schemas"]["ScriptSurface"] | components["schemas"]["UnitRenderSurface"];
        /** @description A kind of machine. A field that is absent may have any value. */
        System: {
            /** @description The other fields as one word, such as `linux-x64-glibc`. */
            name: string;
            /** @description As Node's `process.platform`. */
            os?: string;
            /** @description As Node's `process.arch`. */
            cpu?: string;
            /** @description On Linux, `glibc` or `musl`. */
            libc?: string;
            /** @description Node's `process.versions.modules`, for an addon that fits one major version of Node. */
            abi?: string;
        };
        /** @description The machines that a plugin's whole packages run on. Absent when any machine will do. */
        Systems: components["schemas"]["System"][];
        /**
         * @description What a build can be emitted for. `portable` is the host-neutral Agent Plugins format.
         * @enum {string}
         */
        Target: "claude" | "codex" | "cursor" | "portable";
        /**
         * @description Text for the host to read, as if it were typed. Keys such as Enter are control characters in it.
         * @example {
         *       "data": "hi"
         *     }
         */
        TerminalInput: {
            data: string;
        };
        /**
         * @description A terminal's size in characters.
         * @example {
         *       "cols": 80,
         *       "rows": 24
         *     }
         */
        TerminalSize: {
            cols: number;
            rows: number;
        };
        /**
         * @description Ending a host has no options.
         * @example {}
         */
        TerminalStop: Record<string, never>;
        /** @description Text by name. */
        TextMap: {
            [key: string]: string;
        };
        /** @description Plain text, Markdown, or context that is meant for the model alone. */
        TextNode: {
            /** @enum {string} */
            kind: "text" | "markdown" | "context";
            text: string;
        };
        /**
         * Format: date-time
         * @description An instant in UTC, to the millisecond.
         * @example 2026-01-15T09:30:00.000Z
         */
        Timestamp: string;
        /** @description One measured phase. */
        Timing: {
            /** @description `render`, `handler`, `projection`, `providers`, `provider:<name>`, or `elapsed` for a run that did not complete. */
            phase: string;
            startedAt: components["schemas"]["Timestamp"];
            durationMs: components["schemas"]["DurationMs"];
        };
        /** @description MCP's hints about what a tool does. */
        ToolAnnotations: {
            title?: string;
            readOnlyHint?: boolean;
            destructiveHint?: boolean;
            idempotentHint?: boolean;
            openWorldHint?: boolean;
        };
        /** @description Whether a call of a tool may run as a task. The default is `forbidden`. */
        ToolExecution: {
            /** @enum {string} */
            taskSupport?: "forbidden" | "optional" | "required";
        };
        /**
         * @description One row of the timeline. It holds no payload, document, credential, stack or absolute path.
         * @example {
         *       "id": "trc_17684694000007",
         *       "sequence": 7,
         *       "occurredAt": "2026-01-15T09:30:00.000Z",
         *       "source": "invocation",
         *       "kind": "invocation.completed",
         *       "summary": "tool:notes/add succeeded",
         *       "correlation": {
         *         "invocationId": "inv_5f0c2a9be1d34c77",
         *         "routeId": "tool:notes/add"
         *       },
         *       "status": "ok",
         *       "durationMs": 12.4
         *     }
         */
        TraceEntry: {
            /** @description Unlike `sequence`, it is never used again after a restart. */
            id: string;
            sequence: components["schemas"]["Sequence"];
            occurredAt: components["schemas"]["Timestamp"];
            /** @enum {string} */
            source: "invocation" | "kernel" | "mcp" | "hook" | "session" | "log" | "diagnostic";
            /** @description A dotted name that its source owns, such as `invocation.completed`. */
            kind: string;
            summary: string;
            correlation: components["schemas"]["Correlation"];
            /**
             * @description `warning` is for what ended without a fault and did not go through, such as a hook that denied.
             * @enum {string}
             */
            status?: "ok" | "warning" | "error" | "running";
            durationMs?: components["schemas"]["DurationMs"];
            details?: components["schemas"]["JsonObject"];
            /** @description The Workbench path of the full record. */
            href?: string;
        };
        /** @description Stands where entries were lost. */
        TraceGap: {
            /** @constant */
            type: "trace.gap";
            requestedAfterSequence: components["schemas"]["Count"];
            firstAvailableSequence: components["schemas"]["Sequence"];
            droppedCount: number;
        };
        /** @description One line of the trace stream. Only a gap has `type`. */
        TraceMessage: components["schemas"]["TraceEntry"] | components["schemas"]["TraceGap"];
        /** @description The retained entries after a cursor. */
        TraceReplay: {
            entries: components["schemas"]["TraceEntry"][];
            latestSequence: components["schemas"]["Count"];
            gap?: components["schemas"]["TraceGap"];
        };
        /** @description The live source with disposable state. It previews a component, and proves nothing about the artifact. */
        UnitRenderSurface: {
            /** @constant */
            kind: "unit-render";
            /** @description A rendered script's `argv`, or a command's arguments. */
            args?: components["schemas"]["Arguments"];
            /** @description Values for the request context's axes. */
            context?: {
                host?: components["schemas"]["JsonObject"];
                session?: components["schemas"]["JsonObject"];
                workspace?: components["schemas"]["JsonObject"];
                lineage?: components["schemas"]["JsonObject"];
                terminal?: components["schemas"]["JsonObject"];
            };
        };
        /**
         * @description Present for a host that no test can run, so that all said of it rests on its documentation.
         * @constant
         */
        Unobserved: true;
        /** @description One option of a built plugin. */
        UserOption: {
            key: string;
            /** @description The environment variable that sets it in every host. */
            variable: string;
            config: components["schemas"]["OptionConfig"];
        };
        /** @description Options in the order in which the config declares them. */
        UserOptions: components["schemas"]["UserOption"][];
        /** @description What running one epoch's hooks and servers showed. */
        Validation: {
            epochId: components["schemas"]["EpochId"];
            diagnostics: components["schemas"]["Diagnostics"];
        };
        /** @description What a host would do with a hook's exit code and output. */
        Verdict: {
            effect: components["schemas"]["VerdictEffect"];
            reason?: string;
            /** @description With `end-turn` before a call, what becomes of that call first. Only `block` and `defer` stop it. */
            callEffect?: components["schemas"]["VerdictEffect"];
            /** @description Present when the host blocks over a fault of the hook, and not on its decision. */
            failure?: string;
            /** @description Text that reaches the model, after the host's cut. */
            context?: string;
            /** @description Text that reaches the model as the user's first message. */
            userMessage?: string;
            updatedInput?: components["schemas"]["JsonObject"];
            /** @description What the model gets in place of the tool's result. */
            replacedResult?: unknown;
            /** @description The fields that the host would not honour. */
            ignored?: string[];
            /** @description The fields whose effect in this host is not known. */
            unchecked?: string[];
            /** @description The texts that the host shortens, each with its characters before that. */
            cut?: {
                /** @enum {string} */
                field: "context" | "reason";
                length: components["schemas"]["Count"];
            }[];
            /** @description The hook's output sent it to the background. */
            background?: boolean;
            /** @description The fields of a merged verdict that depend on the order in which the hooks finish. */
            racing?: string[];
        };
        /**
         * @description What a host does after a hook. `ignored-error` means that it counts the hook as failed, and goes on. `defer` ends a headless run before the call, which waits for the run to be resumed.
         * @enum {string}
         */
        VerdictEffect: "continue" | "allow" | "ask" | "block" | "end-turn" | "defer" | "ignored-error";
        /** @description The actions that need no consent. */
        WebAllowance: ("call-tool" | "download-file" | "open-external-link" | "request-display-mode")[];
        /** @description One App at `/web/<server>/<name>`. */
        WebApp: {
            server: string;
            name: string;
            resourceUri: string;
            /** @description Absent when no tool names the App, or when only its handwritten server knows which does. */
            tool?: string;
            input: components["schemas"]["JsonObject"];
            allow: components["schemas"]["WebAllowance"];
        };
        /** @description A new binding for a page of its own, and what became of its tool's call. */
        WebAppOpened: {
            preview: components["schemas"]["AppPreview"];
            lifecycle: components["schemas"]["AppLifecycle"];
            opening: {
                /**
                 * @description `started`: the tool is called for this page. `reused`: the page gets the outcome of an earlier
                 *     page's call. `withheld`: an earlier call failed or its result is no longer kept, and it may have
                 *     changed something, so the App is told that the call was cancelled. `unapproved`: the tool may change
                 *     something and the user has not said to call it, so the App is told the same. `none`: no tool names the App.
                 * @enum {string}
                 */
                call: "started" | "reused" | "withheld" | "unapproved" | "none";
                /** @description Whether opening the page again changes nothing. */
                readOnly: boolean;
                /** @description For `withheld` and `unapproved`: what to tell the user. */
                notice?: string;
                /** @description For `unapproved`: what the tool would get. */
                input?: components["schemas"]["JsonObject"];
            };
        };
        /**
         * @description How to open an App on a page of its own.
         * @example {
         *       "host": {
         *         "theme": "dark"
         *       }
         *     }
         */
        WebAppRequest: {
            /** @description The page's `?target=`, as it stands. */
            target?: string;
            /** @description For an opening that no user asked for. A tool that is not read-only is not called, despite `allow`. */
            onlyIfReadOnly?: boolean;
            /** @description The user has approved the call that an `unapproved` opening of this epoch showed. */
            approvedEpochId?: components["schemas"]["EpochId"];
            host: components["schemas"]["AppHostContext"];
        };
        /** @description The config's `web`, with its defaults filled in. */
        WebExposure: {
            open: components["schemas"]["WebOpening"];
            apps: components["schemas"]["WebApp"][];
        };
        /**
         * @description Whether `dev` opens the Apps in a browser. The default is `never`.
         * @enum {string}
         */
        WebOpening: "browser" | "never";
        /** @description The folder that a run took for the user's project. */
        Workspace: {
            /**
             * @description `dev` is the dev server's workspace, `caller` the folder that `invoke` or a test named, `event` that of
             *     a replayed event, `project` the plugin's own, and `scratch` a temporary one that went with the run.
             * @enum {string}
             */
            source: "dev" | "caller" | "event" | "project" | "scratch";
            path: string;
            /** @description Where the host of a replayed event was started, if the agent had moved on. */
            hostRoot?: string;
            /** @description Runs another request there, while this invocation is kept. */
            id?: components["schemas"]["WorkspaceId"];
        };
        /** @description Stands for a folder that `invoke` or a host named. A request never gives a path. */
        WorkspaceId: string;
    };
    responses: {
        /** @description The Host header (AB8008), or the path, query or body, is malformed. */
        BadRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
        /** @description The Origin is not allowed (AB8003), or the credential is missing or wrong (AB8004). */
        Forbidden: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
        /** @description The body is over the operation's limit (AB8010), which is 64 KiB unless it says otherwise. */
        TooLarge: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
        /** @description The body is not `application/json` (AB8009). */
        NotJson: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
        /** @description A fault in agent-bundle (AB8007), whose detail is in the raw logs, or a full disk (AB8300). */
        Internal: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
        /** @description The request is well formed, but the server's present state rules it out. */
        Conflict: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
        /** @description Nothing has that id. */
        NotFound: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
        /** @description A bounded queue is full. Try again when earlier work has ended. */
        Busy: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
    };
    parameters: {
        /**
         * @description The last sequence that the client has seen; 0 asks for all that is retained.
         * @example 0
         */
        After: number;
        /** @description The cursor as an `EventSource` sends it when it reconnects. It outranks `after`. */
        LastEventId: string;
        /**
         * @description The id that the binding was opened with, at `preview.bindingId`.
         * @example ab_0123456789abcdef0123456789abcdef
         */
        BindingId: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getSpec: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bundled OpenAPI document. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    admitBrowser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AdmissionRequest"];
            };
        };
        responses: {
            /** @description The browser is admitted. It keeps the key, and sends it to `getSession`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Admission"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    createHandoff: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The link and its code. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Handoff"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    getSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    getStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A snapshot. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatusResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    rebuild: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RebuildRequest"];
            };
        };
        responses: {
            /** @description The status after the build. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StatusResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    streamProjectEvents: {
        parameters: {
            query?: {
                /**
                 * @description The last sequence that the client has seen; 0 asks for all that is retained.
                 * @example 0
                 */
                after?: components["parameters"]["After"];
            };
            header?: {
                /** @description The cursor as an `EventSource` sends it when it reconnects. It outranks `after`. */
                "Last-Event-ID"?: components["parameters"]["LastEventId"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Events, with a gap where some were lost. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["ProjectEventMessage"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            500: components["responses"]["Internal"];
        };
    };
    getApplication: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The leaves, flat. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ApplicationResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    getManifest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The manifest, and the epoch that it was read from. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ManifestResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            500: components["responses"]["Internal"];
        };
    };
    listInvocations: {
        parameters: {
            query?: {
                /**
                 * @description How many to return at most.
                 * @example 50
                 */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Running records and final summaries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvocationList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    createInvocation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InvocationRequest"];
            };
        };
        responses: {
            /** @description The invocation has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FinalInvocationResponse"];
                };
            };
            /** @description With `stream`, the invocation is admitted and has not ended. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunningInvocationResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            429: components["responses"]["Busy"];
            500: components["responses"]["Internal"];
        };
    };
    getInvocation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `createInvocation` gave. */
                invocationId: components["schemas"]["InvocationId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The running record, or the ended invocation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InvocationResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    streamInvocation: {
        parameters: {
            query?: {
                /**
                 * @description The last sequence that the client has seen; 0 asks for all that is retained.
                 * @example 0
                 */
                after?: components["parameters"]["After"];
            };
            header?: {
                /** @description The cursor as an `EventSource` sends it when it reconnects. It outranks `after`. */
                "Last-Event-ID"?: components["parameters"]["LastEventId"];
            };
            path: {
                /** @description The id that `createInvocation` gave. */
                invocationId: components["schemas"]["InvocationId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Render and trace events, `truncated` once if older ones were evicted, `question` under `waitsForAnswers`, then `final`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["InvocationMessage"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    answerInvocation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `createInvocation` gave. */
                invocationId: components["schemas"]["InvocationId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InvocationAnswer"];
            };
        };
        responses: {
            /** @description Whether the question was open. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpAcceptance"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    cancelInvocation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `createInvocation` gave. */
                invocationId: components["schemas"]["InvocationId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cancelled invocation, with the latest document that the run reached. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FinalInvocationResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    listState: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The definition, and each stored state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StateListing"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    resetState: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                stateId: components["schemas"]["StoredStateId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is stored now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StateListing"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    saveFixture: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SaveFixtureRequest"];
            };
        };
        responses: {
            /** @description The fixture, as its leaf now lists it. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FixtureResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    replayTrace: {
        parameters: {
            query?: {
                /**
                 * @description The last sequence that the client has seen; 0 asks for all that is retained.
                 * @example 0
                 */
                after?: components["parameters"]["After"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Entries after the cursor. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TraceReplay"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            500: components["responses"]["Internal"];
        };
    };
    streamTrace: {
        parameters: {
            query?: {
                /**
                 * @description The last sequence that the client has seen; 0 asks for all that is retained.
                 * @example 0
                 */
                after?: components["parameters"]["After"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One entry or gap a line. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["TraceMessage"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            500: components["responses"]["Internal"];
        };
    };
    replayLogs: {
        parameters: {
            query?: {
                /**
                 * @description The last sequence that the client has seen; 0 asks for all that is retained.
                 * @example 0
                 */
                after?: components["parameters"]["After"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Records after the cursor. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LogReplayResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            500: components["responses"]["Internal"];
        };
    };
    streamLogs: {
        parameters: {
            query?: {
                /**
                 * @description The last sequence that the client has seen; 0 asks for all that is retained.
                 * @example 0
                 */
                after?: components["parameters"]["After"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One record or gap a line. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["LogMessage"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            500: components["responses"]["Internal"];
        };
    };
    listEpochs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EpochList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    getEpoch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description An id from `listEpochs`. */
                epochId: components["schemas"]["EpochId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The epoch and its files. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ArtifactResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            /** @description The epoch's folder no longer holds what was built (AB8064). */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
            /** @description The file system refused a read (AB8063). */
            502: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    getEpochFile: {
        parameters: {
            query: {
                /**
                 * @description The file's path in the epoch.
                 * @example agent-bundle.manifest.json
                 */
                path: components["schemas"]["RelativePath"];
            };
            header?: never;
            path: {
                /** @description An id from `listEpochs`. */
                epochId: components["schemas"]["EpochId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EpochFileContent"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            /** @description The epoch's folder no longer holds what was built (AB8064). */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
            /** @description The file system refused a read (AB8063). */
            502: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    diffEpochs: {
        parameters: {
            query: {
                /** @description The epoch to compare from. */
                base: components["schemas"]["EpochId"];
                /** @description The epoch to compare to. */
                candidate: components["schemas"]["EpochId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The files that were added, removed, changed and left unchanged. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EpochDiffResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            /** @description The epoch's folder no longer holds what was built (AB8064). */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
            /** @description The file system refused a read (AB8063). */
            502: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    listSkills: {
        parameters: {
            query?: {
                /** @description The epoch to read. The default is the active one, and the answer names it. */
                epochId?: components["schemas"]["EpochId"];
                /**
                 * @description Only the skills that this target gets.
                 * @example claude
                 */
                target?: components["schemas"]["Target"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The skills, without their text. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SkillList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    getSkill: {
        parameters: {
            query?: {
                /** @description The epoch to read. The default is the active one, and the answer names it. */
                epochId?: components["schemas"]["EpochId"];
            };
            header?: never;
            path: {
                /**
                 * @description The skill's name.
                 * @example review
                 */
                skillId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What a model can read, and how each host offers it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeafReading"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    getDocument: {
        parameters: {
            query: {
                /**
                 * @description The leaf's key, from `getApplication`.
                 * @example tool:notes/add
                 */
                leaf: string;
                /** @description The epoch to read. The default is the active one, and the answer names it. */
                epochId?: components["schemas"]["EpochId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What a model can read, and how each host offers it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeafReading"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    getLeafSource: {
        parameters: {
            query: {
                /**
                 * @description The leaf's key, from `getApplication`.
                 * @example tool:notes/add
                 */
                leaf: string;
                /** @description The epoch to read. The default is the active one, and the answer names it. */
                epochId?: components["schemas"]["EpochId"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file, without a byte order mark and with LF line ends. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LeafSource"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    listHostSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The sessions, and for each host that cannot start, the reason. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HostSessionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    launchHostSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HostSessionLaunch"];
            };
        };
        responses: {
            /** @description The host has started. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HostSessionResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
            503: components["responses"]["Busy"];
        };
    };
    getHostSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the launch answered with.
                 * @example hs_0123456789abcdef
                 */
                sessionId: components["schemas"]["HostSessionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HostSessionResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    deleteHostSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the launch answered with.
                 * @example hs_0123456789abcdef
                 */
                sessionId: components["schemas"]["HostSessionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session and its backlog are gone. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    writeHostSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the launch answered with.
                 * @example hs_0123456789abcdef
                 */
                sessionId: components["schemas"]["HostSessionId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TerminalInput"];
            };
        };
        responses: {
            /** @description The terminal has the text. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    resizeHostSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the launch answered with.
                 * @example hs_0123456789abcdef
                 */
                sessionId: components["schemas"]["HostSessionId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TerminalSize"];
            };
        };
        responses: {
            /** @description The terminal has that size. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    terminateHostSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the launch answered with.
                 * @example hs_0123456789abcdef
                 */
                sessionId: components["schemas"]["HostSessionId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TerminalStop"];
            };
        };
        responses: {
            /** @description The session, once its host has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HostSessionResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    restartHostSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the launch answered with.
                 * @example hs_0123456789abcdef
                 */
                sessionId: components["schemas"]["HostSessionId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TerminalSize"];
            };
        };
        responses: {
            /** @description The new session. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HostSessionResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
            503: components["responses"]["Busy"];
        };
    };
    streamHostSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the launch answered with.
                 * @example hs_0123456789abcdef
                 */
                sessionId: components["schemas"]["HostSessionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session's state and output. The last message is `end`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": components["schemas"]["HostSessionMessage"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    postReceipt: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HookReceipt"];
            };
        };
        responses: {
            /** @description The receipt is in the trace. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            /** @description The request has an Origin, is not from loopback, or lacks the receipt token (AB8247). */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            409: components["responses"]["Conflict"];
            /** @description The body is over 16 KiB (AB8249). */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    discoverHosts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each host, found or not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DiscoveryResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    tryHandshake: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The host whose way of starting the servers is tried.
                 * @example claude
                 */
                host: components["schemas"]["Host"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The result. A failed handshake is a 200 that says so. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HandshakeResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    getAdoption: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A snapshot. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdoptionResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    getServerListing: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The MCP server's name in the manifest.
                 * @example outside
                 */
                serverName: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The listing. A server that failed is a 200 that says so. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServerListingResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    listServer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The MCP server's name in the manifest.
                 * @example outside
                 */
                serverName: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The listing. A server that failed is a 200 that says so. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServerListingResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    listMcpSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The sessions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpSessionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    openMcpSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpSessionRequest"];
            };
        };
        responses: {
            /** @description The open session. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpSessionResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
            /** @description The MCP server gave no answer (AB8019). */
            502: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            503: components["responses"]["Busy"];
        };
    };
    getMcpSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpSessionResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    closeMcpSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is closed. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    getMcpConnection: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpConnectionResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    getMcpCatalog: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The lists. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpCatalog"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            500: components["responses"]["Internal"];
            /** @description The MCP server gave no answer (AB8019). */
            502: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            503: components["responses"]["Busy"];
        };
    };
    getMcpConfig: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The config. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpConfigResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    replayMcpSession: {
        parameters: {
            query?: {
                /**
                 * @description The last sequence that the client has seen; 0 asks for all that is retained.
                 * @example 0
                 */
                after?: components["parameters"]["After"];
            };
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Entries after the cursor. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpSessionReplay"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            500: components["responses"]["Internal"];
        };
    };
    streamMcpSession: {
        parameters: {
            query?: {
                /**
                 * @description The last sequence that the client has seen; 0 asks for all that is retained.
                 * @example 0
                 */
                after?: components["parameters"]["After"];
            };
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One entry or gap a line, and `end` when the session closes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["McpSessionMessage"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            500: components["responses"]["Internal"];
        };
    };
    restartMcpSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpRestart"];
            };
        };
        responses: {
            /** @description The session, open again. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpSessionResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
            /** @description The MCP server gave no answer (AB8019). */
            502: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    cancelMcpOperation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpCancel"];
            };
        };
        responses: {
            /** @description Whether it was running. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpAcceptance"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    runMcpOperation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpOperation"];
            };
        };
        responses: {
            /** @description The server's result or error. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpOperationResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
            /** @description The MCP server gave no answer (AB8019). */
            502: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            503: components["responses"]["Busy"];
        };
    };
    answerMcpQuestion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["McpAnswer"];
            };
        };
        responses: {
            /** @description Whether the question was open. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["McpAcceptance"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    getInspectorStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The status. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InspectorResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    launchInspector: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InspectorLaunch"];
            };
        };
        responses: {
            /** @description It runs. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["InspectorResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
            /** @description It did not start (AB8112). */
            502: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
        };
    };
    runValidation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What the checks found. Problems in the plugin are not a refusal. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Validation"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    runCheck: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each check. One that fails is not a refusal. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CheckResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    listCaptures: {
        parameters: {
            query?: {
                /**
                 * @description List those of this route alone.
                 * @example event:tool/before
                 */
                routeId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The captures. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CaptureList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            500: components["responses"]["Internal"];
        };
    };
    getCapture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The execution's id, from the list or from a trace entry.
                 * @example exe_5f0c2a9be1d34c77
                 */
                executionId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The capture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CaptureResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    replayCapture: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The execution's id, from the list or from a trace entry.
                 * @example exe_5f0c2a9be1d34c77
                 */
                executionId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReplayRequest"];
            };
        };
        responses: {
            /** @description The invocation has ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FinalInvocationResponse"];
                };
            };
            /** @description With `stream`, the invocation is admitted and has not ended. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunningInvocationResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            429: components["responses"]["Busy"];
            500: components["responses"]["Internal"];
        };
    };
    listEvalCases: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The cases, and what is wrong with the source. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalCaseList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    listEvalAgents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The agents. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalAgentList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    listEvalVersions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The versions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalVersionList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    getEvalResults: {
        parameters: {
            query?: {
                /**
                 * @description `current`, which is the default, `all`, or an id such as `eval-v1`.
                 * @example current
                 */
                eval?: components["schemas"]["EvalName"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The scorecards. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalResults"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    listEvalRuns: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The runs, those of the CLI included. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalRunList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    startEvalRun: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EvalRunRequest"];
            };
        };
        responses: {
            /** @description The run has started. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalRunResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            429: components["responses"]["Busy"];
            500: components["responses"]["Internal"];
        };
    };
    getEvalRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example run_mk3v9a1c4f2e
                 */
                runId: components["schemas"]["EvalRunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalRunDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    gradeEvalRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example run_mk3v9a1c4f2e
                 */
                runId: components["schemas"]["EvalRunId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EvalGradeRequest"];
            };
        };
        responses: {
            /** @description A new run, of the kind `grade`, has started. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalRunResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            429: components["responses"]["Busy"];
            500: components["responses"]["Internal"];
        };
    };
    cancelEvalRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example run_mk3v9a1c4f2e
                 */
                runId: components["schemas"]["EvalRunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run has been asked to stop, or had already ended. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalRunResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    retryEvalRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example run_mk3v9a1c4f2e
                 */
                runId: components["schemas"]["EvalRunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A new run has started. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalRunResponse"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            429: components["responses"]["Busy"];
            500: components["responses"]["Internal"];
        };
    };
    listEvalEvents: {
        parameters: {
            query?: {
                /**
                 * @description The last sequence that the client has seen; 0 asks for all that is retained.
                 * @example 0
                 */
                after?: components["parameters"]["After"];
            };
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example run_mk3v9a1c4f2e
                 */
                runId: components["schemas"]["EvalRunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Events after the cursor. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalEventList"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    streamEvalRun: {
        parameters: {
            query?: {
                /**
                 * @description The last sequence that the client has seen; 0 asks for all that is retained.
                 * @example 0
                 */
                after?: components["parameters"]["After"];
            };
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example run_mk3v9a1c4f2e
                 */
                runId: components["schemas"]["EvalRunId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One event a line. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["EvalEvent"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    getEvalJob: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example run_mk3v9a1c4f2e
                 */
                runId: components["schemas"]["EvalRunId"];
                /**
                 * @description A sample's `executionId` or `gradeId`.
                 * @example job_5f0c2a9be1d3mk3v9a1c4f2
                 */
                jobId: components["schemas"]["EvalJobId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The evidence. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalJobDetail"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    getEvalArtifact: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The run's id.
                 * @example run_mk3v9a1c4f2e
                 */
                runId: components["schemas"]["EvalRunId"];
                /**
                 * @description A file's `ref`, from `getEvalJob`.
                 * @example job_5f0c2a9be1d3mk3v9a1c4f2/output/result.json
                 */
                ref: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The bytes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                    "text/plain": string;
                    "image/png": string;
                    "image/jpeg": string;
                    "image/gif": string;
                    "image/webp": string;
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    compareEvalRuns: {
        parameters: {
            query: {
                /**
                 * @description The run to measure against.
                 * @example run_mk3v9a1c4f2e
                 */
                base: components["schemas"]["EvalRunId"];
                /**
                 * @description The run to judge.
                 * @example run_mk3v9a1c4f2e
                 */
                candidate: components["schemas"]["EvalRunId"];
                /**
                 * @description Which of the base run's versions. The default is its last, or within one run its first.
                 * @example none
                 */
                baseVersion?: components["schemas"]["EvalName"];
                /**
                 * @description Which of the candidate run's versions. The default is its last.
                 * @example none
                 */
                candidateVersion?: components["schemas"]["EvalName"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The comparison. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EvalComparison"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            /** @description The eval source, the selection or the stored evidence cannot be used. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            500: components["responses"]["Internal"];
        };
    };
    listAppLaunches: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The MCP server's name in the manifest.
                 * @example notes
                 */
                serverName: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The launches, the preferred one first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppLaunches"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    openApp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The id that `openMcpSession` gave. */
                sessionId: components["schemas"]["McpSessionId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppOpenRequest"];
            };
        };
        responses: {
            /** @description The binding. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppOpened"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
            /** @description The MCP server failed, or what it serves is no App. */
            502: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            503: components["responses"]["Busy"];
        };
    };
    deleteApp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the binding was opened with, at `preview.bindingId`.
                 * @example ab_0123456789abcdef0123456789abcdef
                 */
                bindingId: components["parameters"]["BindingId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It has ended. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    streamApp: {
        parameters: {
            query?: {
                /**
                 * @description The last sequence that the client has seen; 0 asks for all that is retained.
                 * @example 0
                 */
                after?: components["parameters"]["After"];
            };
            header?: never;
            path: {
                /**
                 * @description The id that the binding was opened with, at `preview.bindingId`.
                 * @example ab_0123456789abcdef0123456789abcdef
                 */
                bindingId: components["parameters"]["BindingId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Events, until the binding has closed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/x-ndjson": components["schemas"]["AppStreamMessage"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    sendAppMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the binding was opened with, at `preview.bindingId`.
                 * @example ab_0123456789abcdef0123456789abcdef
                 */
                bindingId: components["parameters"]["BindingId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppMessageRequest"];
            };
        };
        responses: {
            /** @description What came of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppExchange"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    setAppHostContext: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the binding was opened with, at `preview.bindingId`.
                 * @example ab_0123456789abcdef0123456789abcdef
                 */
                bindingId: components["parameters"]["BindingId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppHostContextRequest"];
            };
        };
        responses: {
            /** @description What came of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppExchange"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    listAppChallenges: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the binding was opened with, at `preview.bindingId`.
                 * @example ab_0123456789abcdef0123456789abcdef
                 */
                bindingId: components["parameters"]["BindingId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description At most eight, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppChallenges"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            500: components["responses"]["Internal"];
        };
    };
    decideAppChallenge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the binding was opened with, at `preview.bindingId`.
                 * @example ab_0123456789abcdef0123456789abcdef
                 */
                bindingId: components["parameters"]["BindingId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppConsentRequest"];
            };
        };
        responses: {
            /** @description What came of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppExchange"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    revokeAppGrants: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the binding was opened with, at `preview.bindingId`.
                 * @example ab_0123456789abcdef0123456789abcdef
                 */
                bindingId: components["parameters"]["BindingId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The App must ask again, in every page that shows it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppExchange"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    cancelAppCall: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the binding was opened with, at `preview.bindingId`.
                 * @example ab_0123456789abcdef0123456789abcdef
                 */
                bindingId: components["parameters"]["BindingId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What came of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppExchange"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    closeApp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The id that the binding was opened with, at `preview.bindingId`.
                 * @example ab_0123456789abcdef0123456789abcdef
                 */
                bindingId: components["parameters"]["BindingId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What came of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AppExchange"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
        };
    };
    openWebApp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description The MCP server's name in the manifest.
                 * @example notes
                 */
                serverName: string;
                /**
                 * @description The App's name within its server.
                 * @example board
                 */
                appName: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebAppRequest"];
            };
        };
        responses: {
            /** @description The binding. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebAppOpened"];
                };
            };
            400: components["responses"]["BadRequest"];
            403: components["responses"]["Forbidden"];
            404: components["responses"]["NotFound"];
            409: components["responses"]["Conflict"];
            413: components["responses"]["TooLarge"];
            415: components["responses"]["NotJson"];
            500: components["responses"]["Internal"];
            /** @description The MCP server failed, or what it serves is no App. */
            502: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Refusal"];
                };
            };
            503: components["responses"]["Busy"];
        };
    };
}
