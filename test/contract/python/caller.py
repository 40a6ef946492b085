"""Makes each call that comes on stdin with the generated client, and writes what that client made of the answer."""

import functools
import importlib
import json
import pkgutil
import sys
import typing

import httpx
from bundle_client import AuthenticatedClient, api, models

with open("openapi.json") as file:
    SCHEMAS = json.load(file)["components"]["schemas"]


def plain(name):
    return "".join(letter for letter in name.lower() if letter.isalnum())


OPERATIONS = {
    plain(module.name.rpartition(".")[2]): importlib.import_module(module.name)
    for module in pkgutil.walk_packages(api.__path__, f"{api.__name__}.")
    if not module.ispkg
}
MODELS = {plain(name): getattr(models, name) for name in models.__all__}


def models_of(schema, name=None):
    """The class for an object or an enum, or one for each branch of a union. A KeyError names one that was dropped."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return models_of(SCHEMAS[name], name)
    if branches := schema.get("oneOf") or schema.get("anyOf"):
        return [model for index, one in enumerate(branches) for model in models_of(one, f"{name}Type{index}")]
    is_class = schema.get("type") == "object" or any(keyword in schema for keyword in ("allOf", "enum"))
    return [MODELS[plain(name)]] if is_class else []


def parse(classes, value):
    """As the client reads a union: the first class that takes the value."""
    for model in classes:
        try:
            return model.from_dict(value)
        except (TypeError, ValueError, AttributeError, KeyError):
            continue
    raise ValueError(f"None of {classes} takes {value}")


class FirstMessages(httpx.SyncByteStream):
    """The client reads a body to its end, and some streams have none."""

    def __init__(self, stream):
        self.stream = stream

    def __iter__(self):
        text = b""
        for chunk in self.stream:
            text += chunk
            if text.endswith(b"\n"):
                break
        yield text

    def close(self):
        self.stream.close()


def cut_short(response):
    if response.headers.get("content-type") in ("text/event-stream", "application/x-ndjson"):
        response.stream = FirstMessages(response.stream)


@functools.cache
def client_for(url, token, is_for_hooks):
    session = {"auth_header_name": "x-agent-bundle-session", "prefix": "", "headers": {"Origin": url}}
    return AuthenticatedClient(
        url,
        token=token,
        **({} if is_for_hooks else session),
        raise_on_unexpected_status=True,
        timeout=60,
        httpx_args={"event_hooks": {"response": [cut_short]}},
    )


def make(call):
    function = OPERATIONS[plain(call["id"])].sync_detailed
    given = {plain(name): text for name, text in call["parameters"].items()}
    # A link leads to the newest cursor, after which a stream has nothing to say.
    given.pop("after", None)
    arguments = {}
    for name, hint in typing.get_type_hints(function).items():
        kinds = typing.get_args(hint) or [hint]
        if name == "body":
            arguments[name] = parse(kinds, call["body"])
        elif plain(name) in given:
            arguments[name] = kinds[0](given[plain(name)])
    response = function(client=client_for(call["url"], call["token"], call["isForHooks"]), **arguments)
    status, parsed = response.status_code, response.parsed
    if isinstance(parsed, str):
        lines = [line.removeprefix("data: ") for line in parsed.splitlines() if line.endswith("}")]
        messages = [parse(models_of(call["message"]), json.loads(line)).to_dict() for line in lines]
        return {"status": status, "body": messages}
    if hasattr(parsed, "payload"):
        return {"status": status, "body": len(parsed.payload.read())}
    return {"status": status, "body": parsed and parsed.to_dict()}


for name, schema in SCHEMAS.items():
    models_of(schema, name)

for line in sys.stdin:
    print(json.dumps(make(json.loads(line))), flush=True)
