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
  team_count: 2
  invitation_teams_url: https://forge.example/organizations/5/invitations/1/teams
  invitation_source: member

InvitationByEmail:
  $ref: "#/Invitation"
  id: 2
  node_id: OI_kwAFAg
  login: null
  email: newcomer@example.com
  invitation_teams_url: https://forge.example/organizations/5/invitations/2/teams

FailedInvitation:
  $ref: "#/Invitation"
  id: 3
  node_id: OI_kwAFAw
  login: null
  email: contractor@example.com
  invitation_teams_url: https://forge.example/organizations/5/invitations/3/teams
  failed_at: "2026-01-08T12:00:00Z"
  failed_reason: Invitation expired. It was not accepted within 7 days.

OtherFailedInvitation:
  $ref: "#/FailedInvitation"
  id: 4
  node_id: OI_kwAFBA
  login: null
  email: intern@example.com
  invitation_teams_url: https://forge.example/organizations/5/invitations/4/teams

Membership:
  url: https://forge.example/orgs/acme/memberships/bo
  state: active
  role: member
  organization_url: https://forge.example/orgs/acme
  organization: { $ref: "../organizations/examples.yaml#/Acme" }
  user: { $ref: "../users/examples.yaml#/Bo" }

PendingMembership:
  $ref: "#/Membership"
  url: https://forge.example/orgs/globex/memberships/bo
  state: pending
  organization_url: https://forge.example/orgs/globex
  organization: { $ref: "../organizations/examples.yaml#/Globex" }
