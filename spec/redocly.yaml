extends: [recommended-strict]
telemetry: off
rules:
  # The server is on loopback by design.
  no-server-example.com: off
  # The config and the dev lock are files, so no operation refers to their schemas.
  no-unused-components: off
  no-invalid-schema-examples: { severity: error, allowAdditionalProperties: true }
