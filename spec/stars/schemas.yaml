Stargazer:
  type: object
  required: [starred_at, user]
  properties:
    starred_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    user: { $ref: "../users/schemas.yaml#/SimpleUser" }

StarredRepository:
  type: object
  required: [starred_at, repo]
  properties:
    starred_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    repo: { $ref: "../repositories/schemas.yaml#/Repository" }
