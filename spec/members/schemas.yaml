OrganizationInvitation:
  type: object
  required:
    - id
    - node_id
    - login
    - email
    - role
    - created_at
    - failed_at
    - failed_reason
    - inviter
    - team_count
    - invitation_teams_url
    - invitation_source
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    login: { type: [string, "null"], description: Null while nobody has verified the invited address. }
    email: { type: [string, "null"], description: "The invited address, or else the invitee's public one." }
    role: { type: string, enum: [admin, direct_member] }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    failed_at: { $ref: "../shared/schemas.yaml#/NullableTimestamp" }
    failed_reason: { type: [string, "null"] }
    inviter: { $ref: "../users/schemas.yaml#/SimpleUser" }
    team_count: { type: integer, description: How many teams the invitee joins on accepting. }
    invitation_teams_url: { $ref: "../shared/schemas.yaml#/Url" }
    invitation_source: { type: string, enum: [member] }
