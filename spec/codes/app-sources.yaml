title: Building and checking Apps
codes:
  AB4770:
    meaning: An App does not compile.
    recovery: Correct the code at the place shown. An App runs in a browser, and brings its own packages.
  AB4771:
    severity: warning
    meaning: An App compiles, but may not work as it is written.
    recovery: Look at the place shown.
  AB4772:
    severity: warning
    meaning: An App's HTML is over 1 MiB. Over 2 MiB, the Workbench does not show it.
    recovery: Use smaller packages, or load large images and fonts from an origin in `csp.resourceDomains`.
  AB4773:
    meaning: An entry of a server's `apps` cannot be used.
    recovery: Give it an `entry` in the project, add src/mcp/<server>/apps/<name>.ts, or remove it from `apps`.
  AB4774:
    meaning: A tool names an App that its server does not have.
    recovery: Correct `app`, or add src/mcp/<server>/apps/<name>.ts.
  AB4775:
    meaning: An entry of `web.apps` does not name one App and the tool that opens it.
    recovery: Write `<server>/<app>` once for each App, with a `tool` where several name it.
  AB5340:
    severity: warning
    meaning: An App uses an origin that its CSP leaves out, so hosts block it. A blocked script is an error.
    recovery: Add the origin to the `csp` of the App's resource, or put the file inside the HTML.
  AB5341:
    meaning: A server does not give an App's HTML, so the frame stays empty.
    recovery: Answer `resources/read` for the URI with the type `text/html;profile=mcp-app`.
  AB5342:
    severity: warning
    meaning: An App's HTML loads a file by a relative URL. Hosts get the HTML alone.
    recovery: Put the file inside the HTML. In a compiled App, import it from the script.
