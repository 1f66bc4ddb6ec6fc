Variable:
  description: The variable.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/Variable" }
      example: { $ref: "./examples.yaml#/Region" }
VariableList:
  description: A page of variables, by name.
  content:
    application/json:
      schema:
        type: object
        required: [total_count, variables]
        properties:
          total_count: { type: integer }
          variables: { type: array, items: { $ref: "./schemas.yaml#/Variable" } }
      example:
        total_count: 2
        variables: [{ $ref: "./examples.yaml#/LogLevel" }, { $ref: "./examples.yaml#/Region" }]
OrgVariable:
  description: The variable.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/OrgVariable" }
      example: { $ref: "./examples.yaml#/OrgRegion" }
OrgVariableList:
  description: A page of variables, by name.
  content:
    application/json:
      schema:
        type: object
        required: [total_count, variables]
        properties:
          total_count: { type: integer }
          variables: { type: array, items: { $ref: "./schemas.yaml#/OrgVariable" } }
      example:
        total_count: 2
        variables: [{ $ref: "./examples.yaml#/OrgLogLevel" }, { $ref: "./examples.yaml#/OrgRegion" }]
VariableExists:
  description: Another variable of the same holder has that name.
  content:
    application/json:
      schema: { $ref: "../shared/schemas.yaml#/Error" }
      example:
        message: Already exists - Variable already exists
        documentation_url: https://forge.example/docs/
        status: "409"
VariableNotSelected:
  description: The variable's visibility is not `selected`.
  content:
    application/json:
      schema: { $ref: "../shared/schemas.yaml#/Error" }
      example:
        message: Repositories can be selected only while the visibility of the variable is "selected".
        documentation_url: https://forge.example/docs/
        status: "409"
