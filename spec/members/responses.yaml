Membership:
  description: The membership.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/OrganizationMembership" }
      example: { $ref: "./examples.yaml#/Membership" }
MemberList:
  description: A page of members, oldest account first.
  content:
    application/json:
      schema: { type: array, items: { $ref: "../users/schemas.yaml#/SimpleUser" } }
      example: [{ $ref: "../users/examples.yaml#/Ada" }, { $ref: "../users/examples.yaml#/Bo" }]
