import schemathesis


@schemathesis.hook
def before_load_schema(context, raw_schema):
    """The spec describes the JSON in an SSE event's `data`. Schemathesis wants the event described."""
    for path in raw_schema["paths"].values():
        for operation in path.values():
            for response in operation["responses"].values():
                stream = response.get("content", {}).get("text/event-stream", {})
                if "schema" in stream:
                    data = {
                        "type": "string",
                        "contentMediaType": "application/json",
                        "contentSchema": stream.pop("schema"),
                    }
                    stream["itemSchema"] = {"type": "object", "required": ["data"], "properties": {"data": data}}


# These 400s depend on what the published build contains, which no schema can say.
BUILD_DEPENDENT_CODES = {"AB8238", "AB8253", "AB8254", "AB8255"}


@schemathesis.hook
def filter_failure(context, failure, case, response):
    if type(failure).__name__ != "RejectedPositiveData":
        return True
    return response.json()["diagnostic"]["code"] not in BUILD_DEPENDENT_CODES
