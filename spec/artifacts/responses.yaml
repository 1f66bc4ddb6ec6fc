DownloadRedirect:
  description: A signed URL that serves the file for five minutes, without a token.
  headers:
    Location:
      description: The signed URL.
      schema:
        type: string
        format: uri
        examples: ["https://forge.example/downloads/artifacts/1.zip?expires=1767269100&signature=mJ1vQ0n3cXo"]

Expired:
  description: The retention period has passed.
  content:
    application/json:
      schema: { $ref: "../shared/schemas.yaml#/Error" }
      example: { message: The artifact has expired, documentation_url: "https://forge.example/docs/", status: "410" }
