$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  ProjectEventBase:
    description: What every project event carries.
    type: object
    required: [sequence, occurredAt]
    properties:
      sequence: { $ref: "./common.yaml#/$defs/Sequence" }
      occurredAt: { $ref: "./common.yaml#/$defs/Timestamp" }
      epochId: { $ref: "./common.yaml#/$defs/EpochId" }
  SourceChangedEvent:
    description: The watcher saw these files change. At most 100 are named.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: source.changed }
          payload:
            type: object
            required: [paths]
            properties:
              paths: { type: array, items: { type: string } }
  InvalidationEvent:
    description: A build is due.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: invalidation }
          payload:
            type: object
            required: [reason]
            properties:
              reason: { type: string, enum: [startup, watch, request] }
              paths: { type: array, items: { type: string } }
  BuildEvent:
    description: A build began, or ended without an epoch.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, enum: [build.started, build.failed] }
          payload:
            type: object
            required: [attempt]
            properties:
              attempt: { $ref: "./project.yaml#/$defs/BuildAttempt" }
  SourceStatusEvent:
    description: A build ended, and this is what it made of the source.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: source.status }
          payload: { $ref: "./project.yaml#/$defs/SourceStatus" }
  ArtifactAvailableEvent:
    description: A new epoch is published and active.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: artifact.available }
          payload:
            type: object
            required: [epoch]
            properties:
              epoch: { $ref: "./project.yaml#/$defs/Epoch" }
  ArtifactStatusEvent:
    description: The last event of every build, whatever its outcome.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: artifact.status }
          payload: { $ref: "./project.yaml#/$defs/ArtifactStatus" }
  RouteInvocationEvent:
    description: An invocation began or ended. Narrow on `status` before reading completion fields.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: route.invocation }
          payload:
            type: object
            required: [invocation]
            properties:
              invocation: { $ref: "./invocation.yaml#/$defs/InvocationListing" }
  FixturesChangedEvent:
    description: A fixture was added, changed or removed. No build follows, so read the application again.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: fixtures.changed }
          payload: { type: object, additionalProperties: true }
  CheckFinishedEvent:
    description: A run of `runCheck` ended, so the application's diagnostics may have changed.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: check.finished }
          payload: { type: object, additionalProperties: true }
  ContractStatusEvent:
    description: The contract gate began or ended a check, or hosts were given an epoch.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: dev.contract.status }
          payload: { $ref: "./adoption.yaml#/$defs/AdoptionStatus" }
  HostSyncEvent:
    description: The development install in one host changed.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: dev.host.sync }
          payload: { $ref: "./dev-install.yaml#/$defs/DevInstall" }
  ServerListingEvent:
    description: The listing of a server without compiled routes changed, so read the application again.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: server.listing }
          payload:
            type: object
            required: [server, state]
            properties:
              server: { type: string }
              state: { $ref: "./contents.yaml#/$defs/ListingState" }
  ProxyFaultsEvent:
    description: A fault of a server that a host is connected to began or ended, so read the application again.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: proxy.faults }
          payload:
            type: object
            required: [server]
            properties:
              server: { type: string }
  RouteFaultsEvent:
    description: A route failed on the active epoch, or ran well after failing, so read the application again.
    allOf:
      - { $ref: "#/$defs/ProjectEventBase" }
      - type: object
        required: [type, payload]
        properties:
          type: { type: string, const: route.faults }
          payload:
            type: object
            required: [routeId]
            properties:
              routeId: { type: string }
  ProjectEvent:
    description: Something that happened to the project.
    oneOf:
      - { $ref: "#/$defs/SourceChangedEvent" }
      - { $ref: "#/$defs/InvalidationEvent" }
      - { $ref: "#/$defs/BuildEvent" }
      - { $ref: "#/$defs/SourceStatusEvent" }
      - { $ref: "#/$defs/ArtifactAvailableEvent" }
      - { $ref: "#/$defs/ArtifactStatusEvent" }
      - { $ref: "#/$defs/RouteInvocationEvent" }
      - { $ref: "#/$defs/FixturesChangedEvent" }
      - { $ref: "#/$defs/CheckFinishedEvent" }
      - { $ref: "#/$defs/ContractStatusEvent" }
      - { $ref: "#/$defs/HostSyncEvent" }
      - { $ref: "#/$defs/ServerListingEvent" }
      - { $ref: "#/$defs/ProxyFaultsEvent" }
      - { $ref: "#/$defs/RouteFaultsEvent" }
  ProjectEventMessage:
    description: One message of the project event stream.
    oneOf:
      - { $ref: "#/$defs/ProjectEvent" }
      - { $ref: "./common.yaml#/$defs/ReplayGap" }
