sessions:
  get:
    operationId: listHostSessions
    tags:
      - Sessions
    summary: List terminals and the hosts that can start
    x-invalid-request: AB8261
    responses:
      "200":
        description: The result.
        content:
          application/json:
            schema:
              $ref: ../schemas/sessions.yaml#/$defs/HostSessionList
      "400":
        $ref: ../components.yaml#/responses/BadRequest
      "403":
        $ref: ../components.yaml#/responses/Forbidden
      "500":
        $ref: ../components.yaml#/responses/Internal
  post:
    operationId: launchHostSession
    tags:
      - Sessions
    summary: Start a host in a terminal
    x-invalid-request: AB8261
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: ../schemas/sessions.yaml#/$defs/HostSessionLaunch
          example:
            host: claude
            cols: 80
            rows: 24
    responses:
      "201":
        description: The result.
        content:
          application/json:
            schema:
              $ref: ../schemas/sessions.yaml#/$defs/HostSessionResponse
      "400":
        $ref: ../components.yaml#/responses/BadRequest
      "403":
        $ref: ../components.yaml#/responses/Forbidden
      "409":
        $ref: ../components.yaml#/responses/Conflict
      "413":
        $ref: ../components.yaml#/responses/TooLarge
      "415":
        $ref: ../components.yaml#/responses/NotJson
      "500":
        $ref: ../components.yaml#/responses/Internal
      "503":
        $ref: ../components.yaml#/responses/Busy
session:
  get:
    operationId: getHostSession
    tags:
      - Sessions
    summary: Read a session
    x-invalid-request: AB8261
    parameters:
      - name: sessionId
        in: path
        required: true
        schema:
          type: string
        example: hs_0123456789abcdef
    responses:
      "200":
        description: The result.
        content:
          application/json:
            schema:
              $ref: ../schemas/sessions.yaml#/$defs/HostSessionResponse
      "400":
        $ref: ../components.yaml#/responses/BadRequest
      "403":
        $ref: ../components.yaml#/responses/Forbidden
      "404":
        $ref: ../components.yaml#/responses/NotFound
      "500":
        $ref: ../components.yaml#/responses/Internal
  delete:
    operationId: deleteHostSession
    tags:
      - Sessions
    summary: Forget an ended session
    x-invalid-request: AB8261
    parameters:
      - name: sessionId
        in: path
        required: true
        schema:
          type: string
        example: hs_0123456789abcdef
    responses:
      "204":
        description: Done.
      "400":
        $ref: ../components.yaml#/responses/BadRequest
      "403":
        $ref: ../components.yaml#/responses/Forbidden
      "404":
        $ref: ../components.yaml#/responses/NotFound
      "409":
        $ref: ../components.yaml#/responses/Conflict
      "500":
        $ref: ../components.yaml#/responses/Internal
input:
  post:
    operationId: writeHostSession
    tags:
      - Sessions
    summary: Type up to 16 KiB
    x-invalid-request: AB8261
    parameters:
      - name: sessionId
        in: path
        required: true
        schema:
          type: string
        example: hs_0123456789abcdef
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: ../schemas/sessions.yaml#/$defs/TerminalInput
          example:
            data: hi
    responses:
      "204":
        description: Done.
      "400":
        $ref: ../components.yaml#/responses/BadRequest
      "403":
        $ref: ../components.yaml#/responses/Forbidden
      "404":
        $ref: ../components.yaml#/responses/NotFound
      "409":
        $ref: ../components.yaml#/responses/Conflict
      "413":
        $ref: ../components.yaml#/responses/TooLarge
      "415":
        $ref: ../components.yaml#/responses/NotJson
      "500":
        $ref: ../components.yaml#/responses/Internal
resize:
  post:
    operationId: resizeHostSession
    tags:
      - Sessions
    summary: Resize the terminal
    x-invalid-request: AB8261
    parameters:
      - name: sessionId
        in: path
        required: true
        schema:
          type: string
        example: hs_0123456789abcdef
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: ../schemas/sessions.yaml#/$defs/TerminalSize
          example:
            cols: 80
            rows: 24
    responses:
      "204":
        description: Done.
      "400":
        $ref: ../components.yaml#/responses/BadRequest
      "403":
        $ref: ../components.yaml#/responses/Forbidden
      "404":
        $ref: ../components.yaml#/responses/NotFound
      "409":
        $ref: ../components.yaml#/responses/Conflict
      "413":
        $ref: ../components.yaml#/responses/TooLarge
      "415":
        $ref: ../components.yaml#/responses/NotJson
      "500":
        $ref: ../components.yaml#/responses/Internal
terminate:
  post:
    operationId: terminateHostSession
    tags:
      - Sessions
    summary: End the host
    x-invalid-request: AB8261
    parameters:
      - name: sessionId
        in: path
        required: true
        schema:
          type: string
        example: hs_0123456789abcdef
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: ../schemas/sessions.yaml#/$defs/TerminalStop
          example: {}
    responses:
      "200":
        description: The result.
        content:
          application/json:
            schema:
              $ref: ../schemas/sessions.yaml#/$defs/HostSessionResponse
      "400":
        $ref: ../components.yaml#/responses/BadRequest
      "403":
        $ref: ../components.yaml#/responses/Forbidden
      "404":
        $ref: ../components.yaml#/responses/NotFound
      "413":
        $ref: ../components.yaml#/responses/TooLarge
      "415":
        $ref: ../components.yaml#/responses/NotJson
      "500":
        $ref: ../components.yaml#/responses/Internal
restart:
  post:
    operationId: restartHostSession
    tags:
      - Sessions
    summary: Replace a session
    x-invalid-request: AB8261
    parameters:
      - name: sessionId
        in: path
        required: true
        schema:
          type: string
        example: hs_0123456789abcdef
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: ../schemas/sessions.yaml#/$defs/TerminalSize
          example:
            cols: 80
            rows: 24
    responses:
      "201":
        description: The result.
        content:
          application/json:
            schema:
              $ref: ../schemas/sessions.yaml#/$defs/HostSessionResponse
      "400":
        $ref: ../components.yaml#/responses/BadRequest
      "403":
        $ref: ../components.yaml#/responses/Forbidden
      "404":
        $ref: ../components.yaml#/responses/NotFound
      "409":
        $ref: ../components.yaml#/responses/Conflict
      "413":
        $ref: ../components.yaml#/responses/TooLarge
      "415":
        $ref: ../components.yaml#/responses/NotJson
      "500":
        $ref: ../components.yaml#/responses/Internal
      "503":
        $ref: ../components.yaml#/responses/Busy
stream:
  get:
    operationId: streamHostSession
    tags:
      - Sessions
    summary: Follow the backlog, then live output
    x-invalid-request: AB8261
    parameters:
      - name: sessionId
        in: path
        required: true
        schema:
          type: string
        example: hs_0123456789abcdef
    responses:
      "200":
        description: The result.
        content:
          text/event-stream:
            schema:
              $ref: ../schemas/sessions.yaml#/$defs/HostSessionMessage
      "400":
        $ref: ../components.yaml#/responses/BadRequest
      "403":
        $ref: ../components.yaml#/responses/Forbidden
      "404":
        $ref: ../components.yaml#/responses/NotFound
      "500":
        $ref: ../components.yaml#/responses/Internal
