Ada:
  $ref: "../users/examples.yaml#/Ada"
  permissions: { admin: true, maintain: true, push: true, triage: true, pull: true }
  role_name: admin

Bo:
  $ref: "../users/examples.yaml#/Bo"
  permissions: { admin: false, maintain: false, push: true, triage: true, pull: true }
  role_name: write

Dee:
  $ref: "../users/examples.yaml#/Dee"
  permissions: { admin: false, maintain: false, push: false, triage: true, pull: true }
  role_name: triage

Invitation:
  id: 1
  node_id: RI_kwABAQ
  repository: { $ref: "../repositories/examples.yaml#/MinimalWidgets" }
  invitee: { $ref: "../users/examples.yaml#/Cy" }
  inviter: { $ref: "../users/examples.yaml#/Ada" }
  permissions: maintain
  created_at: "2026-01-01T12:00:00Z"
  expired: false
  url: https://forge.example/user/repository_invitations/1
  html_url: https://forge.example/acme/widgets/invitations

SecondInvitation:
  $ref: "#/Invitation"
  id: 2
  node_id: RI_kwABAg
  invitee: { $ref: "../users/examples.yaml#/Dee" }
  permissions: read
  url: https://forge.example/user/repository_invitations/2
