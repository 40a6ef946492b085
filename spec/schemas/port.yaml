$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  PortedFile:
    description: A file that the other host needs.
    type: object
    required: [path, state]
    properties:
      path: { type: string, description: "From the plugin's folder. A marketplace's file may be above it." }
      state:
        description: Only a `new` one is written. One that is `kept` is there with other content.
        type: string
        enum: [new, same, kept]
      diff: { type: string, description: For a new one. }
  Port:
    description: What porting a plain plugin to another host adds to it.
    type: object
    required: [name, from, to, files, diagnostics, digest, written]
    properties:
      name: { type: string }
      from: { $ref: "./common.yaml#/$defs/Host" }
      to: { $ref: "./common.yaml#/$defs/Host" }
      files: { type: array, items: { $ref: "#/$defs/PortedFile" } }
      diagnostics:
        $ref: "./diagnostic.yaml#/$defs/Diagnostics"
        description: With an error among them, nothing is written.
      digest: { type: string, description: Stands for these files and findings. }
      written: { type: boolean }
