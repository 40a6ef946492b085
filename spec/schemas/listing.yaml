$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  WebAddress:
    description: The address of a page.
    type: string
    pattern: "^https?://[^\\s/?#]+\\S*$"
    x-must-be: an address that starts with https://
  ListingImage:
    description: The path of an image in the project.
    type: string
    minLength: 1
  ListingWords:
    description: A list of words or short phrases.
    type: array
    items: { type: string, minLength: 1 }
  PluginAuthor:
    description: Who made a plugin.
    type: object
    additionalProperties: false
    required: [name]
    properties:
      name: { type: string, minLength: 1 }
      email: { type: string, pattern: "^[^\\s@]+@[^\\s@]+$", x-must-be: an email address }
      url: { $ref: "#/$defs/WebAddress" }
  ClaudeListing:
    description: What only Claude Code's lists and its plugin directory show.
    type: object
    additionalProperties: false
    properties:
      category: { type: string }
      tags: { $ref: "#/$defs/ListingWords" }
      icon: { $ref: "#/$defs/ListingImage" }
      privacyPolicyUrl: { $ref: "#/$defs/WebAddress" }
  CodexListing:
    description: What only Codex shows. These are the fields of its manifest's `interface`.
    type: object
    additionalProperties: false
    properties:
      shortDescription: { type: string }
      longDescription: { type: string }
      developerName: { type: string }
      category: { type: string }
      capabilities: { $ref: "#/$defs/ListingWords" }
      defaultPrompt:
        description: Prompts that Codex offers as a start.
        type: array
        maxItems: 3
        items: { type: string, minLength: 1, maxLength: 128 }
      brandColor: { type: string, pattern: "^#[0-9a-fA-F]{6}$", x-must-be: 'a colour such as "#3B82F6"' }
      composerIcon: { $ref: "#/$defs/ListingImage" }
      logoDark: { $ref: "#/$defs/ListingImage" }
      screenshots: { type: array, items: { $ref: "#/$defs/ListingImage" } }
      websiteURL: { $ref: "#/$defs/WebAddress" }
      privacyPolicyURL: { $ref: "#/$defs/WebAddress" }
      termsOfServiceURL: { $ref: "#/$defs/WebAddress" }
  CursorListing:
    description: What only Cursor shows.
    type: object
    additionalProperties: false
    properties:
      publisher: { type: string, minLength: 1 }
      category: { type: string }
      tags: { $ref: "#/$defs/ListingWords" }
