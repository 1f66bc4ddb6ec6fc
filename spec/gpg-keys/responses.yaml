OneGpgKey:
  description: The key.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/GpgKey" }
      example: { $ref: "./examples.yaml#/LaptopKey" }

GpgKeyList:
  description: A page of keys.
  content:
    application/json:
      schema: { type: array, items: { $ref: "./schemas.yaml#/GpgKey" } }
      example: [{ $ref: "./examples.yaml#/LaptopKey" }, { $ref: "./examples.yaml#/ReleaseKey" }]
