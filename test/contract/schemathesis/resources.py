"""Real things for a request to name, made through the API. Each is given as the parameters that name it."""

import os
from urllib.parse import quote

import requests

base = f"{os.environ['SERVER_URL']}/api"
api = requests.Session()
api.headers.update({"Origin": os.environ["SERVER_URL"], "x-agent-bundle-session": os.environ["SERVER_TOKEN"]})


def call(method, path, body=None):
    response = api.request(method, base + path, json=body, timeout=60)
    assert response.ok, f"{method} {path} answered {response.status_code} {response.text}"
    return response


def newest_epoch():
    epoch = call("GET", "/artifacts/epochs").json()["epochs"][0]["id"]
    return {"epochId": epoch, "base": epoch, "candidate": epoch}


def newest_capture():
    return {"executionId": call("GET", "/captures").json()["captures"][0]["executionId"]}


def stored_state():
    return {"stateId": call("GET", "/state").json()["stored"][0]["id"]}


def running_invocation():
    request = {"routeId": "tool:notes/wait", "input": {"text": "until cancelled"}, "stream": True}
    return {"invocationId": call("POST", "/routes/invocations", request).json()["invocation"]["id"]}


def ended_invocation():
    request = {"routeId": "tool:notes/add"}
    return {"invocationId": call("POST", "/routes/invocations", request).json()["invocation"]["id"]}


def protocol_session():
    return {"sessionId": call("POST", "/mcp/sessions", {"serverName": "notes"}).json()["session"]["id"]}


def app_binding():
    return {"bindingId": call("POST", "/web/notes/board", {"host": {}}).json()["preview"]["bindingId"]}


def ended_run():
    run = call("POST", "/evals/runs", {}).json()["run"]["id"]
    # The stream ends with the run.
    call("GET", f"/evals/runs/{run}/stream")
    job = call("GET", f"/evals/runs/{run}").json()["samples"][0]["executionId"]
    file = call("GET", f"/evals/runs/{run}/jobs/{job}").json()["artifacts"][0]["ref"]
    return {"runId": run, "base": run, "candidate": run, "jobId": job, "ref": quote(file, safe="")}


def end_terminals():
    for session in call("GET", "/sessions").json()["sessions"]:
        if session["state"] == "running":
            call("POST", f"/sessions/{session['id']}/terminate", {})


def running_terminal():
    end_terminals()
    launch = {"host": "claude", "cols": 80, "rows": 24}
    return {"sessionId": call("POST", "/sessions", launch).json()["session"]["id"]}


def ended_terminal():
    parameters = running_terminal()
    end_terminals()
    return parameters


# These use up what they name, so each request gets its own.
OWN = {
    "cancelInvocation": running_invocation,
    "closeMcpSession": protocol_session,
    "closeApp": app_binding,
    "deleteApp": app_binding,
    "terminateHostSession": running_terminal,
    "restartHostSession": running_terminal,
    "deleteHostSession": ended_terminal,
}
# The others share one, by the start of their path, for as long as a GET of the second path finds it.
SHARED = {
    ("/api/artifacts/epochs/{", "/api/artifacts/diff"): (newest_epoch, "/artifacts/epochs/{epochId}"),
    "/api/captures/{": (newest_capture, "/captures/{executionId}"),
    "/api/routes/invocations/{": (ended_invocation, "/routes/invocations/{invocationId}"),
    "/api/state/{": (stored_state, "/state"),
    "/api/mcp/sessions/{": (protocol_session, "/mcp/sessions/{sessionId}"),
    "/api/mcp/apps/{": (app_binding, "/mcp/apps/{bindingId}/consent"),
    ("/api/evals/runs/{", "/api/evals/comparisons"): (ended_run, "/evals/runs/{runId}"),
    "/api/sessions/{": (running_terminal, "/sessions/{sessionId}"),
}
kept = {}


def is_usable(path):
    response = api.get(base + path, timeout=60)
    return response.ok and "endedAt" not in response.json().get("session", {})


def parameters_for(operation_id, path):
    if operation_id in OWN:
        return OWN[operation_id]()
    for start, (make, place) in SHARED.items():
        if path.startswith(start):
            if start not in kept or not is_usable(place.format(**kept[start])):
                kept[start] = make()
            return kept[start]
    return None
