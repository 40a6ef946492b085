import json

import schemathesis

import resources


def id_of(case):
    return case.operation.definition.raw["operationId"]


@schemathesis.hook
def before_load_schema(context, raw_schema):
    """The spec describes the JSON of one message of a stream. Schemathesis wants an SSE event, or a whole body."""
    for path in raw_schema["paths"].values():
        for operation in path.values():
            for response in operation["responses"].values():
                content = response.get("content", {})
                if events := content.get("text/event-stream"):
                    data = {
                        "type": "string",
                        "contentMediaType": "application/json",
                        "contentSchema": events.pop("schema"),
                    }
                    events["itemSchema"] = {"type": "object", "required": ["data"], "properties": {"data": data}}
                if lines := content.get("application/x-ndjson"):
                    lines["schema"] = {"type": "array", "items": lines["schema"]}


@schemathesis.deserializer("application/x-ndjson")
def read_lines(context, response):
    return [json.loads(line) for line in response.content.splitlines() if line]


def is_valid(case):
    return case.meta is not None and case.meta.generation.mode.is_positive


def drop_origin(request):
    del request.headers["Origin"]
    return request


@schemathesis.hook("before_call")
def post_as_a_hook(context, case, kwargs):
    """A receipt has no Origin. The config cannot say so: the first operation's headers stay for all later ones."""
    if id_of(case) == "postReceipt":
        kwargs["auth"] = drop_origin


aimed = set()


@schemathesis.hook("before_call")
def name_a_real_resource(context, case, kwargs):
    """A valid request goes to a real resource once a phase. A repeat keeps its generated id, and so tries the 404."""
    if not is_valid(case) or case.meta.phase.name == "stateful":
        return
    options = {name: value for name, value in case.query.items() if name not in ("base", "candidate")}
    request = repr((id_of(case), case.meta.phase.name, options, case.body))
    if request not in aimed and (real := resources.parameters_for(id_of(case), case.path)):
        aimed.add(request)
        for parameters in (case.path_parameters, case.query):
            parameters.update({name: real[name] for name in parameters if name in real})
        # Or it would hold the percent-encoded text against the schema, and take a valid `ref` for invalid.
        case._sync_validated_hashes()


@schemathesis.hook("before_call")
def name_a_real_epoch(context, case, kwargs):
    """Or the request ends at the look-up, and a scenario at its first step. The coverage phase tries that refusal."""
    if is_valid(case) and isinstance(case.body, dict) and "epochId" in case.body and case.meta.phase.name != "coverage":
        case.body = {**case.body, "epochId": resources.newest_epoch()["epochId"]}


@schemathesis.hook("before_call")
def run_in_the_usual_folder(context, case, kwargs):
    """Only `invoke` and a replay make a folder's id, so a generated one is refused. The coverage phase tries that."""
    if is_valid(case) and isinstance(case.body, dict) and "workspaceId" in case.body and case.meta.phase.name != "coverage":
        case.body = {name: value for name, value in case.body.items() if name != "workspaceId"}


@schemathesis.hook("before_call")
def admit_with_a_real_code(context, case, kwargs):
    """A generated code is always refused. The coverage phase tries that."""
    if is_valid(case) and id_of(case) == "admitBrowser" and case.meta.phase.name != "coverage":
        case.body = {"code": resources.call("POST", "/project/handoffs").json()["code"]}


@schemathesis.hook("before_call")
def make_room_for_a_terminal(context, case, kwargs):
    if id_of(case) == "launchHostSession":
        resources.end_terminals()


@schemathesis.hook
def filter_case(context, case):
    """A real host takes a line that starts with ! or / for a command, and generated text must not be run."""
    texts = [case.body.get(name) for name in ("data", "prompt")] if isinstance(case.body, dict) else []
    is_command = any(isinstance(text, str) and ("!" in text or "/" in text) for text in texts)
    return not (case.path.startswith("/api/sessions") and is_command)


# These depend on what the published build contains, which no schema can say.
BUILD_DEPENDENT_CODES = {
    "RejectedPositiveData": {"AB4052", "AB8238", "AB8253", "AB8254", "AB8255"},
    # This 404 is for the tool that the body names, and not for the session that was just opened.
    "EnsureResourceAvailability": {"AB8282"},
}


@schemathesis.hook
def filter_failure(context, failure, case, response):
    codes = BUILD_DEPENDENT_CODES.get(type(failure).__name__)
    return not codes or response.json()["diagnostic"]["code"] not in codes
