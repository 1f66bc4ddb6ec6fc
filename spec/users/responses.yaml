OwnProfile:
  description: The caller's profile.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/User" }
      example: { $ref: "./examples.yaml#/AdaPrivateProfile" }
Profile:
  description: The account's profile.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/User" }
      example: { $ref: "./examples.yaml#/BoProfile" }
UserList:
  description: A page of accounts.
  content:
    application/json:
      schema: { type: array, items: { $ref: "./schemas.yaml#/SimpleUser" } }
      example:
        - { $ref: "./examples.yaml#/Ada" }
        - { $ref: "./examples.yaml#/Bo" }
        - { $ref: "./examples.yaml#/Cy" }
        - { $ref: "./examples.yaml#/Dee" }
