AppInstallation:
  description: The installation.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Installation" }
      example: { $ref: "./examples.yaml#/OnAcme" }
