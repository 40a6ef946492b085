/api/fixtures:
  post:
    operationId: saveFixture
    x-transports: [http]
    tags: [Invocations]
    summary: Save an invocation or an input as a fixture
    description: |
      Writes `fixtures/<kind>/<route path>/<name>.json` in the project. A name that is taken, in any
      letter case, is refused with AB4803 unless `overwrite` is true. The body may be up to 2 MiB.

      From an invocation, it expects the outcome, text, value and verdicts of that run. Folders of this
      machine become placeholders, and credentials are left out.
    x-invalid-request: AB8237
    x-body-limit: 2097152
    body: { $ref: "../schemas/fixture.yaml#/$defs/SaveFixtureRequest" }
    responses:
      "201":
        description: The fixture, as its leaf now lists it.
        body: { $ref: "../schemas/fixture.yaml#/$defs/FixtureResponse" }
      "404": { $ref: "../components.yaml#/responses/NotFound" }
      "409": { $ref: "../components.yaml#/responses/Conflict" }
