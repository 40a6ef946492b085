$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  Root: { type: string, x-takes: path, description: "A project, a plain plugin or a marketplace." }
  PluginChoice: { type: string, description: One of the marketplace's plugins. }
  ArtifactChoice: { type: string, x-takes: path, description: A built plugin to use in place of the source. }
  TargetChoice:
    description: The targets to use in place of the plugin's own.
    type: array
    items: { $ref: "./common.yaml#/$defs/Target" }
