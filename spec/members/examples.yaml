Invitation:
  id: 1
  node_id: OI_kwAFAQ
  login: cy
  email: cy@example.com
  role: direct_member
  created_at: "2026-01-01T12:00:00Z"
  failed_at: null
  failed_reason: null
  inviter: { $ref: "../users/examples.yaml#/Ada" }
  team_count: 1
  invitation_teams_url: https://forge.example/organizations/5/invitations/1/teams
  invitation_source: member

InvitationByEmail: { $ref: "#/Invitation", login: null, email: newcomer@example.com }

FailedInvitation:
  $ref: "#/Invitation"
  failed_at: "2026-01-08T12:00:00Z"
  failed_reason: Invitation expired. It was not accepted within 7 days.

Membership:
  url: https://forge.example/orgs/acme/memberships/bo
  state: active
  role: member
  organization_url: https://forge.example/orgs/acme
  organization: { $ref: "../organizations/examples.yaml#/Acme" }
  user: { $ref: "../users/examples.yaml#/Bo" }
