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
