title: The development server
codes:
  DEV_LOCK_HELD:
    meaning: Another development server is running for this project.
    recovery: Use that server (`agent-bundle open`), or stop it first.
  AB8000:
    meaning: The server cannot start with this port or dev origin.
    recovery: Choose a free port from 0 to 65535. Give a dev origin as a bare loopback origin, such as http://localhost:3000.
  AB8001: { status: [400], meaning: The body is not valid JSON., recovery: Send one JSON value in UTF-8. }
  AB8002:
    {
      status: [400],
      meaning: The rebuild request is malformed.,
      recovery: 'Send `{}`, or `{"paths": [...]}` with project-relative paths.',
    }
  AB8003:
    status: [403]
    meaning: The request comes from an origin that is not allowed.
    recovery: Send the server's own URL as `Origin`, or start `agent-bundle dev` with `--workbench-dev-origin`.
  AB8004:
    status: [403]
    meaning: The token, cookie, browser key or admission code is missing or wrong.
    recovery: In a browser, use the link that `agent-bundle dev` printed, or run `agent-bundle open`. A tool reads the token from `.agent-bundle/dev.lock`.
  AB8005:
    {
      status: [400],
      meaning: The path is malformed.,
      recovery: Use a path that the Workbench or the API defines.,
    }
  AB8006:
    status: [400, 409]
    meaning: The event cursor is malformed, or ahead of this server's events.
    recovery: Send a sequence that this server process gave, or 0.
  AB8007:
    status: [404, 405, 500]
    meaning: There is no such operation, it takes another method, or the server failed.
    recovery: Compare the request with /api/openapi.json. For a failure, read the raw logs.
  AB8008:
    {
      status: [400],
      meaning: The Host header does not name this server.,
      recovery: Use the URL that `agent-bundle dev` printed.,
    }
  AB8009:
    {
      status: [415],
      meaning: The body is not sent as JSON.,
      recovery: "Set `Content-Type: application/json`.",
    }
  AB8010:
    {
      status: [413],
      meaning: The body is too large.,
      recovery: "Keep it within 64 KiB, or 2 MiB where it carries a route's input.",
    }
  AB8026:
    {
      status: [400],
      meaning: The admission request is malformed.,
      recovery: 'Send `{"code": "..."}` with the code from the link.',
    }
  AB8027:
    status: [400]
    meaning: The request is not valid HTTP/1.1, its headers are over 16 KiB, or it took too long to arrive.
    recovery: Use `http:`, not `https:`. In a browser, clear the cookies for 127.0.0.1.
  AB8033:
    status: [400]
    meaning: A request with this `x-agent-bundle-request` id has already arrived. A browser repeats one when its connection breaks.
    recovery: Look in Trace for what the first one did, before you ask again.
  AB8091:
    {
      status: [400],
      meaning: The log cursor is malformed.,
      recovery: "Send `after` as a whole number, 0 or more.",
    }
  AB8092:
    {
      status: [409],
      meaning: The log cursor is ahead of this server's log.,
      recovery: The server has restarted. Read again from 0.,
    }
  AB8121:
    {
      status: [409],
      meaning: There is no manifest yet.,
      recovery: "Wait for the first build, or fix what Problems lists.",
    }
  AB8240:
    {
      status: [400],
      meaning: The trace cursor is malformed.,
      recovery: "Send `after` as a whole number, 0 or more.",
    }
  AB8241:
    {
      status: [409],
      meaning: The trace cursor is ahead of this server's trace.,
      recovery: The server has restarted. Read again from 0.,
    }
