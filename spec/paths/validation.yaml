/api/project/validation:
  post:
    operationId: runValidation
    x-transports: [http]
    tags: [Validation]
    summary: Run the checks that execute the plugin
    description: |
      What `validate --run` adds, on the active epoch: script syntax, each hook on its fixtures, and each
      stdio server. What needs no execution is already in the build's diagnostics. Requests for one epoch
      that overlap share one run. It is refused with AB8232 without an epoch, and with AB8257 after a
      failed build.
    responses:
      "200":
        description: What the checks found. Problems in the plugin are not a refusal.
        body: { $ref: "../schemas/validation.yaml#/$defs/Validation" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
/api/project/check:
  post:
    operationId: runCheck
    x-transports: [http]
    tags: [Validation]
    summary: Run every fixture, and probe the servers
    description: |
      What `agent-bundle check` does, on the active epoch. The failures stay among the application's
      diagnostics until the build or a fixture changes. Requests that overlap share one run.
    responses:
      "200":
        description: Each check. One that fails is not a refusal.
        body: { $ref: "../schemas/fixture.yaml#/$defs/CheckResponse" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
