/markdown:
  post:
    operationId: renderMarkdown
    summary: Render Markdown
    tags: [Markdown]
    x-source: inferred
    x-read-only: true
    x-access: &open { tokens: any, role: none, public: true }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [text]
            properties:
              text: { $ref: "./schemas.yaml#/MarkdownSource" }
              mode:
                type: string
                enum: [markdown, gfm]
                default: markdown
                description: "`markdown` renders a document, such as a readme, and `gfm` a comment."
              context:
                type: [string, "null"]
                pattern: "^([A-Za-z0-9_-]{1,100}/[A-Za-z0-9_.-]{1,100})?$"
                description: In `gfm` mode, the `owner/name` that `#12` and a commit's id belong to. It is not looked up.
          example: { text: "Hello **world**", mode: gfm, context: acme/widgets }
    responses:
      "200": &html
        description: The HTML.
        content:
          text/html:
            schema: { type: string }
            example: <p>Hello <strong>world</strong></p>
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/markdown/raw:
  post:
    operationId: renderRawMarkdown
    summary: Render a Markdown document that is sent as text
    description: The body may also be labelled `text/x-markdown`.
    tags: [Markdown]
    x-source: inferred
    x-read-only: true
    x-access: *open
    requestBody:
      required: true
      content:
        text/plain:
          schema: { $ref: "./schemas.yaml#/MarkdownSource" }
          example: Hello **world**
    responses:
      "200": *html
      "422": { $ref: "../shared/responses.yaml#/ValidationFailed" }

/emojis:
  get:
    operationId: listEmojis
    summary: List the emoji
    description: Each image is an SVG that draws the character in the reader's own font. Only Unicode's emoji are listed.
    tags: [Markdown]
    x-source: inferred
    x-access: *open
    responses:
      "200":
        description: The URL of an image for each name that can stand between colons.
        content:
          application/json:
            schema: { type: object, additionalProperties: { type: string, format: uri } }
            example:
              "+1": https://forge.example/-/emoji/unicode/1f44d.svg
              tada: https://forge.example/-/emoji/unicode/1f389.svg
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }
