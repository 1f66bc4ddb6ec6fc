FullTeam:
  description: The team.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/FullTeam" }
      example: { $ref: "./examples.yaml#/FullCore" }
ChildTeamList:
  description: A page of teams.
  content:
    application/json:
      schema: { type: array, items: { $ref: "../organizations/schemas.yaml#/Team" } }
      example: [{ $ref: "./examples.yaml#/Firmware" }, { $ref: "./examples.yaml#/Tooling" }]
TeamMembership:
  description: The membership.
  content:
    application/json:
      schema: { $ref: "./schemas.yaml#/TeamMembership" }
      example: { url: "https://forge.example/organizations/5/team/1/memberships/bo", role: maintainer, state: active }
TeamRepository:
  description: The repository with the team's role, if `Accept` names the repository media type.
  content:
    application/json: &repository
      schema: { $ref: "./schemas.yaml#/TeamRepository" }
      example: { $ref: "./examples.yaml#/CoreOnWidgets" }
    application/vnd.service.repository+json: *repository
TeamRepositoryList:
  description: A page of the repositories that the caller may see.
  content:
    application/json:
      schema: { type: array, items: { $ref: "./schemas.yaml#/TeamRepository" } }
      example: [{ $ref: "./examples.yaml#/CoreOnWidgets" }, { $ref: "./examples.yaml#/CoreOnVault" }]
TeamInvitationList:
  description: A page of invitations.
  content:
    application/json:
      schema: { type: array, items: { $ref: "../members/schemas.yaml#/OrganizationInvitation" } }
      example:
        - { $ref: "../members/examples.yaml#/Invitation" }
        - { $ref: "../members/examples.yaml#/InvitationByEmail" }
