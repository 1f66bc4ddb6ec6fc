ServerError:
  description: The server failed, and nothing was changed.
  content:
    application/json:
      schema: { $ref: "../shared/schemas.yaml#/Error" }
      example: { message: Internal Server Error, documentation_url: "https://forge.example/docs/", status: "500" }
