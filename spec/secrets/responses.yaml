SecretPublicKey:
  description: The key to seal values for. Each holder has one for workflows and another for the dependency bot.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/SecretPublicKey" }
      example: { $ref: "./examples.yaml#/PublicKey" }
Secret:
  description: The secret, without its value.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Secret" }
      example: { $ref: "./examples.yaml#/DeployKey" }
SecretList:
  description: A page of secrets, by name.
  content:
    application/json:
      schema:
        type: object
        required: [total_count, secrets]
        properties:
          total_count: { type: integer }
          secrets: { type: array, items: { $ref: "./schemas.yaml#/Secret" } }
      example:
        total_count: 2
        secrets: [{ $ref: "./examples.yaml#/DeployKey" }, { $ref: "./examples.yaml#/RegistryToken" }]
OrgSecret:
  description: The secret, without its value.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/OrgSecret" }
      example: { $ref: "./examples.yaml#/OrgDeployKey" }
OrgBotSecret:
  description: The secret, without its value.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/OrgSecret" }
      example: { $ref: "./examples.yaml#/BotDeployKey" }
OrgSecretList:
  description: A page of secrets, by name.
  content:
    application/json:
      schema: &orgSecrets
        type: object
        required: [total_count, secrets]
        properties:
          total_count: { type: integer }
          secrets: { type: array, items: { $ref: "./schemas.yaml#/OrgSecret" } }
      example:
        total_count: 2
        secrets: [{ $ref: "./examples.yaml#/OrgDeployKey" }, { $ref: "./examples.yaml#/OrgRegistryToken" }]
OrgBotSecretList:
  description: A page of secrets, by name.
  content:
    application/json:
      schema: *orgSecrets
      example:
        total_count: 2
        secrets: [{ $ref: "./examples.yaml#/BotDeployKey" }, { $ref: "./examples.yaml#/OrgRegistryToken" }]
SelectedRepositories:
  description: A page of the selected repositories that the caller may see, oldest first.
  content:
    application/json:
      schema:
        type: object
        required: [total_count, repositories]
        properties:
          total_count: { type: integer }
          repositories: { type: array, items: { $ref: "../repositories/schemas.yaml#/Repository" } }
      example:
        total_count: 2
        repositories:
          [{ $ref: "../repositories/examples.yaml#/Widgets" }, { $ref: "../repositories/examples.yaml#/Gadgets" }]
SecretNotSelected:
  description: The secret's visibility is not `selected`.
  content:
    application/json:
      schema: { $ref: "../shared/schemas.yaml#/Error" }
      example:
        message: Repositories can be selected only while the visibility of the secret is "selected".
        documentation_url: https://forge.example/docs/
        status: "409"
SecretRefused:
  description: The name or the body is not valid, the value does not open with the key, or the holder is full.
  content:
    application/json:
      schema: { $ref: "../shared/schemas.yaml#/ValidationError" }
      example:
        message: &unopened "Cannot open an improperly encrypted secret: seal the value for the key that key_id names."
        errors: [{ resource: Secret, field: encrypted_value, code: invalid, message: *unopened }]
        documentation_url: https://forge.example/docs/
        status: "422"
