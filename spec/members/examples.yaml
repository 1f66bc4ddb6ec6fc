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
